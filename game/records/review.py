"""The bot's verdicts on one seat's moves in an ended round."""

from msgspec import Struct
from msgspec.structs import replace

from game.interface import Rating, Reason, Verdict
from game.records.format import Record
from game.records.rerun import Rerun

_COSTLY_SHARE = 0.15  # of the points at stake; less than this is within the bot's own error


class Judgement(Struct, frozen=True):
    """A choice as the analysis board shows it: chances to a hundredth, and points to a tenth."""

    index: int  # in the record's moves, so also of the frame before the move
    best: tuple[Rating, ...]
    made: Rating
    why: Reason  # for the first of `best`, as a hint gives it
    cost: float
    costly: bool


def review(record: Record, seat: int) -> list[Judgement]:
    """One for each move at which the seat had a choice, in order. Raises `Flaw`.

    Each is judged from what the seat could see then. A move that the clock or a bot made for a
    person is never called costly. It is slow, so a server calls it where bots think.
    """
    rerun, judgements = Rerun(record), []
    is_bot = any(player.bot for player in record.players if player.seat == seat)
    state = rerun.opening
    for index, (after, made) in enumerate(rerun.steps()):
        if made.seat == seat and seat in rerun.game.waiting_for(state):
            advice = rerun.game.advise(rerun.sight(state, seat), made)
            if advice.verdict:
                is_own = is_bot or made.by is None
                judgements.append(_judgement(index, advice.verdict, advice.why, is_own))
        state = after
    return judgements


def _judgement(index: int, verdict: Verdict, why: Reason, is_own: bool) -> Judgement:
    best, made = tuple(map(_rounded, verdict.best)), _rounded(verdict.made)
    cost = round(best[0].points - made.points, 1)
    costly = is_own and cost >= _COSTLY_SHARE * verdict.stake
    return Judgement(index, best, made, why, cost, costly)


def _rounded(rating: Rating) -> Rating:
    # Adding 0.0 turns a negative zero into a plain one.
    return replace(rating, chance=round(rating.chance, 2), points=round(rating.points, 1) + 0.0)
