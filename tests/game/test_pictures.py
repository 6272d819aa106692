"""The rules sheet's pictures show what the referee would say of the same cards."""

import pytest

from game.catalog import GAMES
from game.doudizhu.variants import variant_for
from game.niu.rankings import ranking_for
from tests.support.party import PRESETS, preset_rules


def kinds_in_force(game, rules):
    if game == "niu":
        return list(ranking_for(rules).pays(rules))
    return [shape.kind for shape in variant_for(rules).shapes] + ["bomb", "rocket"]


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_every_kind_in_force_has_an_example_that_is_of_that_kind(name, preset):
    game = GAMES[name]
    rules = game.complete_rules(preset_rules(name, preset))
    examples = [each for picture in game.pictures(rules) for each in picture.examples]
    listed = [each for each in examples if each.kind and not each.label]
    assert [each.kind for each in listed] == kinds_in_force(name, rules)
    for each in listed:
        assert game.referee.judge(rules, [each.cards], None).hands[0].kind == each.kind
    assert {card for each in examples for card in each.cards} <= set(game.deck(rules))


@pytest.mark.parametrize("preset", ["grab_seen", "full_ngau", "all_specials"])
def test_the_hands_that_are_said_to_win_do(preset):
    game = GAMES["niu"]
    rules = game.complete_rules(preset_rules("niu", preset))
    _, bank, tie = game.pictures(rules)

    def places(examples):
        verdict = game.referee.judge(rules, [each.cards for each in examples], None)
        return [hand.place for hand in verdict.hands]

    assert places(bank.examples) == [2, 1, 3]
    assert places(tie.examples[2:]) == [1, 2]
    assert tie.examples[2].kind == tie.examples[3].kind
