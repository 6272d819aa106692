from collections import Counter
from itertools import combinations

import pytest

from game.match.plan import Plan
from game.match.seating import seating_for, seats_to_fill

THREE, NIU = range(3, 4), range(2, 11)


def stages_of(people, stages, seed, counts=THREE, **plan):
    ranked, seatings = [f"m{number}" for number in range(people)], []
    size = seats_to_fill(people, counts)
    for stage in range(stages):
        seatings.append(
            seating_for(Plan(stages, 1, **plan), ranked, size, seatings, seed * 99 + stage)
        )
        assert sorted(one for table in seatings[-1] for one in table) == sorted(ranked)
    return seatings


@pytest.mark.parametrize(("people", "stages", "seeds"), [(9, 3, 300), (24, 4, 100), (120, 8, 2)])
def test_mixed_seating_repeats_no_pair(people, stages, seeds):
    for seed in range(seeds):
        tables = [sorted(table) for seating in stages_of(people, stages, seed) for table in seating]
        assert max(Counter(pair for one in tables for pair in combinations(one, 2)).values()) == 1


@pytest.mark.parametrize("people", [5, 7, 10, 11, 25])
@pytest.mark.parametrize("seating", ["mixed", "ladder"])
@pytest.mark.parametrize("stages", [2, 6])
def test_bots_are_spread_over_the_tables_and_over_the_people(people, seating, stages):
    seatings = stages_of(people, stages, seed=1, seating=seating)
    assert all(len(table) >= 2 for seating in seatings for table in seating)
    met = Counter(
        one for seating in seatings for table in seating if len(table) < 3 for one in table
    )
    times = [met[f"m{number}"] for number in range(people)]
    assert max(times) - min(times) <= 1


def test_a_ladder_seats_leaders_with_leaders_after_a_mixed_first_stage():
    first, second = stages_of(6, 2, seed=1, seating="ladder")
    assert second == [["m0", "m1", "m2"], ["m3", "m4", "m5"]] != first


def test_a_ladder_gives_its_bot_to_the_lowest_who_have_not_had_one():
    ranked, plan = list("abcdefgh"), Plan(3, 1, seating="ladder")
    seatings = [["abc", "def", "gh"]]
    seatings.append(seating_for(plan, ranked, 3, seatings, seed=1))
    assert ["".join(table) for table in seatings[-1]] == ["abc", "dgh", "ef"]


def test_a_final_has_the_leaders_at_the_first_table_and_no_bot():
    final = stages_of(7, 2, seed=1, final=True)[-1]
    assert (final[0], [len(table) for table in final]) == (["m0", "m1", "m2"], [3, 2, 2])


def test_large_tables_are_as_few_and_as_even_as_can_be():
    assert [len(table) for table in stages_of(23, 1, seed=1, counts=NIU)[0]] == [8, 8, 7]
