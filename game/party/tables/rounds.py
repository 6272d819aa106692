"""The life of a round at a table: the deal, each move, and the end with its record."""

from msgspec import UNSET
from msgspec.structs import replace

from game.interface import Carried, Outcome
from game.moves import Move
from game.party.draft import Draft, named_member
from game.party.people import browsers
from game.party.state import DealtTable, FreePlay, Player, Room, Round, Stage, Table, Unjudged
from game.party.tables import predictions, seating
from game.records.format import RECORD_FORMAT, Record, RecordedPlayer
from game.replay import start_round
from game.shuffle import Cut, commitment_to


def draw_next_secret(draft: Draft, table: Table) -> None:
    table.next_secret = draft.new_secret()
    # The commitment keeps steps from repeating between tables, and when a backup sets the count
    # of deals back.
    table.step_prefix = f"{table.deals}-{commitment_to(table.next_secret)[:6]}"
    table.turn = 0
    if isinstance(table, DealtTable):
        table.cuts = {}


def deal(draft: Draft, table: DealtTable) -> None:
    match = draft.room.running_match
    seating.seat_the_queue(draft, table)
    for change in seating.swaps_at_next_deal(draft.room, table):
        seating.swap(draft, table, change)
    seated = {seat: named_member(draft.room, one) for seat, one in table.by_seat().items()}
    cuts = tuple(
        Cut(seat, table.cuts[one.id]) for seat, one in seated.items() if one.id in table.cuts
    )
    secret, carried = table.next_secret, _carried_into_deal(table)
    table.deals += 1
    table.round = Round(
        number=table.deals,
        game=table.game,
        rules=table.rules,
        secret=secret,
        cuts=cuts,
        carried=carried,
        match=match.number if match else None,
        players=tuple(Player(seat, one.id, one.name, one.bot) for seat, one in seated.items()),
        state=start_round(table.rulebook, table.rules, list(seated), secret, cuts, carried),
    )
    table.ready = table.refusals = ()
    table.predictions_until = None
    draw_next_secret(draft, table)
    draft.next_step(table)
    predictions.note_opening(draft, table)


def make_move(draft: Draft, table: DealtTable, move: Move) -> None:
    """Apply a move to the round in play, and end the round if that was its last."""
    game, round_ = table.rulebook, _round_in_play(table)
    turn = game.turn(round_.state)
    round_.state, recorded = game.apply(round_.state, move)
    round_.moves += (recorded,)
    predictions.note_opening(draft, table)
    if outcome := game.outcome(round_.state):
        _finish(draft, table, round_, outcome)
    elif game.turn(round_.state) != turn:
        draft.next_step(table)
    elif _has_own_clock(draft.room, round_, move.seat):
        draft.restart_clock(table)  # those who have still to act were on that longer clock too


def _has_own_clock(room: Room, round_: Round, seat: int) -> bool:
    mover = next(player.member for player in round_.players if player.seat == seat)
    member = room.member_by_id(mover)
    return member is not None and member.turn_seconds is not None


def time_out(draft: Draft, table: DealtTable, seat: int) -> None:
    move = table.rulebook.timeout_move(_round_in_play(table).state, seat)
    make_move(draft, table, replace(move, by="clock"))


def play_for_those_who_left(draft: Draft, table: DealtTable) -> None:
    while (round_ := table.live_round) and not draft.room.paused and not round_.unplayable:
        left = [player.seat for player in round_.players if player.left]
        awaited = table.rulebook.waiting_for(round_.state) if left else ()
        seat = next((seat for seat in awaited if seat in left), None)
        if seat is None:
            return
        time_out(draft, table, seat)


def void(draft: Draft, table: DealtTable) -> None:
    round_ = _round_in_play(table)
    round_.void = True
    _end(draft, table, round_, Outcome(dict.fromkeys(round_.seats, 0)))


def _round_in_play(table: DealtTable) -> Round:
    assert table.round is not None
    return table.round


def _finish(draft: Draft, table: DealtTable, round_: Round, outcome: Outcome) -> None:
    round_.void = outcome.redeal
    _carry_out_of_round(table, round_, outcome.carried)
    _end(draft, table, round_, outcome)
    if outcome.redeal:
        draft.announce("redeal", at=table)
        seating.free_seats_of_the_gone(draft, table)
        seating.seat_the_queue(draft, table)
        if _deals_again(draft.room, table):
            deal(draft, table)
            if table.last_deal:
                table.last_deal = replace(table.last_deal, number=table.deals)


def _deals_again(room: Room, table: DealtTable) -> bool:
    """Whether a deal that nobody wanted is followed by another at once."""
    if isinstance(room.mode, Stage):
        is_full = room.match is not None and len(table.seats) == room.match.table_size
        return is_full and not table.time_is_up
    return isinstance(room.mode, FreePlay) and len(table.seats) in table.player_counts


def _end(draft: Draft, table: DealtTable, round_: Round, outcome: Outcome) -> None:
    round_.points = {seat: outcome.points.get(seat, 0) for seat in round_.seats}
    for player in () if round_.void else round_.players:
        if member := draft.room.member_by_id(player.member):
            draft.put_member(member.plus_round(round_.points[player.seat]))
    if not round_.void:
        predictions.count(draft, round_, outcome.winners)
    draft.room.rounds_ended += 1
    draft.records += (_counted_in_match(draft, round_, _record(draft, table, round_, outcome)),)
    draft.next_step(table)
    browsers.carry_out_approved(draft)


def _counted_in_match(draft: Draft, round_: Round, record: Record) -> Record:
    match = draft.room.running_match
    if match is None or match.number != round_.match:
        return record
    record = replace(record, match=match.number, stage=match.stage)
    if not record.void:
        tally = match.tally.with_round(match.stage, record.table, record.players)
        draft.room.match = replace(match, tally=tally)
        if match.plan.scoring == "skill":
            draft.room.unjudged += (Unjudged.of(record),)
    return record


def _record(draft: Draft, table: DealtTable, round_: Round, outcome: Outcome) -> Record:
    return Record(
        format=RECORD_FORMAT,
        room=draft.room.code,
        table=table.number,
        number=round_.number,
        ended=draft.record_time(),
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
                dealt=table.rulebook.dealt(round_.state, player.seat),
                points=outcome.points.get(player.seat, 0),
                bot=player.bot,
                feat=outcome.feats.get(player.seat, UNSET),
            )
            for player in round_.players
        ),
        moves=round_.moves,
        lead=UNSET if outcome.lead is None else outcome.lead,
    )


def _carry_out_of_round(table: DealtTable, round_: Round, carried: Carried) -> None:
    """A carried seat, such as the banker's, belongs to the person and not to the chair."""
    seat_keys = table.rulebook.carried_seats
    holders = {player.seat: player.member for player in round_.players}
    table.carried = {key: value for key, value in carried.items() if key not in seat_keys}
    table.carried_members = {key: holders[carried[key]] for key in seat_keys if key in carried}


def _carried_into_deal(table: DealtTable) -> Carried:
    holders = table.carried_members.items()
    return table.carried | {key: table.seats[one] for key, one in holders if one in table.seats}
