import pytest

from tests.support.rounds import Round

THIRD_DEAL = {"dead_deals": 2}


@pytest.mark.parametrize(
    ("landlord", "answers", "forced"),
    [
        ("points", [0, 0, 0], True),
        ("points", [1, 0, 0], False),
        ("rob", [False, False, False], True),
        ("rob", [True, True, False, False], False),
        ("random", [], False),
    ],
)
def test_a_landlord_is_forced_only_when_nobody_bids(landlord, answers, forced):
    round_ = Round("doudizhu", carried=THIRD_DEAL, landlord=landlord)
    for answer in answers:
        assert not round_.table["forced"]
        round_.move(round_.waiting_for[0], "rob" if landlord == "rob" else "bid", answer)
    assert round_.table["landlord"] is not None
    assert round_.table["forced"] is forced
