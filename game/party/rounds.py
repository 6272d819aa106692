"""The life of a round in a room: the deal, each move, and the end with its record."""

from msgspec import UNSET
from msgspec.structs import replace

from game.interface import Carried, Outcome
from game.moves import Move
from game.party import seat_moves, seating
from game.party.draft import Draft
from game.party.state import Player, Room, Round
from game.records.format import RECORD_FORMAT, Record, RecordedPlayer
from game.replay import start_round
from game.shuffle import Cut, commitment_to


def has_enough_players(room: Room) -> bool:
    return sum(member.seat is not None for member in room.members) in room.player_counts


def chapter_for(deals: int, next_secret: bytes) -> str:
    """The commitment keeps steps from repeating when a backup sets the count of deals back."""
    return f"{deals}-{commitment_to(next_secret)[:6]}"


def draw_next_secret(draft: Draft) -> None:
    room = draft.room
    room.next_secret = draft.moment.entropy
    room.chapter = chapter_for(room.deals, room.next_secret)
    room.turn = 0
    for member in room.members:
        member.cut = None


def deal(draft: Draft) -> None:
    room = draft.room
    seating.change_seats_for_deal(draft)
    seated = room.seated()
    cuts = tuple(Cut(seat, member.cut) for seat, member in seated.items() if member.cut)
    carried = _carried_into_deal(room)
    room.deals += 1
    room.round = Round(
        number=room.deals,
        game=room.game,
        rules=room.rules,
        secret=room.next_secret,
        cuts=cuts,
        carried=carried,
        players=tuple(Player(seat, one.id, one.name, one.bot) for seat, one in seated.items()),
        state=start_round(room.rulebook, room.rules, list(seated), room.next_secret, cuts, carried),
    )
    room.podium = False
    for member in room.members:
        member.ready = False
    draw_next_secret(draft)
    draft.next_step()


def make_move(draft: Draft, round_: Round, move: Move) -> None:
    """Apply a move to the round in play, and end the round if that was its last."""
    game = draft.room.rulebook
    turn = game.turn(round_.state)
    round_.state, recorded = game.apply(round_.state, move)
    round_.moves += (recorded,)
    if outcome := game.outcome(round_.state):
        _finish(draft, round_, outcome)
    elif game.turn(round_.state) != turn:
        draft.next_step()


def time_out(draft: Draft, round_: Round, seat: int) -> None:
    move = draft.room.rulebook.timeout_move(round_.state, seat)
    make_move(draft, round_, replace(move, by="clock"))


def play_for_those_who_left(draft: Draft) -> None:
    room = draft.room
    while (round_ := room.live_round) and not room.paused:
        left = [player.seat for player in round_.players if player.left]
        awaited = room.rulebook.waiting_for(round_.state) if left else ()
        seat = next((seat for seat in awaited if seat in left), None)
        if seat is None:
            return
        time_out(draft, round_, seat)


def void(draft: Draft, round_: Round) -> None:
    round_.void = True
    _end(draft, round_, Outcome(dict.fromkeys(round_.seats, 0)))


def _finish(draft: Draft, round_: Round, outcome: Outcome) -> None:
    room = draft.room
    round_.void = outcome.redeal
    _carry_out_of_round(room, round_, outcome.carried)
    _end(draft, round_, outcome)
    if outcome.redeal:
        draft.announce("redeal")
        seating.seat_the_queue(draft)
        if has_enough_players(room):
            deal(draft)


def _end(draft: Draft, round_: Round, outcome: Outcome) -> None:
    round_.points = {seat: outcome.points.get(seat, 0) for seat in round_.seats}
    for player in round_.players:
        if member := draft.room.member_by_id(player.member):
            member.score += round_.points[player.seat]
            member.wins += round_.points[player.seat] > 0
    draft.records += (_record(draft, round_, outcome),)
    draft.next_step()
    seat_moves.carry_out_approved(draft)


def _record(draft: Draft, round_: Round, outcome: Outcome) -> Record:
    return Record(
        format=RECORD_FORMAT,
        room=draft.room.code,
        number=round_.number,
        ended=draft.stamp(),
        game=round_.game,
        rules=round_.rules,
        void=round_.void,
        commitment=commitment_to(round_.secret),
        secret=round_.secret.hex(),
        cuts=round_.cuts,
        carried=round_.carried,
        players=tuple(
            RecordedPlayer(
                seat=player.seat,
                member=player.member,
                name=player.name,
                dealt=draft.room.rulebook.dealt(round_.state, player.seat),
                points=outcome.points.get(player.seat, 0),
                bot=player.bot,
                feat=outcome.feats.get(player.seat, UNSET),
            )
            for player in round_.players
        ),
        moves=round_.moves,
        lead=UNSET if outcome.lead is None else outcome.lead,
    )


def _carry_out_of_round(room: Room, round_: Round, carried: Carried) -> None:
    """A carried seat, such as the banker's, belongs to the person and not to the chair."""
    seat_keys = room.rulebook.carried_seats
    holders = {player.seat: player.member for player in round_.players}
    room.carried = {key: value for key, value in carried.items() if key not in seat_keys}
    room.carried_members = {key: holders[carried[key]] for key in seat_keys if key in carried}


def _carried_into_deal(room: Room) -> Carried:
    seats = {member.id: seat for seat, member in room.seated().items()}
    held = {key: seats[holder] for key, holder in room.carried_members.items() if holder in seats}
    return room.carried | held
