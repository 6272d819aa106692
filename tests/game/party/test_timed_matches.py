"""A timed match ends within a minute of its time, whatever people do, and ranks by the deal."""

import msgspec
import pytest

from game import party as rooms
from game.party.state import Stage
from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.reading import read_file
from tests.support.evenings import export_of
from tests.support.party import as_json, crowd

MINUTE = 60_000


def timed(people, minutes, game="doudizhu", settings=None, **plan):
    party = crowd(people, game, **({"landlord": "random"} if game == "doudizhu" else {}))
    if settings:
        party.send("ann", "configure", settings=settings)
    party.send("ann", "start_match", minutes=minutes, **plan)
    return party


def public(party):
    return as_json(rooms.room_view(party.room))["match"]


def wait_until(party, time_ms):
    party.wait((time_ms - party.now) / 1000)


def wait_for_the_podium(party):
    """Nobody moves, and no bot either. Returns how late the podium is on the screens."""
    ends_at = public(party)["ends_at"]
    while not party.table["podium_shown"] and party.now < ends_at + MINUTE:
        wait_until(party, max(party.due_at(), party.now))
    return party.now - ends_at


def verify(export):
    return list(verify_export(read_file(msgspec.json.encode(export))))


@pytest.mark.parametrize(
    ("minutes", "settings", "plan"),
    [
        (1, None, {}),
        (1, {"turn_seconds": 0, "break_seconds": 300}, {"stages": 2, "final": True}),
        (1, {"turn_seconds": 300}, {"stages": 20}),
        (45, {"turn_seconds": 0}, {"seating": "ladder"}),
    ],
)
@pytest.mark.parametrize("deserted", [False, True])
def test_it_ends_on_time_though_nobody_moves_and_every_round_counts(
    minutes, settings, plan, deserted
):
    party = timed(5, minutes, settings=settings, **plan)
    assert public(party)["ends_at"] == party.now + minutes * MINUTE
    if deserted:
        party.leave("ann", "g2", "g3", "g4", "g5")
    assert abs(wait_for_the_podium(party)) < MINUTE
    assert all(line["place"] for line in public(party)["standings"])
    assert not any(record.void for record in party.records)
    assert {record.match for record in party.records} == {1}
    verify(export_of(party))


@pytest.mark.parametrize(("minutes", "stages"), [(1, 2), (1, 20), (5, 12), (20, 20)])
@pytest.mark.parametrize("break_seconds", [15, 300])
def test_however_many_stages_overrun_the_final_is_played(minutes, stages, break_seconds):
    settings = {"turn_seconds": 300, "break_seconds": break_seconds}
    party = timed(4, minutes, settings=settings, stages=stages, final=True, scoring="skill")
    assert abs(wait_for_the_podium(party)) < MINUTE
    match = public(party)
    assert match["stage"] == match["stages"] == party.records[-1].stage
    assert "final" in match["standings"][0]
    verify(export_of(party))


def test_a_server_that_comes_back_just_before_the_end_goes_on_to_the_final():
    party = timed(6, 60, settings={"break_seconds": 300}, stages=4, final=True)
    party.now = party.since = party.now + 58 * MINUTE
    assert abs(wait_for_the_podium(party)) < MINUTE
    assert [record.stage for record in party.records[:4]] == [1, 1, 2, 2]
    assert "final" in public(party)["standings"][0]


@pytest.mark.parametrize(
    ("people", "plan", "stages"),
    [(3, {}, 1), (4, {}, 3), (3, {"final": True}, 2), (4, {"stages": 5}, 5)],
)
def test_stages_follow_from_the_length_unless_the_host_names_them(people, plan, stages):
    match = public(timed(people, 60, **plan))
    assert (match["stages"], match["minutes"], match["deals"]) == (stages, 60, None)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"deals": 2},
        {"minutes": 0},
        {"minutes": 601},
        {"minutes": 1.5},
        {"minutes": 5, "stages": 0},
        {"minutes": 5, "stages": 1, "deals": 1},
    ],
)
def test_a_match_has_minutes_or_deals(fields):
    assert crowd(3).refusal("ann", "start_match", **fields) == "bad_message"


def test_a_quick_table_keeps_dealing_while_a_slow_one_thinks():
    party = timed(20, 10, "niu", {"turn_seconds": 300, "break_seconds": 10})
    ends_at = public(party)["ends_at"]
    for _ in range(59):
        party.finish_round(1)
        party.wait(10)
    assert (party.at.in_play, party.now) == (True, ends_at - 10_000)
    assert [table["played"] for table in public(party)["tables"]] == [59, 2]
    assert abs(wait_for_the_podium(party)) < MINUTE

    export = as_json(export_of(party))
    verify(export)
    export["matches"][0]["standings"][0]["average"] += 1
    with pytest.raises(Flaw, match="standings of match 1"):
        verify(export)


