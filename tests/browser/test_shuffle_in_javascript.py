"""The browser's SHA-256 and shuffle against Python's and against the vectors."""

import hashlib
import json
import random
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.refusal import Refusal
from game.replay import start_round
from game.shuffle import Cut

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/shuffle.json").read_text("utf-8"))

DEAL_AGAIN = """async (rounds) => {
  const { commitmentTo, dealAgain } = await import("/static/js/shared/fair-deal/shuffle.js");
  const { DEALINGS: dealings } = await import("/static/js/games/index.js");
  return rounds.map((round) => {
    const { draws, ...cards } = dealAgain(round, dealings[round.game]);
    return { ...cards, ...draws, commitment: commitmentTo(round.secret) };
  });
}"""


@pytest.fixture
def page(phones):
    page = phones.new()
    page.goto("/")
    return page


def test_sha256_agrees_at_every_length_around_its_blocks_without_crypto_subtle(page):
    messages = [random.Random(length).randbytes(length) for length in range(400)]
    script = """async (messages) => {
      const { fromHex, sha256, toHex } = await import("/static/js/shared/fair-deal/sha256.js");
      return messages.map((message) => toHex(sha256(fromHex(message))));
    }"""
    assert page.evaluate("crypto.subtle") is None
    assert page.evaluate(script, [message.hex() for message in messages]) == [
        hashlib.sha256(message).hexdigest() for message in messages
    ]


def test_the_vectors_are_dealt(page):
    rounds = [
        {**vector, "rules": {}, "players": [{"seat": seat} for seat in range(vector["players"])]}
        for vector in VECTORS["deals"]
    ]
    for vector, deal in zip(VECTORS["deals"], page.evaluate(DEAL_AGAIN, rounds), strict=True):
        assert deal["commitment"] == vector["commitment"]
        assert [" ".join(hand) for hand in deal["hands"].values()] == vector["hands"]
        assert " ".join(deal["bottom"]) == vector.get("bottom", "")
        if "first" in vector:
            assert deal["first"] == vector["first"]


def test_the_clumped_vectors_are_dealt(page):
    vectors = VECTORS["clumped_deals"]
    rounds = [
        {
            **vector,
            "game": "doudizhu",
            "players": [{"seat": seat} for seat in range(len(vector["hands"]))],
        }
        for vector in vectors
    ]
    for vector, deal in zip(vectors, page.evaluate(DEAL_AGAIN, rounds), strict=True):
        assert [" ".join(hand) for hand in deal["hands"].values()] == vector["hands"]
        assert " ".join(deal["bottom"]) == vector["bottom"]
        for draw in vector.keys() & {"first", "wild", "second_wild"}:
            assert deal[draw] == vector[draw]


def seeded_rounds(game, rng):
    """Every preset, with every value of every single rule, at seats and with cuts of all sorts."""
    variants = [{option.key: choice.value} for option in game.options for choice in option.choices]
    for preset in game.presets:
        for variant in variants:
            try:
                rules = game.complete_rules(preset.rules | variant)
            except Refusal:
                continue
            counts = game.player_counts(rules)
            seats = sorted(rng.sample(range(counts[-1]), rng.choice(counts)))
            cutters = rng.sample(seats, rng.randint(0, len(seats)))
            cuts = [Cut(seat, rng.randbytes(16).hex()) for seat in cutters]
            yield rules, seats, rng.randbytes(32), cuts


@pytest.mark.parametrize("name", GAMES)
def test_seeded_deals_of_every_deck_agree(page, name):
    game = GAMES[name]
    cases = list(seeded_rounds(game, random.Random(name)))
    rounds = [
        {
            "game": name,
            "rules": rules,
            "secret": secret.hex(),
            "cuts": [{"seat": cut.seat, "entropy": cut.entropy} for cut in cuts],
            "players": [{"seat": seat} for seat in seats],
        }
        for rules, seats, secret, cuts in cases
    ]
    deals = page.evaluate(DEAL_AGAIN, rounds)
    assert len({len(game.deck(rules)) for rules, *_ in cases}) >= 3

    for (rules, seats, secret, cuts), deal in zip(cases, deals, strict=True):
        state = start_round(game, rules, seats, secret, cuts, {})
        assert deal["hands"] == {str(seat): list(game.dealt(state, seat)) for seat in seats}
        if rules.get("landlord") == "random":
            public = game.public_round(state, False)
            assert deal["first"] == public.landlord
            assert sorted(deal["bottom"]) == sorted(public.bottom)
            assert public.wild == (deal["wild"] if rules["wild"] else None)
            assert public.second_wild == (deal["second_wild"] if rules["second_wild"] else None)
