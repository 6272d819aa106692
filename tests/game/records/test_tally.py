import msgspec
import pytest
from msgspec.structs import replace

from game.interface import Feat
from game.records.format import Adjustment
from game.records.tally import MOST_CHART_POINTS, Result, Roster, Summary, Tally
from tests.support.random_party import RandomParty

NAMES = {"a": "Ann", "b": "Bob", "c": "Cai"}


def round_of(number, lead=None, void=False, feats=None, game="niu", **points):
    players = tuple(
        Result(seat, member, member.upper(), each, feat=(feats or {}).get(member))
        for seat, (member, each) in enumerate(points.items())
    )
    return Summary(number, 0, game, void, players, lead)


def standings_after(*events, names=NAMES, removed=()):
    tally = Tally()
    for event in events:
        (tally.add_round if isinstance(event, Summary) else tally.adjust)(event)
    return tally.standings(Roster(names, removed))


def column(standings, field):
    return {player["member"]: player[field] for player in standings["players"]}


def test_points_wins_and_leads_add_up_and_a_void_round_counts_for_nothing():
    standings = standings_after(
        round_of(1, lead=0, a=4, b=-2, c=-2),
        round_of(2, void=True, a=0, b=0, c=0),
        round_of(3, lead=0, a=-2, b=1, c=1),
    )
    assert column(standings, "score") == {"a": 2, "b": -1, "c": -1}
    assert column(standings, "place") == {"a": 1, "b": 2, "c": 2}
    assert column(standings, "wins") == {"a": 1, "b": 1, "c": 1}
    assert column(standings, "leads") == {"a": 2, "b": 0, "c": 0}
    assert (standings["rounds"], standings["chart"]["rounds"]) == (2, [0, 1, 2])
    assert column(standings, "line")["a"] == [0, 4, 2]


def test_a_best_hand_is_kept_for_each_game():
    standings = standings_after(
        round_of(1, feats={"a": Feat("niu9", 9)}, a=1, b=-1),
        round_of(2, feats={"a": Feat("niu2", 2)}, a=1, b=-1),
        round_of(3, feats={"a": Feat("pair", 200)}, game="doudizhu", a=1, b=-1),
    )
    assert column(standings, "best")["a"] == [
        {"game": "niu", "kind": "niu9", "round": 1, "table": 1},
        {"game": "doudizhu", "kind": "pair", "round": 3, "table": 1},
    ]


def test_a_corrected_score_shows_in_the_chart_and_later_rounds_add_to_it():
    correction = Adjustment("set_score", 0, 1, "Ann", "b", "Bob", previous=-1, score=10)
    standings = standings_after(round_of(1, a=1, b=-1), correction, round_of(2, a=2, b=-2))
    assert column(standings, "line") == {"b": [0, 10, 8], "a": [0, 1, 3]}


def test_starting_afresh_forgets_all_before_it():
    reset = Adjustment("reset_scores", 0, 1, "Ann")
    standings = standings_after(round_of(1, lead=0, a=5, c=-5), reset, round_of(2, a=-1, b=1))
    assert column(standings, "line") == {"b": [0, 1], "a": [0, -1]}
    assert column(standings, "leads") == {"b": 0, "a": 0}
    assert standings["chart"]["rounds"] == [0, 1]


def test_a_removed_member_keeps_their_last_name_and_comes_last_with_no_place():
    standings = standings_after(round_of(1, a=3, b=-3), names={"b": "Bobby"}, removed={"a"})
    rows = [(each["name"], each["place"], each["present"]) for each in standings["players"]]
    assert rows == [("Bobby", 1, True), ("A", None, False)]


def test_a_round_that_is_taken_back_leaves_the_chart_though_other_tables_have_played_since():
    first, other = round_of(1, a=1, b=-1), replace(round_of(1, c=2, d=-2), table=2)
    slip = replace(round_of(2, a=8, b=-8), real_cards=True)
    undoing = replace(round_of(3, a=-8, b=8), real_cards=True, undoes=2)
    for later in ([], [other], [other, other]):
        undone = standings_after(first, slip, *later, undoing, first)
        assert undone == standings_after(first, *later, first)


def test_a_latecomers_line_starts_when_they_do():
    rounds = [round_of(1, a=1, b=-1), round_of(2, a=1, b=-1), round_of(3, a=-2, c=2)]
    assert column(standings_after(*rounds), "line")["c"] == [None, None, 0, 2]


def test_a_long_evenings_chart_is_thinned_evenly_and_ends_on_the_last_round():
    standings = standings_after(*(round_of(number, a=1, b=-1) for number in range(1, 1002)))
    *thinned, last = rounds = standings["chart"]["rounds"]
    assert MOST_CHART_POINTS / 2 <= len(thinned) <= MOST_CHART_POINTS
    assert (thinned, last) == (list(range(0, 1001, thinned[1])), 1001)
    assert column(standings, "line")["a"] == rounds


@pytest.mark.parametrize("seed", range(4))
def test_the_standings_always_agree_with_the_rooms_scoreboard(seed):
    party, tally = RandomParty("niu", "rotate", seed), Tally()
    for _ in range(400):
        party.step()
        for record in party.records:
            tally.add_round(msgspec.json.decode(msgspec.json.encode(record), type=Summary))
        for adjustment in party.adjustments:
            tally.adjust(adjustment)
        party.records, party.adjustments = [], []
        standings = tally.standings(Roster())
        scores, wins = column(standings, "score"), column(standings, "wins")
        for member in party.room.members:
            assert (scores.get(member.id, 0), wins.get(member.id, 0)) == (member.score, member.wins)
