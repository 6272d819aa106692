from collections import Counter
from itertools import combinations_with_replacement, pairwise, product
from math import comb, prod
from random import Random

import pytest

from game.cards import FACES, JOKERS
from game.catalog import GAMES
from game.niu.hands import evaluate
from tests.support.rounds import vectors

VECTORS = vectors("niu")


def rules(**values):
    return GAMES["niu"].complete_rules(values)


def hand(spelled, **values):
    cards = spelled.split() if " " in spelled else ["BJ" if f == "*" else f for f in spelled]
    return evaluate(cards, rules(**values))


def value(face):
    return min(FACES.index(face) + 1, 10)


@pytest.mark.parametrize(
    ("census", "values"),
    [
        ("census_with_specials", {}),
        ("census_without_specials", {"specials": False}),
        ("census_three_six_without_specials", {"specials": False, "three_six": True}),
    ],
)
def test_all_hands_of_one_deck(census, values):
    counted, in_force = Counter(), rules(**values)
    for faces in combinations_with_replacement(FACES, 5):
        counted[evaluate(faces, in_force).kind] += prod(comb(4, n) for n in Counter(faces).values())
    assert counted.total() == 2_598_960
    assert +counted == VECTORS[census]


@pytest.mark.parametrize("example", VECTORS["hands"], ids=str)
def test_example_hands(example):
    assert hand(example["cards"]).kind == example["kind"]
    assert hand(example["cards"], specials=False).kind == example["without_specials"]


@pytest.mark.parametrize("example", VECTORS["wild_jokers (* is a joker)"], ids=str)
def test_example_jokers(example):
    assert hand(example["cards"]).kind == example["kind"]


@pytest.mark.parametrize(("first", "second"), VECTORS["first_beats_second"])
def test_first_beats_second(first, second):
    assert hand(first).strength > hand(second).strength


@pytest.mark.parametrize(("specials", "three_six"), list(product([True, False], repeat=2)))
def test_jokers_do_as_well_as_any_substitution(specials, three_six):
    random, in_force = Random(1), rules(specials=specials, three_six=three_six)
    for jokers in [1] * 200 + [2] * 60 + [3] * 8 + [4] * 2:
        naturals = random.choices(random.choice([FACES, "A2346", "TJQK"]), k=5 - jokers)
        found = evaluate([*naturals, *(JOKERS * 2)[:jokers]], in_force)
        stand_ins = combinations_with_replacement(FACES, jokers)
        tried = [evaluate([*naturals, *faces], in_force) for faces in stand_ins]

        best = max(each.grade for each in tried)
        assert found.grade == best, naturals
        assert evaluate([*naturals, *found.jokers.values()], in_force).kind == found.kind


def test_the_split_adds_up_to_the_kind():
    random, in_force = Random(2), rules(jokers=True, decks=2, three_six=True)
    deck = GAMES["niu"].deck(in_force)
    for _ in range(2000):
        found = evaluate(random.sample(deck, 5), in_force)
        assert bool(found.two) == found.kind.startswith("niu")
        if found.two:
            values = [value(found.jokers.get(at, card[0])) for at, card in enumerate(found.cards)]
            values = [9 - each if at in found.swapped else each for at, each in enumerate(values)]
            assert all(found.cards[at][0] in "36" for at in found.swapped)
            assert sum(values[at] for at in found.three) % 10 == 0
            assert sum(values[at] for at in found.two) % 10 == found.grade.level % 10


@pytest.mark.parametrize("faces", ["3336K", "AAA26"])
def test_three_and_six_do_not_swap_toward_a_special_hand(faces):
    assert hand(faces, three_six=True).kind not in ("bomb", "five_small")


def test_equal_kinds_go_card_by_card_and_a_joker_is_no_card():
    rising = ["BJ KS QS 5S 5H", "KS QS 5S 5H TD", "KS QS 5S 5H TS", "KS KD 5D 5C TD"]
    assert {hand(cards).kind for cards in rising} == {"niuniu"}
    for low, high in pairwise(rising):
        assert hand(low).strength < hand(high).strength
    assert hand("KS KH QS BJ RJ").kind == "bomb"
    assert hand("KS KH KD BJ RJ").strength < hand("KS KH KD BJ 2D").strength


@pytest.mark.parametrize(
    ("faces", "classic", "low"),
    [
        ("KK984", 1, 1),
        ("KKK24", 1, 1),
        ("KKK34", 2, 2),
        ("KKK35", 2, 2),
        ("KKK45", 3, 2),
        ("KKK55", 4, 3),
        ("KKKQQ", 5, 5),
        ("7777K", 6, 6),
        ("AA224", 8, 8),
    ],
)
def test_what_each_kind_pays(faces, classic, low):
    assert (hand(faces).pays, hand(faces, payouts="low").pays) == (classic, low)