def test_the_last_deal_is_called_its_turns_are_short_and_none_follows_it():
    party = timed(3, 10, settings={"turn_seconds": 300})
    ends_at = public(party)["ends_at"]
    wait_until(party, ends_at - 2 * MINUTE - 1)
    assert not party.table["match"]["last_deal"]
    party.wait(0.001)
    assert (party.table["match"]["last_deal"], party.table["notices"][-1]["type"]) == (
        True,
        "last_deal",
    )
    assert party.table["round"]["deadline"] == party.now + 20_000
    party.finish_round()
    assert party.refusal("ann", "deal") == "not_allowed"
    assert abs(wait_for_the_podium(party)) < MINUTE
    assert len(party.records) == 1


def test_a_table_that_is_between_deals_at_the_call_gets_its_last_one():
    party = timed(3, 4, settings={"break_seconds": 60, "turn_seconds": 300})
    party.wait(100)
    party.finish_round()
    party.wait(60)
    party.finish_round()
    party.wait(46)
    assert (party.at.deals, party.at.in_play, party.table["match"]["last_deal"]) == (3, True, True)


@pytest.mark.parametrize("interruption", ["pause", "restart"])
def test_a_last_deal_that_is_called_does_not_get_a_whole_break_again(interruption):
    party = timed(3, 20, settings={"break_seconds": 300})
    party.finish_round()
    party.now = public(party)["ends_at"] - 10_000
    party.apply(rooms.RestartClock())
    party.wait(0)
    assert party.table["match"]["last_deal"]
    assert not party.at.in_play
    if interruption == "pause":
        party.send("ann", "pause", on=True)
        party.send("ann", "pause", on=False)
    else:
        party.apply(rooms.RestartClock())
    assert wait_for_the_podium(party) < MINUTE
    assert len(party.records) == 2


def test_easy_bots_play_out_a_round_that_overruns_and_its_loser_pays():
    party = timed(3, 1)
    for _ in range(6):
        party.wait(15)
        party.next_move()
    party.wait(5)
    assert (party.at.time_is_up, party.table["notices"][-1]["type"]) == (True, "time_up")
    while party.at.in_play:
        (turn,) = rooms.bot_turns(party.room)
        assert turn.level == "easy"
        party.apply(rooms.BotMove(turn.step, party.at.rulebook.choose(turn.sight, 0, turn.level)))
    assert abs(wait_for_the_podium(party)) < MINUTE
    (record,) = party.records
    lines = {line["member"]: line["points"] for line in public(party)["standings"]}
    assert lines == {player.member: player.points for player in record.players}
    assert min(lines.values()) < 0
    verify(export_of(party))


def test_a_pause_moves_the_end_and_a_restart_keeps_it():
    party = timed(4, 10, stages=2)
    ends_at = public(party)["ends_at"]
    party.wait(60)
    party.send("ann", "pause", on=True)
    assert public(party)["paused_at"] == party.now
    party.wait(3600)
    party.room, party.since = rooms.load_room(rooms.dump_room(party.room)), party.now
    party.send("ann", "pause", on=False)
    party.wait(60)
    match = public(party)
    assert (match["ends_at"], match["paused_at"]) == (ends_at + 60 * MINUTE, None)
    assert (match["stage"], party.table["match"]["last_deal"]) == (1, False)
    assert abs(wait_for_the_podium(party)) < MINUTE


def test_a_server_that_comes_back_after_the_end_deals_no_more():
    party = timed(6, 10, stages=2)
    party.finish_round(1)
    party.now = party.since = party.now + 20 * MINUTE
    party.wait(20)
    assert (public(party)["state"], len(party.records)) == ("over", 2)


def test_a_clock_that_is_set_back_leaves_the_time_that_was_left():
    party = crowd(3)
    party.send("ann", "start_match", minutes=10, scoring="skill")
    party.now = party.since = party.now - 15 * MINUTE
    party.wait(0)
    assert public(party)["ends_at"] == party.now + 10 * MINUTE
    while party.at.phase == "bidding":
        party.next_move()
    assert abs(wait_for_the_podium(party)) < MINUTE  # though the critic never answers
    assert party.room.unjudged


@pytest.mark.parametrize("finishes", [True, False])
def test_the_time_runs_while_a_match_waits_for_rounds_in_play(finishes):
    party = crowd(3, landlord="random")
    party.deal()
    party.send("ann", "start_match", minutes=1)
    ends_at = party.now + MINUTE
    party.wait(10)
    if finishes:
        party.finish_round()
        party.wait(10)
        assert (isinstance(party.room.mode, Stage), public(party)["ends_at"]) == (True, ends_at)
    else:
        party.wait(50)
        assert (public(party), party.table["notices"][-1]["type"]) == (None, "end_match")
