"""What a game's critic, which sees every hand, makes of an ended round."""

from game.interface import Analysis
from game.records.format import Record
from game.records.rerun import Rerun


def analyse(record: Record) -> Analysis | None:
    """None for a game with no critic. Raises `Flaw`.

    It thinks about every move, so a server calls it where bots think.
    """
    rerun = Rerun(record)
    return rerun.game.analyse(rerun.opening, [move for _, move in rerun.steps()])
