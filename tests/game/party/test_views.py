"""Views made with an earlier version's help are the same as views made from nothing."""

import msgspec
import pytest

from game.party import Views
from tests.support.party import PRESETS
from tests.support.random_party import GUESTS, RandomParty


def everything_in(views):
    return msgspec.json.encode([views.table(), *(views.you(guest) for guest in [*GUESTS, None])])


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_an_earlier_version_never_shows_through(game, preset):
    party, views = RandomParty(game, preset, seed=8), None
    for _ in range(150):
        party.step()
        views = Views(party.room, views)
        assert everything_in(views) == everything_in(Views(party.room))
