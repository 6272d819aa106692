import json
from collections import Counter
from hashlib import sha256
from itertools import permutations
from pathlib import Path

import pytest

from game.cards import DECK, NUMBERS
from game.catalog import GAMES
from game.replay import start_round
from game.shuffle import Cut, Stream, commitment_to, open_stream, shuffle

DEALS = json.loads((Path(__file__).parents[1] / "vectors/shuffle.json").read_text())["deals"]


def seeded_stream(seed):
    return open_stream(sha256(str(seed).encode()).digest())


def chi_squared(counts, cells, total):
    expected = total / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


@pytest.mark.parametrize("deal", DEALS)
def test_a_secret_and_its_cuts_give_the_worked_deal(deal):
    game, secret = GAMES[deal["game"]], bytes.fromhex(deal["secret"])
    cuts = [Cut(**cut) for cut in reversed(deal["cuts"])]
    seats, rules = range(deal["players"]), game.complete_rules({})
    state = start_round(game, rules, seats, secret, cuts, {})
    assert commitment_to(secret) == deal["commitment"]
    assert [" ".join(game.dealt(state, seat)) for seat in seats] == deal["hands"]
    if "bottom" in deal:
        deck, _ = shuffle(DECK, open_stream(secret, cuts))
        assert " ".join(deck[-3:]) == deal["bottom"]
        assert game.waiting_for(state) == (deal["first"],)


def test_cards_are_numbered_spades_jokers_clubs_diamonds_hearts():
    marks = ["AS", "KS", "BJ", "RJ", "AC", "AD", "AH", "KH"]
    assert [NUMBERS[card] for card in marks] == [1, 13, 14, 15, 16, 29, 42, 54]


def test_every_order_of_four_cards_is_as_likely():
    orders = Counter(shuffle(DECK[:4], seeded_stream(seed))[0] for seed in range(24_000))
    assert chi_squared(orders, list(permutations(DECK[:4])), 24_000) < 49.7  # p = 0.001, 23 df


def test_every_card_is_as_likely_in_every_place():
    places = Counter()
    for seed in range(2_700):
        places.update(enumerate(shuffle(DECK, seeded_stream(seed))[0]))
    cells = [(place, card) for place in range(54) for card in DECK]
    # The statistic has a mean of 54 * 53 and a standard deviation of about 76.
    assert abs(chi_squared(places, cells, 2_700 * 54) - 54 * 53) < 4 * 76


def test_a_draw_skips_words_that_would_favour_low_numbers():
    limit = (
        3 * 2**30
    )  # a quarter of all words are too high; keeping them would double the low third
    draws = [seeded_stream(seed).below(limit) for seed in range(3_000)]
    assert 900 < sum(value < 2**30 for value, _ in draws) < 1_100
    assert any(rest.position > 1 for _, rest in draws)


def test_a_single_candidate_needs_no_draw():
    stream = Stream(b"key", 7)
    assert stream.among([4]) == (4, stream)
