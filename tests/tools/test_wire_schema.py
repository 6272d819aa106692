"""The types that the pages are checked against describe what is really sent."""

from typing import get_type_hints

import msgspec
import pytest

from game.catalog import GAMES
from game.party.views.round import PlayerView, RoundView
from rooms.live.messages import View
from tests.support.party import as_json
from tests.support.party_messages import messages_of
from tests.support.random_party import RandomParty
from tools.wire_schema import as_sent, wire_schema


def read_as(sent, *shapes):
    """The fields that these types know. It raises for one that is missing or of another type."""
    known = {}
    for shape in shapes:
        known |= as_json(msgspec.convert(sent, as_sent(shape)))
    return known


@pytest.mark.parametrize("name", GAMES)
def test_the_views_of_a_random_party_have_the_fields_of_their_types(name):
    game, players = GAMES[name], 0
    games_round = get_type_hints(game.public_round)["return"]
    games_player = get_type_hints(game.public_player)["return"]
    for _, _, view in messages_of(RandomParty(name, None, seed=2), steps=60):
        assert read_as(view, View)["table"].keys() == view["table"].keys()
        if (round_ := view["table"]["round"]) and round_["game"] == name:
            assert read_as(round_, RoundView, games_round).keys() == round_.keys()
            for player in round_["players"]:
                assert read_as(player, PlayerView, games_player) == player
                players += 1
    assert players > 10


def test_a_field_is_optional_only_if_it_may_be_left_out():
    shapes = wire_schema()["$defs"]
    assert "hints" in shapes["Settings"]["required"]  # it has a default, and is always sent
    assert "level" not in shapes["TableMember"]["required"]
    assert shapes["SitCommand"]["required"] == ["type", "name"]
