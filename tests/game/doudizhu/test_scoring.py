import pytest

from tests.support.rounds import doudizhu


def played(round_, turns):
    """Turns are faces, "-" for a pass, or a bid, rob, double or show such as "bid=2"."""
    for turn in turns.split():
        seat, (name, _, choice) = round_.waiting_for[0], turn.partition("=")
        if name.islower():
            round_.move(seat, name, int(choice) if choice else None)
        elif turn == "-":
            round_.move(seat, "pass")
        else:
            round_.play(seat, turn)
    return list(round_.outcome.points.values()), round_.table["factors"]


# Each: the hands, the rules, the turns, the points by seat, and the factors.
EXAMPLES = {
    "the landlord wins": ("3K 44 5", {}, "3 4 - K", [2, -1, -1], {}),
    "the peasants win": ("349 5 6", {}, "3 - - 4 5", [-2, 1, 1], {}),
    "the stake": ("3K 44 5", {"landlord": "points"}, "bid=3 3 4 - K", [6, -3, -3], {}),
    "robs": (
        "3K 44 5",
        {"landlord": "rob"},
        "rob=1 rob=1 rob=0 rob=1 3 4 - K",
        [8, -4, -4],
        {"rob": 4},
    ),
    "bombs": ("36666 44445 5", {}, "3 4444 - 6666", [8, -4, -4], {"bomb": 4}),
    "the rocket": ("3BR 44 5", {}, "3 4 - BR", [4, -2, -2], {"rocket": 2}),
    "a bomb with a wild": ("36667 44 5", {"wild": "7"}, "3 4 - 6667", [4, -2, -2], {"bomb": 2}),
    "four with two": ("3K666678 44 5", {}, "3 4 - K - - 666678", [2, -1, -1], {}),
    "an open hand": ("3K 44 5", {"open_hand": True}, "show 3 4 - K", [4, -2, -2], {"open_hand": 2}),
    "a spring": ("3K 4 5", {}, "3 - - K", [4, -2, -2], {"spring": 2}),
    "a reverse spring": ("3K 4 5", {}, "3 4", [-4, 2, 2], {"reverse_spring": 2}),
    "a peasant doubles": (
        "3K 44 5",
        {"doubling": True},
        "double=0 double=1 double=0 3 4 - K",
        [3, -2, -1],
        {},
    ),
    "the landlord doubles too": (
        "3K 44 5",
        {"doubling": True},
        "double=1 double=1 double=0 3 4 - K",
        [6, -4, -2],
        {},
    ),
    "the cap holds the multiplier, not the stake or doubles": (
        "333344445555BR 6 7",
        {"cap": 16, "landlord": "points", "doubling": True},
        "bid=3 double=0 double=1 double=0 3333 - - 4444 - - 5555 - - BR",
        [144, -96, -48],
        {"bomb": 8, "rocket": 2, "spring": 2},
    ),
    "two players": ("5K 666", {}, "5 6 K", [1, -1], {}),
    "four: bombs of 4 and 5": ("355555 44446 6 7", {}, "3 4444 - - 55555", [3, -1, -1, -1], {}),
    "four: bombs of 6 and 7": (
        "35555555 4444446 6 7",
        {},
        "3 444444 - - 5555555",
        [12, -4, -4, -4],
        {"bomb": 4},
    ),
    "four: a bomb of 8 and the jokers": (
        "3BBRR 444444446 6 7",
        {},
        "3 44444444 - - BBRR",
        [27, -9, -9, -9],
        {"bomb": 3, "rocket": 3},
    ),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_scoring(name):
    hands, rules, turns, points, factors = EXAMPLES[name]
    assert played(doudizhu(*hands.split(), **rules), turns) == (points, factors)


@pytest.mark.parametrize(("cap", "shown"), [(16, (16, True)), (32, (32, False)), (0, (32, False))])
def test_the_view_says_when_the_cap_holds(cap, shown):
    round_ = doudizhu("333344445555BR", "6", "7", cap=cap)
    played(round_, "3333 - - 4444 - - 5555 - - BR")
    assert (round_.table["multiplier"], round_.table["capped"]) == shown


def test_a_seat_is_remembered_for_its_best_play():
    round_ = doudizhu("3456789999", "TTTTK", "K")
    played(round_, "345678 TTTT - - K")
    feats = round_.outcome.feats
    assert {seat: feat.kind for seat, feat in feats.items()} == {0: "straight", 1: "bomb"}
    assert feats[1].rank > feats[0].rank
