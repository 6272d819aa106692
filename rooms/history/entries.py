"""The lines of the history page's list: rounds, the host's adjustments, and matches that ended."""

from collections.abc import Container

from django.utils.translation import gettext as _
from msgspec.structs import replace

from game.catalog import GAMES
from game.match.standings import ranked
from game.party import Room
from game.records.format import Adjustment, MatchRecord
from game.records.tally import Summary
from rooms.history import archive
from rooms.history.archive import Span

MOST_PLAYERS_NAMED = 6
PODIUM_STEPS = 3

Entry = dict[str, object]


def entries_of(
    room: Room, evening: Span, page: range, you: str | None, taken_back: Container[tuple[int, int]]
) -> list[Entry]:
    """The rounds at the positions in `page`, each with what followed it. The latest comes first."""
    code, below, top = room.code, page.start - 1, page.stop - 1
    # The key is a round's position, then the order of what can follow one round.
    entries = {
        (one.position, 0, 0): _round_entry(one, you, (one.table, one.number) in taken_back)
        for one in archive.summaries(code, below, top)
    }
    for match in archive.matches(code, top):
        if match.after_round in page and any(line.deals for line in match.standings):
            entries[match.after_round, 1, match.number] = _match_entry(match, room)
    for key, adjustment in archive.adjustments_of(code, evening):
        # The evening's oldest page also has what was done before its first round.
        if adjustment.after_round in page or adjustment.after_round == below == evening.after:
            entries[adjustment.after_round, 2, key] = _adjustment_entry(adjustment)
    return [entries[key] for key in sorted(entries, reverse=True)]


def _round_entry(summary: Summary, you: str | None, taken_back: bool) -> Entry:
    """At a large table it names the reader, the banker, and those who won or lost most."""
    named = sorted(
        summary.players,
        key=lambda each: (each.member != you, each.seat != summary.lead, -abs(each.points)),
    )[:MOST_PLAYERS_NAMED]
    return {
        "template": "history/round_entry.html",
        "round": summary,
        "time": summary.ended,
        "game": _(GAMES[summary.game].label),
        "taken_back": taken_back,
        "players": sorted(named, key=lambda each: -each.points),
        "others": len(summary.players) - len(named),
    }


def _match_entry(match: MatchRecord, room: Room) -> Entry:
    placed = [line for line in ranked(match.plan, match.standings, room.removed) if line.place]
    # A timed match is listed by the figure that ranks it.
    placed = [
        it if it.average is None else replace(it, points=round(it.average, 2)) for it in placed
    ]
    return {
        "template": "history/match_entry.html",
        "number": match.number,
        "time": match.ended,
        "averages": any(line.average is not None for line in placed),
        "podium": placed[:PODIUM_STEPS],
        "others": placed[PODIUM_STEPS:],
    }


def _adjustment_entry(adjustment: Adjustment) -> Entry:
    previous, score = adjustment.previous or 0, adjustment.score or 0
    return {
        "template": "history/adjustment_entry.html",
        "time": adjustment.at,
        "starts_afresh": adjustment.type == "reset_scores",
        "by": adjustment.by,
        "name": adjustment.name,
        "previous": previous,
        "score": score,
        "points": score - previous,
    }
