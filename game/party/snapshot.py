"""A room as it is stored: JSON with a format number.

The game's state is left out, and worked out again from the round's secret and moves. So a game
can change its insides freely, and the stored format holds no more than a record does.
"""

import msgspec
from msgspec.structs import replace

from game.catalog import GAMES
from game.party.state import Room, Round
from game.refusal import Refusal
from game.replay import play_move, start_round

SNAPSHOT_FORMAT = 1


class UnreadableRoom(Exception):
    """The stored bytes are no room that this version knows. The text holds nothing secret."""


class _Snapshot(msgspec.Struct):
    format: int
    room: Room


class _Envelope(msgspec.Struct):
    format: int
    room: msgspec.Raw = msgspec.Raw(b"null")


_encode = msgspec.json.Encoder().encode
_decode_envelope = msgspec.json.Decoder(_Envelope).decode
_decode_room = msgspec.json.Decoder(Room).decode


def dump_room(room: Room) -> bytes:
    if room.round is not None:
        room = replace(room, round=replace(room.round, state=None))
    return _encode(_Snapshot(SNAPSHOT_FORMAT, room))


def load_room(data: bytes, known: Room | None = None) -> Room:
    """An earlier version of the room, if `known`, spares playing its moves again."""
    try:
        envelope = _decode_envelope(data)
        if envelope.format != SNAPSHOT_FORMAT:
            raise UnreadableRoom(f"its format is {envelope.format}, not {SNAPSHOT_FORMAT}")
        room = _decode_room(envelope.room)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise UnreadableRoom(f"it is damaged: {error}") from None
    if room.game not in GAMES:
        raise UnreadableRoom(f"its game {room.game!r} is unknown")
    try:
        # A rule that is newer than the snapshot takes its default.
        room.rules = room.rulebook.complete_rules(room.rules)
        if room.round is not None:
            room.round.rules = room.rulebook.complete_rules(room.round.rules)
            room.round.state = _state_of(room, room.round, known.round if known else None)
    except Refusal as refusal:
        raise UnreadableRoom(f"the rules refuse it ({refusal.code})") from None
    return room


def _state_of(room: Room, round_: Round, known: Round | None) -> object:
    game = room.rulebook
    if known is not None and _leads_to(known, round_):
        state, moves = known.state, round_.moves[len(known.moves) :]
    else:
        state = start_round(
            game, round_.rules, round_.seats, round_.secret, round_.cuts, round_.carried
        )
        moves = round_.moves
    for move in moves:
        state, _ = play_move(game, state, move)
    return state


def _leads_to(known: Round, round_: Round) -> bool:
    def deal_of(one: Round) -> object:
        return one.secret, one.cuts, one.game, one.rules, one.carried, one.seats

    return deal_of(known) == deal_of(round_) and round_.moves[: len(known.moves)] == known.moves
