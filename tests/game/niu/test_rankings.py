"""More special hands and the Ngau ranking, against a second and naive statement of each."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise, product
from math import comb, prod
from random import Random

import pytest

from game.cards import FACES, JOKERS
from game.catalog import GAMES
from game.niu.hands import evaluate, evaluate_pick
from game.referee.judging import judge
from tests.support.rounds import niu, refusal_of

NIU = GAMES["niu"]
MORE, NGAU = NIU.complete_rules({"more_specials": True}), NIU.complete_rules({"ngau": True})
NIUS = ["none", *(f"niu{digit}" for digit in range(1, 10)), "niuniu"]
VALUE = dict(zip(FACES, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10], strict=True))


def splits(cards, swap):
    """The two cards beside each niu, and the kind that their last digit makes."""
    counts = [(3, 6) if swap and card[0] in "36" else (VALUE[card[0]],) for card in cards]
    for values in product(*counts):
        for one, other in combinations(range(5), 2):
            two = values[one] + values[other]
            if (sum(values) - two) % 10 == 0:
                yield (cards[one], cards[other]), NIUS[two % 10 or 10]


def naive_more_specials(cards, swap=False):
    faces = "".join(sorted((card[0] for card in cards), key=FACES.index))
    straight = faces in FACES or faces == "ATJQK"
    flush = len({card[1] for card in cards}) == 1
    groups = sorted(Counter(faces).values())
    best_first = {
        "straight_flush": straight and flush,
        "five_small": set(faces) <= set("A234") and sum(map(VALUE.get, faces)) <= 10,
        "bomb": groups[-1] >= 4,
        "full_house": groups == [2, 3],
        "flush": flush,
        "five_flower": set(faces) <= set("JQK"),
        "straight": straight,
    }
    plain = max((kind for _, kind in splits(cards, swap)), key=NIUS.index, default="none")
    return next((kind for kind, holds in best_first.items() if holds), plain)


def naive_ngau(cards, swap=False):
    found = {"none"}
    for (one, other), kind in splits(cards, swap):
        found.add(kind)
        if one[0] == other[0]:
            found.add("pair")
        if "AS" in (one, other) and {one[0], other[0]} & set("JQK"):
            found.add("ace_picture")
    if all(card[0] in "JQK" for card in cards):
        found.add("five_flower")
    return max(found, key=[*NIUS, "pair", "ace_picture", "five_flower"].index)


def classes_of_hands():
    """One hand for all that have its faces, its flush and its ace of spades, and their number."""
    for faces in combinations_with_replacement(FACES, 5):
        counts = Counter(faces)
        if max(counts.values()) > 4:
            continue
        aces, every = counts["A"], prod(comb(4, count) for count in counts.values())
        with_spade_ace = every * aces // 4
        flushes = {"S": 1, "H": 3} if len(counts) == 5 else {"S": 0, "H": 0}
        mixed = [face + "HCDS"[at % 4] for at, face in enumerate(faces)]  # aces come first
        classes = [([face + suit for face in faces], count) for suit, count in flushes.items()]
        if aces:
            classes.append(
                ([*mixed[: aces - 1], "AS", *mixed[aces:]], with_spade_ace - flushes["S"])
            )
        classes.append((mixed, every - sum(count for _, count in classes)))
        yield from ((cards, count) for cards, count in classes if count)


def census(rules, naive):
    counted = Counter()
    for cards, count in classes_of_hands():
        kind = evaluate(cards, rules).kind
        assert kind == naive(cards, rules["three_six"]), cards
        counted[kind] += count
    assert counted.total() == 2_598_960
    return counted


def test_all_hands_with_more_specials():
    counted = census(MORE, naive_more_specials)
    # Poker's counts, less the full houses that are Five Small: AAA22, AAA33 and 222AA.
    poker = {"straight_flush": 40, "straight": 10_200, "flush": 5_108, "full_house": 3_744 - 3 * 24}
    assert {kind: counted[kind] for kind in poker} == poker


@pytest.mark.parametrize("three_six", [False, True])
def test_all_hands_of_ngau(three_six):
    counted = census(NGAU | {"three_six": three_six}, naive_ngau)
    assert counted["five_flower"] == comb(12, 5)
    assert set(counted) == {*NIUS, "pair", "ace_picture", "five_flower"}


@pytest.mark.parametrize(("rules", "naive"), [(MORE, naive_more_specials), (NGAU, naive_ngau)])
def test_jokers_do_as_well_as_any_cards_in_their_place(rules, naive):
    random, rising = Random(1), list(NIU.kinds)
    for attempt in range(60):
        jokers, swap = 1 + (attempt % 6 == 0), attempt % 4 == 1
        faces = random.choice(["A2345", "ATJQK", "A369K", FACES])
        naturals = [random.choice(faces) + random.choice("SSSH") for _ in range(5 - jokers)]
        stand_ins = combinations_with_replacement([f + s for f in FACES for s in "SH"], jokers)
        best = max((naive([*naturals, *each], swap) for each in stand_ins), key=rising.index)
        hand = evaluate([*naturals, *JOKERS[:jokers]], rules | {"three_six": swap})
        assert hand.kind == best, naturals


RISING = {
    "more_specials": [
        ("AS 2H 3D 4S 5H", "straight", 5),
        ("TD JH QD KD AH", "straight", 5),
        ("9D TH JD QD KS", "straight", 5),
        ("JS JH QD QS KH", "five_flower", 5),
        ("2D 4D 6D 7D 9D", "flush", 6),
        ("2S 2H 2D KS KH", "full_house", 6),
        ("3S 3H 3D 2S 2H", "full_house", 6),
        ("3S 3H 3D 3C 2H", "bomb", 6),
        ("AS AH AD 2S 2H", "five_small", 8),
        ("AD 2D 3D 4D 5D", "straight_flush", 10),
    ],
    "ngau": [
        ("KS QH TD 4S 5H", "niu9", 1),
        ("KS QH TD 4S 6H", "niuniu", 2),
        ("KS QH TD AS AH", "pair", 3),
        ("6S 4H JD 9S 9H", "pair", 3),
        ("2S 3H 5D QD QC", "pair", 3),
        ("2S 3H 5D AS JD", "ace_picture", 5),
        ("JS JH QD QS KH", "five_flower", 7),
    ],
}


@pytest.mark.parametrize("key", RISING)
def test_the_order_of_hands_and_what_they_pay(key):
    spelled = [cards for cards, _, _ in RISING[key]]
    for payouts in ("classic", "low"):
        rules = NIU.complete_rules({key: True, "payouts": payouts})
        hands = [evaluate(cards.split(), rules) for cards in spelled]
        assert [(hand.kind, hand.pays) for hand in hands] == [each[1:] for each in RISING[key]]
    for low, high in pairwise(spelled):
        outcome = niu(low, high, decks=2, **{key: True}).finish()
        assert outcome.points[1] == evaluate(high.split(), rules).pays
        assert outcome.feats[1].rank > outcome.feats[0].rank


def test_a_straight_does_not_turn_the_corner_and_a_3_with_a_6_is_no_pair():
    assert evaluate(["QS", "KH", "AD", "2S", "3H"], MORE).kind == "none"
    assert evaluate(["KS", "QH", "TD", "3S", "6H"], NGAU | {"three_six": True}).kind == "niu9"


def test_the_tiebreak_names_the_face_that_decides():
    round_ = niu("KS QH TD 8S 8H", "6S 4H JD 9D 9C", ngau=True)
    round_.finish()
    assert round_.table["tiebreaks"] == [{"winner": 1, "loser": 0, "cards": ("9C", "8S")}]


def test_the_referee_takes_a_card_without_a_suit_for_no_flush_and_no_ace_of_spades():
    def kind(rules, cards):
        return judge(NIU, rules, [cards], None).hands[0].kind

    assert [kind(MORE, cards) for cards in ("2D 3D 5D 7D 9D", "2 3 5 7 9")] == ["flush", "niu6"]
    assert [kind(NGAU, cards) for cards in ("2 3 5 AS K", "2 3 5 A K")] == ["ace_picture", "niu1"]


@pytest.mark.parametrize("other", [{"specials": False}, {"ngau": True}])
def test_more_specials_are_refused_without_the_first_three(other):
    refusal = refusal_of(NIU.complete_rules, {"more_specials": True} | other)
    assert f"{next(iter(other))}=" in str(refusal)


@pytest.mark.parametrize("values", [{}, {"more_specials": True}, {"ngau": True}])
def test_the_best_pick_makes_the_best_hand_and_none_makes_a_better(values):
    rules, random = NIU.complete_rules(values | {"jokers": True, "three_six": True}), Random(2)
    for _ in range(300):
        cards = tuple(random.sample(NIU.deck(rules), 5))
        best = evaluate(cards, rules)
        picked = [evaluate_pick(cards, three, rules) for three in ((), *combinations(range(5), 3))]
        assert max(hand.grade for hand in picked if hand) == best.grade
        assert evaluate_pick(cards, best.three, rules).grade == best.grade
