from collections import Counter
from hashlib import sha256
from itertools import combinations_with_replacement, pairwise
from random import Random

import pytest

from game.doudizhu.faces import ORDER, faces_of, sort_faces
from game.doudizhu.listing import legal_plays
from game.doudizhu.variants import variant_for
from tests.support.rounds import vectors

VECTORS = vectors("doudizhu")
TWO, THREE, FOUR = (variant_for({"players": players}) for players in (2, 3, 4))


def kind(faces, variant=THREE):
    readings = variant.ranking.readings(faces)
    assert len(readings) <= 1
    return readings[0].kind if readings else None


def beats(first, second, variant=THREE):
    return variant.ranking.readings(first)[0].beats(variant.ranking.readings(second)[0])


@pytest.fixture(scope="module")
def all_plays():
    plays = legal_plays(THREE.ranking, sort_faces(faces_of(THREE.deck)))
    kinds = {sort_faces(play.faces): play.kind for play in plays}
    assert len(kinds) == len(plays)
    return kinds


def test_the_deck_makes_exactly_the_competition_plays(all_plays):
    assert len(all_plays) == 27_471
    assert Counter(all_plays.values()) == VECTORS["census"]
    lines = "".join(sorted(f"{faces} {kind}\n" for faces, kind in all_plays.items()))
    assert sha256(lines.encode()).hexdigest() == VECTORS["sha256_of_sorted_lines 'RANKS kind\\n'"]


def test_every_play_reads_in_one_way(all_plays):
    assert {faces: kind(faces) for faces in all_plays} == all_plays


def test_nothing_else_reads_as_a_play(all_plays):
    random = Random(1)
    small = [c for size in range(6) for c in combinations_with_replacement(ORDER, size)]
    near_misses = [
        random.sample(faces, len(faces))[random.randint(0, 1) :] + random.choices(ORDER, k=more)
        for faces in random.sample(sorted(all_plays), 4000)
        for more in (0, 1, 2)
    ]
    deck = Counter(faces_of(THREE.deck))
    for faces in map(sort_faces, small + near_misses):
        if Counter(faces) <= deck:
            assert kind(faces) == all_plays.get(faces), faces


@pytest.mark.parametrize("example", VECTORS["plays (B small joker, R big joker)"], ids=str)
def test_example_plays(example):
    assert kind(example["cards"]) == kind(example["cards"][::-1]) == example["kind"]


@pytest.mark.parametrize("example", VECTORS["leads_of_a_hand"], ids=str)
def test_leads_of_a_hand(example):
    assert len(legal_plays(THREE.ranking, example["hand"])) == example["count"]


@pytest.mark.parametrize(
    "rising",
    [
        "3 K A 2 B R 3333 2222 BR",
        "333R 4443 2224",
        "34567 45678 TJQKA",
        "333444AA 44455533",
        "3333AA 444433",
        "22223344 5555",
    ],
)
def test_the_higher_body_wins_and_a_bomb_beats_all_else(rising):
    for low, high in pairwise(rising.split()):
        assert beats(high, low)
        assert not beats(low, high)
        assert not beats(low, low)


@pytest.mark.parametrize(
    ("first", "second"), [("44", "3"), ("456789", "34567"), ("44455", "3336"), ("555566", "333444")]
)
def test_another_kind_or_length_beats_nothing(first, second):
    assert not beats(first, second)
    assert not beats(second, first)


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("BB", "pair"),
        ("BR", None),
        ("BBR", None),
        ("BBRR", "rocket"),
        ("3334", None),
        ("33344", "trio_pair"),
        ("333RR", "trio_pair"),
        ("33344456", None),
        ("3334445566", "plane_pairs"),
        ("3334445555", None),
        ("333444BBRR", None),
        ("333344", None),
        ("33334455", None),
        ("33333", "bomb"),
        ("22222222", "bomb"),
        ("3456789TJQK" * 3, "plane"),
        ("3456789TJQKA" * 2, "pair_chain"),
        ("3456789TJQKA" * 3, None),
    ],
)
def test_plays_of_four_players(faces, expected):
    assert kind(faces, FOUR) == expected


def test_with_four_players_the_longer_bomb_wins_then_the_higher():
    for low, high in pairwise(["RR", "3333", "2222", "33333", "44444", "22222222", "BBRR"]):
        assert beats(high, low, FOUR)
        assert not beats(low, high, FOUR)


def test_two_players_have_no_threes_or_fours():
    assert len(TWO.deck) == 46
    assert set(faces_of(TWO.deck)) == set("56789TJQKA2BR")
