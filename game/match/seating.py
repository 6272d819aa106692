"""Who sits with whom in a stage. A seating is a list of tables, each a list of its people."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice, permutations
from math import ceil
from random import Random

from game.match.plan import Plan
from game.scores import Merit

Tables = Sequence[Sequence[str]]

# Swaps tried, times the people at a table. It keeps 120 people within a few tens of milliseconds.
SEARCH_EFFORT = 24_000


def seats_to_fill(people: int, player_counts: range) -> int:
    """How many play at each table, bots included. All tables are alike, so that places compare."""
    tables = ceil(people / player_counts[-1])
    return max(ceil(people / tables), player_counts[0])


def seating_for(
    plan: Plan, ranked: Sequence[str], size: int, earlier: Sequence[Tables], seed: int
) -> list[list[str]]:
    """The seating of the stage after the `earlier` ones. `ranked` has the leader first."""
    stage, finalists = len(earlier) + 1, []
    if plan.is_final(stage):
        finalists, ranked = [list(ranked[:size])], ranked[size:]
    sizes = _table_sizes(len(ranked), size)
    if plan.seating == "ladder" and stage > 1:
        return finalists + _ladder(ranked, sizes, _stages_with_bots(earlier))
    return finalists + _Mixer(ranked, sizes, size, earlier, Random(seed)).mixed()


def level_at_the_cut(
    ranked: Sequence[str], merits: Mapping[str, Merit], seats: int
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Splits those who are level with the last finalist into those through and those out."""
    last = merits[ranked[:seats][-1]]
    level = [member for member in ranked if merits[member] == last]
    through = tuple(member for member in level if member in ranked[:seats])
    return through, tuple(level[len(through) :])


def _table_sizes(people: int, size: int) -> list[int]:
    """The people at each table, most first and as even as can be, which spreads the bots out."""
    tables = ceil(people / size)
    return [(people + tables - 1 - index) // tables for index in range(tables)]


def _cut(people: Sequence[str], sizes: Sequence[int]) -> list[list[str]]:
    rest = iter(people)
    return [list(islice(rest, size)) for size in sizes]


def _stages_with_bots(earlier: Sequence[Tables]) -> Counter[str]:
    """How often each person has sat at a table that had fewer people than another."""
    stages: Counter[str] = Counter()
    for seating in earlier:
        full = max(map(len, seating))
        stages.update(one for table in seating if len(table) < full for one in table)
    return stages


def _ladder(
    ranked: Sequence[str], sizes: Sequence[int], with_bots: Counter[str]
) -> list[list[str]]:
    """Neighbours sit together. The tables with a bot take their turn from the bottom upwards."""
    short = [each for each in sizes if each < max(sizes)]
    lowest_first = ranked[::-1]
    next_in_turn = sorted(lowest_first, key=with_bots.__getitem__)[: sum(short)]
    tables = [
        *_cut([one for one in ranked if one not in next_in_turn], sizes[: len(sizes) - len(short)]),
        *_cut([one for one in ranked if one in next_in_turn], short),
    ]
    return sorted(tables, key=lambda table: ranked.index(table[0]))


class _Mixer:
    """Starts from a random seating, and swaps people for as long as that makes it no worse.

    Those who have met the fewest bots get the tables that have one, and no swap changes that.
    """

    def __init__(
        self,
        people: Sequence[str],
        sizes: list[int],
        size: int,
        earlier: Sequence[Tables],
        random: Random,
    ) -> None:
        self._random = random
        self._size = size
        self._met: dict[str, dict[str, int]] = {one: dict.fromkeys(people, 0) for one in people}
        self._bots_met = _stages_with_bots(earlier)
        for seating in earlier:
            self._remember(seating)
        shuffled = random.sample(people, len(people))
        self._tables = _cut(sorted(shuffled, key=lambda one: -self._bots_met[one]), sizes)

    def mixed(self) -> list[list[str]]:
        tables, met = self._tables, self._met
        places = [(table, seat) for table in tables for seat in range(len(table))]
        repeats = sum(met[one][other] for table in tables for one in table for other in table) // 2
        for _ in range(SEARCH_EFFORT // self._size if len(tables) > 1 else 0):
            if not repeats:
                break
            (here, seat), (there, other_seat) = self._random.choices(places, k=2)
            one, other = here[seat], there[other_seat]
            fair = len(here) == len(there) or self._bots_met[one] == self._bots_met[other]
            if here is there or not fair:
                continue
            of_one, of_other = met[one].__getitem__, met[other].__getitem__
            before = sum(map(of_one, here)) + sum(map(of_other, there))
            after = sum(map(of_one, there)) + sum(map(of_other, here)) - 2 * met[one][other]
            if after <= before:
                here[seat], there[other_seat] = other, one
                repeats += after - before
        return tables

    def _remember(self, seating: Tables) -> None:
        for table in seating:
            present = [one for one in table if one in self._met]
            for one, other in permutations(present, 2):
                self._met[one][other] += 1
