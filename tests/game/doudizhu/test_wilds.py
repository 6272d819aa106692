from itertools import combinations_with_replacement, pairwise
from random import Random

import pytest

from game.doudizhu.faces import faces_of, sort_faces
from game.doudizhu.listing import legal_plays
from game.doudizhu.variants import variant_for
from game.moves import Reading
from tests.support.rounds import doudizhu, refusal_of

RANKING = variant_for({"players": 3}).ranking


def by_substitution(ranking, faces, wild):
    naturals = faces.replace(wild, "")
    stand_ins = combinations_with_replacement(ranking.suited_faces, faces.count(wild))
    tries = [naturals + "".join(each) for each in stand_ins] if naturals else [faces]
    return {(play.kind, play.rank) for each in tries for play in ranking.readings(each)}


@pytest.mark.parametrize("players", [3, 2])
def test_readings_are_those_of_brute_force_substitution(players):
    variant, random = variant_for({"players": players}), Random(players)
    ranking = variant.ranking
    plays = legal_plays(ranking, sort_faces(faces_of(variant.deck)))
    by_kind = [[play.faces for play in plays if play.kind == s.kind] for s in ranking.shapes]
    with_a_choice = 0
    for attempt in range(400):
        wild, wilds = random.choice(ranking.suited_faces), random.choice((1, 1, 2, 2, 2, 3, 3, 4))
        faces = random.choice(random.choice(by_kind)[:3000]).replace(wild, "")
        kept = random.sample(faces, max(len(faces) - wilds + (attempt % 5 == 0), 0))
        faces = "".join(kept) + wild * wilds

        readings = ranking.readings(faces, wild)

        expected = sorted(by_substitution(ranking, faces, wild))
        assert sorted((play.kind, play.rank) for play in readings) == expected, (faces, wild)
        for play in readings:
            assert sorted(play.held) == sorted(faces)
            assert all(own in (wild, face) for own, face in zip(play.held, play.faces, strict=True))
            assert [other.kind for other in ranking.readings(play.faces)] == [play.kind]
        with_a_choice += len(readings) > 1
    assert with_a_choice > 50


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("7", ["7"]),
        ("777", ["777"]),
        ("7777", ["7777"]),
        ("73", ["33"]),
        ("7B", []),
        ("333B7", []),
        ("45678", ["45678"]),
        ("9TJQ7", ["9TJQK", "89TJQ"]),
        ("3337", ["3333", "3337"]),
        ("33337", []),
    ],
)
def test_what_sevens_stand_for(faces, expected):
    assert [play.faces for play in RANKING.readings(faces, "7")] == expected


def test_pairs_made_of_wilds_are_of_different_faces():
    (play,) = [play for play in RANKING.readings("KKKK7777", "7") if play.faces[:4] == "KKKK"]
    assert (play.kind, play.faces) == ("four_pairs", "KKKK7733")


def test_bombs_rank_with_wilds_then_natural_then_four_wilds():
    rising = ["3337", "2777", "3333", "2222", "7777", "BR"]
    for low, high in pairwise(RANKING.readings(faces, "7")[0] for faces in rising):
        assert high.beats(low)
        assert not low.beats(high)


def test_the_player_chooses_between_readings():
    round_ = doudizhu("9TJQ73", "4", "5", wild="7")

    refusal = refusal_of(round_.play, 0, "9TJQ7")
    assert refusal.code == "ambiguous_play"
    assert refusal.details["readings"] == [
        Reading("straight", "9TJQK"),
        Reading("straight", "89TJQ"),
    ]

    recorded = round_.play(0, "9TJQ7", reading=("straight", "89TJQ"))
    assert recorded.reading.faces == round_.table["last"]["faces"] == "89TJQ"
    assert faces_of(round_.table["last"]["cards"]) == "79TJQ"


def test_only_readings_that_are_legal_now_are_offered():
    round_ = doudizhu("89TJQ3", "9TJQ74", "5", wild="7")
    round_.play(0, "89TJQ")

    too_low = refusal_of(round_.play, 1, "9TJQ7", reading=("straight", "89TJQ"))
    assert too_low.details == {"reason": "too_low"}
    assert round_.play(1, "9TJQ7").reading.faces == "9TJQK"


def test_a_reading_may_name_any_kicker_in_any_order():
    round_ = doudizhu("33374", "4", "5", wild="7")
    assert round_.play(0, "3337", reading=("trio_single", "K333")).reading.faces == "3337"


@pytest.mark.parametrize(
    "reading",
    [("bomb", "4444"), ("bomb", "3337"), ("trio_single", "333B"), ("bomb", "333?"), ("", "")],
)
def test_a_reading_that_the_cards_do_not_have_is_refused(reading):
    refusal = refusal_of(doudizhu("33374", "4", "5", wild="7").play, 0, "3337", reading=reading)
    assert (refusal.code, refusal.details) == ("illegal_play", {"reason": "no_such_reading"})


def test_the_wild_face_is_the_draw_after_the_first_seat():
    round_ = doudizhu("5", "6", wild="K")
    _, stream = round_.stream.below(2)
    assert "56789TJQKA2"[stream.below(11)[0]] == "K"
