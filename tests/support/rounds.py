"""One round of a game with no room around it, from a seed or from hands spelled out."""

import json
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from game.catalog import GAMES
from game.doudizhu.faces import sort_cards
from game.moves import Move, Reading
from game.refusal import Refusal
from game.shuffle import open_stream, shuffle


def vectors(name):
    path = Path(__file__).resolve().parents[1] / "vectors" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))


def refusal_of(action, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **options)
    return caught.value


def take(cards, spelled):
    """Removes from `cards` those spelled as "33B" (faces) or as "KS 2D" (with suits)."""
    names = spelled.split() if " " in spelled else spelled
    return [cards.pop(next(i for i, c in enumerate(cards) if c.startswith(n))) for n in names]


class Round:
    def __init__(self, game, seed=0, seats=None, carried=None, deck=None, **rules):
        self.game = GAMES[game]
        self.rules = self.game.complete_rules(rules)
        self.seats = seats or range(self.game.player_counts(self.rules)[-1])
        shuffled, self.stream = shuffle(self.game.deck(self.rules), open_stream(seed.to_bytes(32)))
        self.state = self.game.start(
            self.rules, self.seats, deck or shuffled, self.stream, carried or {}
        )

    def move(self, seat, move_type, choice=None, **fields):
        self.state, recorded = self.game.apply(self.state, Move(seat, move_type, choice, **fields))
        return recorded

    def play(self, seat, faces, reading=None):
        cards = tuple(take(list(self.you(seat)["hand"]), faces))
        return self.move(seat, "play", cards=cards, reading=reading and Reading(*reading))

    def time_out(self):
        move = self.game.timeout_move(self.state, self.waiting_for[0])
        self.state, _ = self.game.apply(self.state, move)
        return move

    def finish(self):
        while self.waiting_for:
            self.time_out()
        return self.outcome

    def actions(self, seat):
        return {a.type: a.choices or None for a in self.game.actions(self.state, seat)}

    def player(self, seat):
        return to_builtins(self.game.public_player(self.state, seat, self.outcome is not None))

    def you(self, seat):
        return to_builtins(self.game.private(self.state, seat, self.outcome is not None))

    @property
    def table(self):
        return to_builtins(self.game.public_round(self.state, self.outcome is not None))

    @property
    def waiting_for(self):
        return self.game.waiting_for(self.state)

    @property
    def outcome(self):
        return self.game.outcome(self.state)


def niu(*hands, seats=None, **options):
    rules = {key: value for key, value in options.items() if key not in ("seed", "carried")}
    cards = list(GAMES["niu"].deck(GAMES["niu"].complete_rules(rules)))
    dealt = [take(cards, hand) for hand in hands]
    deck = tuple(card for turn in zip(*dealt, strict=True) for card in turn)
    return Round("niu", seats=seats or range(len(hands)), deck=deck, **options)


def doudizhu(*hands, wild=None, carried=None, **rules):
    """Seat 0 is the drawn seat, and `wild` the face drawn.

    Hands are the faces that each seat holds as play begins, so they can be as short as a test
    needs. The bottom cards are left out of them.
    """
    rules = {"players": len(hands), "landlord": "random", "wild": wild is not None} | rules
    for seed in range(1000):
        round_ = Round("doudizhu", seed, carried=carried, **rules)
        if round_.state.order[0] == 0 and round_.state.wild == wild:
            break
    cards = list(round_.game.deck(round_.rules))
    held = {seat: sort_cards(take(cards, hand)) for seat, hand in enumerate(hands)}
    round_.state = replace(round_.state, hands=held, bottom=())
    return round_
