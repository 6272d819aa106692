from collections import Counter
from statistics import fmean

import pytest

from game.catalog import GAMES
from game.doudizhu.faces import faces_of
from game.replay import start_round
from game.shuffle import Cut
from tests.support.rounds import Round, vectors

DEALS = 600


@pytest.mark.parametrize("vector", vectors("shuffle")["clumped_deals"])
def test_a_secret_and_its_cuts_give_the_worked_deal(vector):
    game, cuts = GAMES["doudizhu"], [Cut(**cut) for cut in vector["cuts"]]
    rules = game.complete_rules(vector["rules"] | {"landlord": "random"})
    seats = range(rules["players"])
    state = start_round(game, rules, seats, bytes.fromhex(vector["secret"]), cuts, {})
    table = game.public_round(state, False)
    assert [" ".join(game.dealt(state, seat)) for seat in seats] == vector["hands"]
    assert (" ".join(table.bottom), table.landlord) == (vector["bottom"], vector["first"])
    for key in ("wild", "second_wild"):
        assert getattr(table, key) == vector.get(key)


def bombs_in(cards):
    return sum(count >= 4 for count in Counter(faces_of(cards)).values())


@pytest.fixture(scope="module")
def states():
    return [Round("doudizhu", seed, shuffle="clumped").state for seed in range(DEALS)]


def test_a_deal_has_three_bombs_or_more_on_average_and_no_seat_gets_more_of_them(states):
    for state in states:
        dealt = [card for hand in state.dealt.values() for card in hand]
        assert sorted([*dealt, *state.bottom]) == sorted(state.variant.deck)
    by_seat = [fmean(bombs_in(state.dealt[seat]) for state in states) for seat in range(3)]
    assert sum(by_seat) >= 3
    assert max(by_seat) - min(by_seat) < 0.15  # each mean has a standard error of 0.035


def test_every_seat_is_as_likely_to_get_the_end_of_the_stack(states):
    ends_split = Counter()
    for state in states:
        # A pile that runs on into the bottom cards marks the hand that lay last in the stack.
        ends_split.update(s for s, hand in state.dealt.items() if hand[-1][0] == state.bottom[0][0])
    assert min(ends_split[seat] for seat in range(3)) > ends_split.total() / 4
