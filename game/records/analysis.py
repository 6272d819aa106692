"""What a game's critic, which sees every hand, makes of an ended round."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.interface import Analysis
from game.records.format import Record
from game.records.rerun import Rerun


def analyse(record: Record) -> Analysis | None:
    """None for a game with no critic. Raises `Flaw`.

    It thinks about every move, so a server calls it where bots think.
    """
    rerun = Rerun(record)
    return rerun.game.analyse(rerun.opening, [move for _, move in rerun.steps()])


def analyse_deal(record: Record, voided: Sequence[Record]) -> Analysis | None:
    """As `analyse`, with the figures of the void rounds just before it that nobody wanted.

    Such a round counts in no match. Were its figures lost, passing with good cards would be free
    whenever the others passed too.
    """
    analysis = analyse(record)
    for earlier in voided:
        has_same_seats = _members(earlier) == _members(record)
        if analysis and has_same_seats and (more := analyse(earlier)) and more.figures:
            figures = {seat: its.plus(more.figures[seat]) for seat, its in analysis.figures.items()}
            analysis = replace(analysis, figures=figures)
    return analysis


def _members(record: Record) -> dict[int, str]:
    return {player.seat: player.member for player in record.players}
