"""Checks a room's export: each round by itself, and then against what came before it."""

from collections import defaultdict, deque
from collections.abc import Iterator

import msgspec
from msgspec import UNSET

from game.catalog import GAMES
from game.interface import Carried, Outcome
from game.options import RuleValues, quoted
from game.records.checking import verify_real_round, verify_record, verify_room_code
from game.records.flaw import Flaw
from game.records.format import Adjustment, RealRound, Record
from game.records.match_checking import MatchCheck
from game.records.reading import Export
from game.records.tally import Summary, Tally
from game.text import N_


def verify_export(export: Export) -> Iterator[Record | RealRound]:
    """Yields each round once it is checked, and raises the first `Flaw`. Run it to its end."""
    verify_room_code(export.room)
    history = _History(export.room, MatchCheck(export.matches))
    adjustments = deque(enumerate(export.adjustments, start=1))
    for record in export.records():
        while adjustments and adjustments[0][1].after_round <= history.rounds:
            history.adjust(*adjustments.popleft())
        history.add_round(record)
        yield record
    for position, adjustment in adjustments:
        history.adjust(position, adjustment)
    history.matches.finish()


class _History:
    """What the export has shown so far."""

    def __init__(self, room: str, matches: MatchCheck) -> None:
        self.rounds = 0
        self.matches = matches
        self._room = room
        self._latest_ms = 0
        self._rounds_by_commitment: dict[str, tuple[int, int]] = {}
        self._tally = Tally()
        self._tables: defaultdict[int, _TableHistory] = defaultdict(_TableHistory)

    def add_round(self, record: Record | RealRound) -> None:
        self.rounds += 1
        table = self._tables[record.table]
        table.rounds += 1
        if record.number != table.rounds:
            raise Flaw(
                N_("The file has round %(found)s in its place."), found=quoted(record.number)
            ).in_round(table.rounds, record.table)
        outcome = None
        if isinstance(record, Record):
            outcome = verify_record(record)
        else:
            verify_real_round(record)
        try:
            if record.room != self._room:
                raise Flaw(N_("It is from another room, %(code)s."), code=record.room)
            self._advance_to(record.ended)
            if isinstance(record, Record):
                self._verify_secret_is_new(record)
                table.verify_carried(record, outcome)
                self.matches.add_round(record, self.rounds)
            else:
                table.verify_undoing(record)
        except Flaw as flaw:
            raise flaw.in_round(record.number, record.table) from None
        self._tally.add_round(msgspec.json.decode(msgspec.json.encode(record), type=Summary))

    def _verify_secret_is_new(self, record: Record) -> None:
        this = record.table, record.number
        table, number = first = self._rounds_by_commitment.setdefault(record.commitment, this)
        if first == this:
            return
        if table == record.table:
            raise Flaw(N_("It uses the secret of round %(number)s again."), number=number)
        raise Flaw(
            N_("It uses the secret of an earlier round again (table %(table)s, round %(number)s)."),
            table=table,
            number=number,
        )

    def adjust(self, position: int, adjustment: Adjustment) -> None:
        try:
            if adjustment.after_round != self.rounds:
                raise Flaw(N_("It is out of order, or follows a round that is not in the file."))
            self._advance_to(adjustment.at)
            if adjustment.type == "set_score":
                self._verify_correction(adjustment)
        except Flaw as flaw:
            raise Flaw(N_("Adjustment %(number)s: %(flaw)s"), number=position, flaw=flaw) from None
        self._tally.adjust(adjustment)

    def _verify_correction(self, adjustment: Adjustment) -> None:
        if adjustment.member is None or adjustment.score is None:
            raise Flaw(N_("It names no member or no score."))
        score = sum(map(self._tally.score_of, (adjustment.member, *adjustment.earlier_ids)))
        if adjustment.previous not in (None, score):
            raise Flaw(
                N_("It says that the score was %(recorded)s, but it stood at %(due)s."),
                recorded=quoted(adjustment.previous),
                due=score,
            )

    def _advance_to(self, time_ms: int) -> None:
        if time_ms < self._latest_ms:
            raise Flaw(N_("Its time is earlier than that of what came before it."))
        self._latest_ms = time_ms


class _TableHistory:
    """What a table's rounds so far leave to its next. As in the room, a seat follows its person."""

    def __init__(self) -> None:
        self.rounds = 0
        self._played_under: tuple[str, RuleValues] | None = None
        self._counts: Carried = {}
        self._kept: list[RealRound] = []  # rounds with real cards that were not taken back
        self._holders: dict[str, str] = {}

    def verify_undoing(self, record: RealRound) -> None:
        if record.undoes is UNSET:
            self._kept.append(record)
            return
        slip = self._kept.pop() if self._kept else None
        opposite = slip and {player.member: -player.points for player in slip.players}
        points = {player.member: player.points for player in record.players}
        if slip is None or (slip.number, opposite) != (record.undoes, points):
            raise Flaw(N_("It does not take back exactly the latest round of its table."))

    def verify_carried(self, record: Record, outcome: Outcome | None) -> None:
        game = GAMES[record.game]
        rules, before = game.complete_rules(record.rules), self._played_under
        if not (before and before[0] == record.game and game.plays_on(before[1], rules)):
            self._counts, self._holders = {}, {}
        self._played_under = record.game, rules
        seats = {player.member: player.seat for player in record.players}
        held = {key: seats[member] for key, member in self._holders.items() if member in seats}
        # It may always be empty: rules that were changed and changed back leave no other trace.
        if record.carried and record.carried != self._counts | held:
            raise Flaw(N_("'carried' is not what the rounds before it left."))
        if outcome:
            members = {seat: member for member, seat in seats.items()}
            left = outcome.carried.items()
            self._counts = {key: count for key, count in left if key not in game.carried_seats}
            self._holders = {key: members[seat] for key, seat in left if key in game.carried_seats}
