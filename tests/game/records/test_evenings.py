import pytest
from msgspec.structs import replace

from game.records.evenings import AllTime, Evenings, HeadToHead
from game.records.format import Adjustment
from game.records.tally import Result, Roster, Summary

FRESH_START = Adjustment("reset_scores", at=500, after_round=0, by="Ann")


def round_of(ended=100, lead=None, **points):
    players = tuple(
        Result(seat, member, member.upper(), each)
        for seat, (member, each) in enumerate(points.items())
    )
    return Summary(1, ended, "doudizhu", False, players, lead)


def undoing(summary):
    opposite = tuple(replace(player, points=-player.points) for player in summary.players)
    return replace(summary, players=opposite, undoes=summary.number)


def after(*events):
    evenings = Evenings()
    for event in events:
        (evenings.add_round if isinstance(event, Summary) else evenings.adjust)(event)
    return evenings


def places(evening):
    return [(player.name, player.score, player.place) for player in evening.players]


def test_a_fresh_start_files_the_evening_under_the_time_of_its_first_round():
    evenings = after(
        round_of(100, a=4, b=-2, c=-2),
        round_of(200, a=-2, b=1, c=1),
        FRESH_START,
        round_of(900, a=-1, b=1),
    )
    first, second = evenings.ranked(Roster({"b": "Bobby"}))
    assert (first.number, first.began, first.rounds) == (1, 100, 2)
    assert places(first) == [("A", 2, 1), ("B", -1, 2), ("C", -1, 2)]
    assert (second.number, second.began, second.rounds) == (2, 900, 1)
    assert places(second) == [("Bobby", 1, 1), ("A", -1, 2)]


def test_all_time_adds_up_the_evenings_with_their_corrections_and_the_present_one():
    correction = Adjustment("set_score", 300, 1, "Ann", "b", "B", previous=-2, score=10)
    evenings = after(
        round_of(lead=0, a=4, b=-2, c=-2), correction, FRESH_START, round_of(lead=0, a=-3, b=3)
    )
    assert evenings.all_time(Roster({"a": "Annie"})) == [
        AllTime("b", "B", 1, score=13, rounds=2, wins=1, evenings=2, evenings_won=2),
        AllTime("a", "Annie", 2, score=1, rounds=2, wins=1, evenings=2, leads=2, lead_wins=1),
        AllTime("c", "C", 3, score=-2, rounds=1, evenings=1),
    ]


@pytest.mark.parametrize(
    ("points", "winners"), [({"a": 1, "b": 1, "c": -2}, "ab"), ({"a": 0, "b": 0}, "")]
)
def test_a_shared_first_place_wins_the_evening_unless_everyone_shares_it(points, winners):
    lines = after(round_of(**points), FRESH_START).all_time(Roster())
    assert "".join(line.member * line.evenings_won for line in lines) == winners


def test_an_evening_in_which_nothing_counts_is_not_filed():
    slip = round_of(a=1, b=-1)
    evenings = after(FRESH_START, replace(slip, void=True), FRESH_START, slip, undoing(slip))
    evenings.adjust(FRESH_START)
    assert (evenings.count, evenings.all_time(Roster())) == (1, [])
    assert evenings.ranked(Roster())[0].began == FRESH_START.at


def test_head_to_head_counts_rounds_across_evenings_and_none_between_partners():
    evenings = after(
        round_of(a=4, b=-2, c=-2), FRESH_START, round_of(a=1, b=-2, c=1), round_of(a=-1, b=1)
    )
    assert evenings.head_to_head("a") == [HeadToHead("b", 2, 1), HeadToHead("c", 1, 0)]
    assert evenings.head_to_head("c") == [HeadToHead("a", 0, 1), HeadToHead("b", 1, 0)]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_round_that_is_taken_back_leaves_no_trace(sign):
    kept, slip = round_of(lead=1, a=-1, b=2, c=-1), round_of(lead=0, a=8 * sign, c=-8 * sign)
    plain, undone = after(kept), after(kept, slip, undoing(slip))
    assert undone.ranked(Roster()) == plain.ranked(Roster())
    assert undone.all_time(Roster()) == plain.all_time(Roster())
    assert undone.head_to_head("a") == plain.head_to_head("a")
