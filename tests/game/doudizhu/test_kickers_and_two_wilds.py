"""Loose kickers and the second wild, against a second and naive statement of what a play is."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, pairwise, product
from random import Random

import pytest

from game.catalog import GAMES
from game.doudizhu.faces import ORDER, faces_of, sort_faces
from game.doudizhu.listing import can_beat, legal_plays
from game.doudizhu.variants import variant_for
from game.referee.judging import judge
from tests.support.rounds import Round, doudizhu, refusal_of

DOUDIZHU = GAMES["doudizhu"]
CHAIN = "3456789TJQKA"
# A kind's cards of each face, its fewest faces, its kickers for each face, and their cards.
KINDS = {
    "single": (1, 1, 0, 1),
    "pair": (2, 1, 0, 1),
    "trio": (3, 1, 0, 1),
    "trio_single": (3, 1, 1, 1),
    "trio_pair": (3, 1, 1, 2),
    "straight": (1, 5, 0, 1),
    "pair_chain": (2, 3, 0, 1),
    "plane": (3, 2, 0, 1),
    "plane_singles": (3, 2, 1, 1),
    "plane_pairs": (3, 2, 1, 2),
    "four_singles": (4, 1, 2, 1),
    "four_pairs": (4, 1, 2, 2),
}


def ranking_under(**values):
    return variant_for(DOUDIZHU.complete_rules(values)).ranking


def are_strict(run, kickers, each):
    too_many = [face for face in kickers if kickers[face] > (2 if each == 2 else 3)]
    extends = [f for f in kickers if kickers[f] == 3 and (f + run in CHAIN or run + f in CHAIN)]
    return not (too_many or extends or set(run) & set(kickers) or set("BR") <= set(kickers))


@cache
def naive_readings(faces, kickers, longest_bomb=4):
    """The kind and the lowest face of the body, for each way to read cards without wilds."""
    cards = Counter(faces)
    if faces == "BR":
        return {("rocket", "B")}
    if len(cards) == 1 and len(faces) >= 4:
        return {("bomb", faces[0])} if len(faces) <= longest_bomb else set()
    found = set()
    for kind, (width, fewest, carried, each) in KINDS.items():
        length, odd = divmod(len(faces), width + carried * each)
        if odd or length < fewest or (fewest == 1 and length > 1):
            continue
        for low in cards:
            run = ORDER[ORDER.index(low) :][:length]
            if len(run) < length or (length > 1 and run not in CHAIN):
                continue
            if all(cards[face] >= width for face in run):
                rest = cards - Counter(run * width)
                whole = all(count % each == 0 for count in rest.values())
                if whole and (kickers == "loose" or are_strict(run, rest, each)):
                    found.add((kind, low))
    return found


def naive_with_wilds(faces, kickers, wild):
    naturals = [face for face in faces if face not in wild]
    possible = ORDER[:-2] if naturals else set(faces)
    tries = combinations_with_replacement(possible, len(faces) - len(naturals))
    substituted = (sort_faces([*naturals, *each]) for each in tries)
    return set().union(
        *(naive_readings(each, kickers, 4 + 8 * (len(wild) > 1)) for each in substituted)
    )


def gist(play):
    return play.kind, play.faces[0]


def selections(hand):
    counts = Counter(hand)
    parts = product(*([face * n for n in range(counts[face] + 1)] for face in counts))
    return filter(None, map("".join, parts))


def crowded_hand(random, size, faces="3456"):
    """Of few faces, so that planes and bombs are common."""
    faces = [*faces, *random.sample("89A2BR", 3)]
    cards = [card for card in DOUDIZHU.deck({"players": 3}) if card[0] in faces]
    return sort_faces(faces_of(random.sample(cards, size)))


@pytest.mark.parametrize("kickers", ["strict", "loose"])
def test_the_plays_of_random_hands_are_those_of_the_naive_rule(kickers):
    ranking, random = ranking_under(kickers=kickers), Random(1)
    for _ in range(8):
        hand = crowded_hand(random, 17)
        expected = {
            (cards, *reading)
            for cards in selections(hand)
            for reading in naive_readings(cards, kickers)
        }
        listed = legal_plays(ranking, hand)
        assert sorted((sort_faces(play.held), *gist(play)) for play in listed) == sorted(expected)
        read = {play for cards in selections(hand) for play in ranking.readings(cards)}
        assert read == set(listed)
        for last in random.sample(listed, 10):
            higher = {play for play in listed if play.beats(last)}
            assert set(legal_plays(ranking, hand, last)) == higher
            assert can_beat(ranking, hand, last) == bool(higher)


@pytest.mark.parametrize(
    ("kickers", "wild"), [("loose", "7"), ("strict", "7K"), ("loose", "K7"), ("strict", "47")]
)
def test_readings_with_wilds_are_those_of_substitution(kickers, wild):
    ranking = ranking_under(kickers=kickers, wild=True, second_wild=len(wild) > 1)
    random, playable = Random(wild), 0
    for _ in range(60):
        play = random.choice(legal_plays(ranking, crowded_hand(random, 13)))
        naturals = [face for face in play.faces if face not in wild]
        wilds = random.sample(wild * 4, random.choice((1, 2, 2, 3)))
        kept = random.sample(naturals, max(min(len(naturals), len(play.faces) - len(wilds)), 0))
        faces = "".join(kept + wilds)
        readings = ranking.readings(faces, wild)
        assert sorted(map(gist, readings)) == sorted(naive_with_wilds(faces, kickers, wild)), faces
        assert all(sorted(each.held) == sorted(faces) for each in readings)
        playable += bool(readings)
    assert playable > 50


@pytest.mark.parametrize("kickers", ["strict", "loose"])
def test_the_listing_with_two_wilds_has_every_body_that_some_selection_makes(kickers):
    def body(play):
        return *gist(play), len(play.faces)

    ranking, random = ranking_under(kickers=kickers, wild=True, second_wild=True), Random(2)
    for _ in range(6):
        hand, rival = (crowded_hand(random, 13, "5678") for _ in range(2))
        possible = {play for cards in selections(hand) for play in ranking.readings(cards, "75")}
        for last in (None, *random.sample(legal_plays(ranking, rival, wild="75"), 8)):
            listed = legal_plays(ranking, hand, last, "75")
            legal = {play for play in possible if last is None or play.beats(last)}
            assert len(listed) == len(set(listed))
            assert set(listed) <= legal
            assert set(map(body, listed)) == set(map(body, legal))
            assert last is None or can_beat(ranking, hand, last, "75") == bool(legal)


@pytest.mark.parametrize("faces", ["33334444", "33344445", "666777BR", "7777BR", "3334445555"])
def test_plays_that_only_loose_kickers_allow(faces):
    assert ranking_under(kickers="loose").readings(faces)
    assert not ranking_under().readings(faces)


def test_with_loose_kickers_the_player_picks_between_readings_and_a_bomb_stays_a_bomb():
    round_ = doudizhu("333344445", "6666777789", "T", kickers="loose")
    readings = refusal_of(round_.play, 0, "33334444").details["readings"]
    assert [reading.faces for reading in readings] == ["44443333", "33334444", "33344434"]
    recorded = round_.play(0, "33334444", reading=("four_pairs", "33334444"))
    assert (recorded.reading.faces, round_.table["multiplier"]) == ("33334444", 1)
    assert round_.play(1, "6666").reading is None
    assert round_.table["last"]["kind"] == "bomb"


def test_with_two_wilds_the_longer_bomb_wins_and_the_rocket_beats_all():
    ranking = ranking_under(wild=True, second_wild=True)
    rising = ["333K", "22K7", "3333", "2222", "7777", "777K", "33337", "2277K", "7777K"]
    rising += ["3333K7", "3777KKK", "7777KKKK", "33337777KKKK", "BR"]
    for low, high in pairwise(ranking.readings(faces, "7K")[0] for faces in rising):
        assert high.power
        assert high.beats(low)
        assert not low.beats(high)


@pytest.mark.parametrize("faces", ["K", "KK", "7K", "77K", "77KK", "777KK", "7777KK", "7777KKKK"])
def test_wilds_alone_stand_only_for_the_faces_among_them(faces):
    readings = ranking_under(wild=True, second_wild=True).readings(faces, "7K")
    assert sorted(map(gist, readings)) == sorted(naive_with_wilds(faces, "strict", "7K"))


def test_the_second_wild_is_known_before_the_bidding_and_the_first_only_after():
    drawn = set()
    for seed in range(60):
        round_, plain = (Round("doudizhu", seed, wild=True, second_wild=on) for on in (True, False))
        second = round_.table["second_wild"]
        assert (round_.table["wild"], round_.table["wilds"]) == (None, second)
        for each in (round_, plain):
            each.move(each.waiting_for[0], "bid", 3)
        assert round_.table["wilds"] == plain.table["wild"] + second
        assert round_.table["wild"] == plain.table["wild"] != second
        drawn.add(second)
    assert drawn == set(ORDER[:-2])


def test_the_referee_needs_both_wild_faces():
    rules = DOUDIZHU.complete_rules({"wild": True, "second_wild": True})
    assert judge(DOUDIZHU, rules, ["2222", "333 10 K"], "10, k").winners == (1,)
    for named in (None, "K", "K K", "3 4 5"):
        assert "two different" in str(refusal_of(judge, DOUDIZHU, rules, ["3"], named))


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"second_wild": True}, "wild=false"),
        ({"second_wild": True, "wild": True, "players": 4}, "players=4"),
        ({"super_doubling": True}, "doubling=false"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_with_its_cause(values, cause):
    assert cause in str(refusal_of(DOUDIZHU.complete_rules, values))
