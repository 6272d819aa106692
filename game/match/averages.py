"""What ranks a timed match, in which tables play different numbers of deals."""

from collections.abc import Sequence
from math import fsum
from statistics import median_low

from game.records.format import Standing

ENOUGH_DEALS = 2 / 3  # of the number that the middle player has had


def averages(lines: Sequence[Standing]) -> dict[str, float]:
    """Each person's points per deal, so that playing more deals moves nobody up or down.

    An average over few deals is mostly luck, and whoever had a good start could keep it by stalling
    or leaving. So someone who has too few deals is counted as if they had made the whole field's
    average in those that they lack. That never lifts anyone: stalling does not thin out a loss.
    """
    played = [line for line in lines if line.deals]
    if not played:
        return {}
    enough = ENOUGH_DEALS * median_low(line.deals for line in played)
    of_the_field = fsum(line.points for line in played) / sum(line.deals for line in played)

    def average(line: Standing) -> float:
        lacking = max(enough - line.deals, 0)
        made_up = (line.points + lacking * of_the_field) / (line.deals + lacking)
        return round(min(line.points / line.deals, made_up), 3)

    return {line.member: average(line) for line in played}
