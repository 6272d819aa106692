"""Random rounds under every preset of every game."""

from collections import Counter
from random import Random

import pytest

from game.catalog import GAMES
from game.doudizhu.faces import faces_of, pick_cards
from game.doudizhu.listing import legal_plays
from game.moves import Move, Reading
from tests.support.rounds import Round

pytestmark = pytest.mark.slow  # It plays hundreds of random rounds.

PRESETS = {f"{name}-{p.key}": (game, p) for name, game in GAMES.items() for p in game.presets}
MOST_MOVES = 500


def random_move(round_, random):
    seat, state = random.choice(round_.waiting_for), round_.state
    actions = round_.actions(seat)
    move_type = random.choice([name for name in actions if name != "hint"])
    if move_type != "play":
        return Move(seat, move_type, random.choice(actions[move_type] or [None]))
    hand, last = state.hands[seat], state.to_beat and state.to_beat.play
    plays = legal_plays(state.variant.ranking, faces_of(hand), last, state.wild)
    if not plays:
        return Move(seat, "pass")
    play = random.choice(plays)
    return Move(seat, "play", None, pick_cards(hand, play.held), Reading(play.kind, play.faces))


@pytest.mark.parametrize("name", PRESETS)
def test_rounds_end_conserve_their_cards_and_add_up_to_zero(name):
    game, preset = PRESETS[name]
    counts, carried = game.player_counts(game.complete_rules(preset.rules)), {}
    for seed in range(80):
        random = Random(seed)
        seats = sorted(random.sample(range(counts[-1]), random.choice(counts)))
        round_ = Round(game.name, seed, seats, carried, **preset.rules)
        replayed, recorded = round_.state, []
        while round_.waiting_for:
            assert round_.outcome is None
            assert len(recorded) < MOST_MOVES
            round_.state, move = game.apply(round_.state, random_move(round_, random))
            recorded.append(move)

        dealt = Counter(card for seat in seats for card in game.dealt(round_.state, seat))
        dealt.update(round_.table.get("bottom") or ())
        left = [card for seat in seats for card in round_.player(seat)["cards"]]
        played = [card for move in recorded if move.type == "play" for card in move.cards]
        assert Counter(left + played) == dealt <= Counter(game.deck(round_.rules))
        assert list(round_.outcome.points) == seats
        assert sum(round_.outcome.points.values()) == 0

        for move in recorded:
            replayed, again = game.apply(replayed, move)
            assert again == move
        assert replayed == round_.state
        carried = round_.outcome.carried


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_first_preset_is_the_defaults_and_no_two_are_alike(game):
    rule_sets = [tuple(game.complete_rules(preset.rules).items()) for preset in game.presets]
    assert dict(rule_sets[0]) == game.complete_rules({})
    assert len(set(rule_sets)) == len(rule_sets)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_three_presets_are_suggested(game):
    assert len({preset.key for preset in game.presets} & set(game.suggested_presets)) == 3
