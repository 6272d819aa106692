"""Commands that get rounds played: cutting, getting ready, dealing, moving and voiding."""

from game.moves import Move
from game.party import rounds
from game.party.commands import CutDeck, Deal, GameMove, Ready, Stepped, Void
from game.party.draft import Draft, Presence
from game.party.state import Member, Room
from game.refusal import Refusal
from game.replay import verify_shape
from game.shuffle import commitment_to
from game.text import N_

# Long enough for a reload, so that a deal does not pass over someone who is about to be back.
RELOAD_GRACE_MS = 2_000

_NO_ROUND = N_("No round is being played.")
_IN_PLAY = N_("Wait until this round is over.")
_PAUSED = N_("The game is paused.")


def is_at_step(room: Room, command: Stepped) -> bool:
    return bool(command.step == room.step)


def is_within_round(room: Room, command: Void) -> bool:
    if not room.in_play:
        return is_at_step(room, command)
    return any(command.step == f"{room.chapter}.{turn}" for turn in range(1, room.turn + 1))


def is_for_next_deal(room: Room, command: CutDeck) -> bool:
    return command.commitment == commitment_to(room.next_secret)


def why_not_cut(_room: Room, member: Member) -> str | None:
    return N_("You have already cut for the next deal.") if member.cut else None


def why_not_ready(room: Room, member: Member) -> str | None:
    if room.in_play:
        return _IN_PLAY
    if member.seat is None:
        return N_("You have no seat.")
    if room.paused:
        return _PAUSED
    return N_("You are ready already.") if member.ready else None


def why_not_deal(room: Room, _host: Member | None) -> str | None:
    if room.in_play:
        return _IN_PLAY
    if room.paused:
        return _PAUSED
    return None if rounds.has_enough_players(room) else N_("More players are needed.")


def why_not_void(room: Room, _host: Member) -> str | None:
    return None if room.in_play else _NO_ROUND


def why_not_move(room: Room, member: Member) -> str | None:
    """All that the room asks of a move. The game asks the rest."""
    round_ = room.live_round
    if round_ is None:
        return _NO_ROUND
    player = round_.player_for(member.id)
    if player is None or player.left:
        return N_("You are not playing in this round.")
    return _PAUSED if room.paused else None


def why_not_hint(room: Room, member: Member) -> str | None:
    if reason := why_not_move(room, member):
        return reason
    assert room.round is not None
    assert member.seat is not None
    actions = room.rulebook.actions(room.round.state, member.seat)
    offered = any(action["type"] == "hint" for action in actions)
    return None if offered else N_("There is no hint for you just now.")


def cut(draft: Draft, command: CutDeck) -> None:
    draft.actor.cut = command.entropy.lower()


def get_ready(draft: Draft, _command: Ready) -> None:
    draft.actor.ready = True
    if ready_deal_at(draft.room, draft.moment.presence, grace_ms=0) is not None:
        rounds.deal(draft)


def ready_deal_at(room: Room, presence: Presence, grace_ms: int = RELOAD_GRACE_MS) -> int | None:
    """From when the next round deals itself, if nobody comes or goes; None if it does not."""
    if why_not_deal(room, None):
        return None
    people = [member for member in room.members if member.seat is not None and not member.bot]
    unready = [member.id for member in people if not member.ready and not member.auto]
    if not any(member.ready for member in people) or not presence.online.isdisjoint(unready):
        return None
    return max((presence.away_since(absent) + grace_ms for absent in unready), default=0)


def deal(draft: Draft, _command: Deal) -> None:
    rounds.deal(draft)


def void(draft: Draft, _command: Void) -> None:
    host, round_ = draft.actor, draft.room.round
    assert round_ is not None
    host.voids += 1
    draft.announce("void", by=host, value=round_.number)
    rounds.void(draft, round_)


def move(draft: Draft, command: GameMove) -> None:
    member, round_ = draft.actor, draft.room.round
    assert round_ is not None
    assert member.seat is not None
    if command.move.type not in draft.room.rulebook.moves:
        raise Refusal("not_allowed", N_("This game has no such move."))
    member.auto = False
    member.timeouts = 0
    rounds.make_move(draft, round_, _shaped(draft.room, command.move, member.seat))


def verify_move_fields(room: Room, command: GameMove) -> None:
    """Only the room's own game can tell, since games may share the name of a move."""
    sent = command.move
    if shape := room.rulebook.moves.get(sent.type):
        verify_shape(shape, _shaped(room, sent, sent.seat))


def _shaped(room: Room, sent: Move, seat: int) -> Move:
    """The move without the fields that its type does not take, which are ignored like any other."""
    shape = room.rulebook.moves[sent.type]
    if shape.cards:
        return Move(seat, sent.type, cards=sent.cards, reading=sent.reading)
    return Move(seat, sent.type, choice=sent.choice if shape.choices else None)
