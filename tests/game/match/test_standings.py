from game.match.plan import Plan
from game.match.standings import MatchTally
from game.records.format import RecordedPlayer


def standings(plan, *rounds):
    """A round is its stage, its table, and the points by seat. Names in capitals are bots'."""
    people = {name: name for *_, points in rounds for name in points if name.islower()}
    tally = MatchTally().with_entrants(people)
    for stage, table, points in rounds:
        players = [
            RecordedPlayer(seat, name, name, (), won, bot=name.isupper())
            for seat, (name, won) in enumerate(points.items())
        ]
        tally = tally.with_round(stage, table, players)
    return [(line.member, line.place, line.points) for line in tally.standings(plan)]


def test_equal_totals_go_by_deals_won_and_then_share_a_place_and_bots_take_none():
    assert standings(
        Plan(1, 2),
        (1, 1, {"a": 4, "b": 1, "X": -5}),
        (1, 1, {"a": -2, "b": 1, "X": 1}),
        (1, 2, {"c": 2, "d": -1, "e": -1}),
    ) == [("b", 1, 2), ("a", 2, 2), ("c", 2, 2), ("d", 4, -1), ("e", 4, -1)]


def test_by_places_one_wild_deal_decides_nothing():
    assert standings(
        Plan(2, 1, scoring="places"),
        (1, 1, {"a": 96, "b": -48, "c": -48}),
        (2, 1, {"a": -3, "b": 2, "c": 1}),
    ) == [("b", 1, 5), ("a", 2, 4), ("c", 3, 3)]


def test_a_bot_that_takes_over_a_seat_is_no_extra_rival():
    assert standings(
        Plan(1, 2, scoring="places"),
        (1, 1, {"a": 2, "b": -1, "c": -1}),
        (1, 1, {"a": 2, "b": -1, "X": -1}),
    )[0] == ("a", 1, 4)


def test_the_order_at_the_final_table_is_final_whatever_the_totals():
    assert standings(
        Plan(2, 1, final=True),
        (1, 1, {"a": 30, "c": -30}),
        (1, 2, {"b": 1, "d": -1}),
        (2, 1, {"a": -1, "b": 1}),
        (2, 2, {"c": -99, "d": 99}),
    ) == [("b", 1, 2), ("a", 2, 29), ("d", 3, 98), ("c", 4, -129)]
