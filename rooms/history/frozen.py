"""A room's history as it was at one moment, however long it takes to read."""

from collections.abc import Iterator

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from game.records.format import Adjustment, MatchRecord, Record
from game.records.tally import Summary
from rooms.history import archive
from rooms.store.snapshots import read_room_if_readable


class FrozenHistory:
    """Leaves out all that is stored after it is made. Every method blocks.

    Rows are only ever added, with one exception: in a match ranked by skill, the critic's figures
    are later written into a round and into its match's standings. The room says which rounds and
    matches still await them, so these are given as they were, and agree with each other.
    """

    def __init__(self, code: str) -> None:
        self._code = code
        self._through = archive.last_position(code)
        # It is read second, so that it knows of all those rounds. A damaged room changes no more.
        self._room = read_room_if_readable(code)

    def encoded_records(self) -> Iterator[bytes]:
        unjudged = {(due.table, due.number) for due in self._room.unjudged} if self._room else ()
        for encoded in archive.encoded_records(self._code, 0, self._through):
            is_unjudged = unjudged and _table_and_number(encoded) in unjudged
            yield _without_figures(encoded) if is_unjudged else encoded

    def adjustments(self) -> Iterator[Adjustment]:
        return (each.adjustment for each in archive.adjustments(self._code, self._through))

    def matches(self) -> Iterator[MatchRecord]:
        stored, room = archive.matches(self._code, self._through), self._room
        if room is None:
            return stored
        ended = room.matches_begun - (room.running_match is not None)
        unsettled = {match.number: match for match in room.unsettled}
        return (unsettled.get(match.number, match) for match in stored if match.number <= ended)


def _table_and_number(encoded: bytes) -> tuple[int, int]:
    summary = msgspec.json.decode(encoded, type=Summary)
    return summary.table, summary.number


def _without_figures(encoded: bytes) -> bytes:
    record = msgspec.json.decode(encoded, type=Record)
    players = tuple(replace(player, par=UNSET, skill=UNSET) for player in record.players)
    return msgspec.json.encode(replace(record, players=players, critic=UNSET))
