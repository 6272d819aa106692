from collections import Counter
from itertools import product
from random import Random

import pytest

from game.doudizhu.faces import faces_of, sort_faces
from game.doudizhu.listing import can_beat, legal_plays
from game.doudizhu.variants import variant_for


def readings_of_every_selection(ranking, hand, wild):
    counts = Counter(hand)
    selections = product(*([face * n for n in range(counts[face] + 1)] for face in counts))
    return {play for parts in selections for play in ranking.readings("".join(parts), wild)}


def body(play):
    return play.kind, play.rank, len(play.faces)


@pytest.mark.parametrize(("players", "wild"), [(3, None), (2, None), (4, None), (3, "7"), (2, "7")])
def test_the_listing_agrees_with_trying_every_selection(players, wild):
    variant, random = variant_for({"players": players}), Random(players)
    ranking = variant.ranking
    for _ in range(25):
        # Few faces, so that planes and bombs are common.
        faces = ["5", "6", "7", "8", *random.sample("9T2BR", 3)]
        cards = [card for card in variant.deck if card[0] in faces]
        hand, rival = (sort_faces(faces_of(random.sample(cards, 13))) for _ in range(2))
        possible = readings_of_every_selection(ranking, hand, wild)

        for to_beat in (None, *random.sample(legal_plays(ranking, rival, wild=wild), 8)):
            listed = legal_plays(ranking, hand, to_beat, wild)
            legal = {play for play in possible if to_beat is None or play.beats(to_beat)}
            assert len(listed) == len(set(listed))
            assert set(listed) <= legal
            assert set(map(body, listed)) == set(map(body, legal))
            assert wild or set(listed) == legal
            assert to_beat is None or can_beat(ranking, hand, to_beat, wild) == bool(legal)
