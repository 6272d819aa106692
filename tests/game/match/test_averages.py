"""In a timed match, the number of deals that someone has had must not move them up or down."""

from game.match.plan import Plan
from game.match.standings import ranked
from game.records.format import Standing


def places(scoring="points", **results):
    """Each result is points, deals and wins."""
    lines = [Standing(name, name, None, *result) for name, result in results.items()]
    plan = Plan(1, None, scoring=scoring, minutes=60)
    return {line.member: line.place for line in ranked(plan, lines, removed=())}


def test_those_who_do_as_well_in_each_deal_share_a_place_however_many_they_play():
    assert places(a=(24, 12, 6), b=(40, 20, 10), c=(-12, 12, 3), d=(-20, 20, 5)) == {
        "a": 1,
        "b": 1,
        "c": 3,
        "d": 3,
    }


def test_a_lucky_start_cannot_be_kept_by_stalling_or_leaving():
    found = places(staller=(12, 2, 2), a=(24, 16, 9), b=(-16, 16, 7), c=(-20, 16, 6))
    assert (found["a"], found["staller"]) == (1, 2)


def test_stalling_does_not_thin_out_a_loss():
    assert places(staller=(-6, 2, 0), a=(38, 16, 9), b=(-32, 16, 7))["staller"] == 3


def test_where_everyone_is_below_zero_playing_little_is_no_way_to_the_top():
    found = places(staller=(0, 1, 1), a=(-4, 16, 9), b=(-32, 16, 7), c=(-32, 16, 7))
    assert (found["a"], found["staller"]) == (1, 2)


def test_by_places_more_deals_do_not_win_a_tie():
    assert places("places", a=(4, 10, 5), b=(4, 20, 10), c=(0, 0, 0)) == {"a": 1, "b": 1, "c": None}
