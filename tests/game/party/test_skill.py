"""A match that is ranked by skill. The figures are made up here: the critic has its own tests."""

import msgspec
import pytest

from game import party as rooms
from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.reading import read_file
from tests.support.evenings import export_of
from tests.support.party import crowd, judged


def skill_match(people=3, **plan):
    party = crowd(people, landlord="random")
    party.send("ann", "start_match", **{"stages": 1, "deals": 1, "scoring": "skill", **plan})
    return party


def lines(standings, *fields):
    return [tuple(line.get(each) for each in fields) for line in msgspec.to_builtins(standings)]


def standings(party, *fields):
    return lines(party.roster["match"]["standings"], *fields)


def verify(export):
    return list(verify_export(read_file(msgspec.json.encode(export))))


def reload(party):
    party.room = rooms.load_room(rooms.dump_room(party.room))
    party.since = party.now


def test_the_match_goes_by_skill_and_the_evening_by_the_points_really_won():
    party = skill_match(deals=3)
    for _ in range(3):
        party.finish_round()
        assert "figures" not in party.table["round"]["players"][0]
        party.judge_all()
        shown = {one["member"]: one["figures"]["skill"] for one in party.table["round"]["players"]}
        assert shown == {"m1": -1.1, "m2": -0.1, "m3": 0.9}
        party.wait(15)
        assert not party.at.in_play or "figures" not in party.table["round"]["players"][0]

    assert standings(party, "member", "place", "points") == [
        ("m3", 1, 2.7),
        ("m2", 2, -0.3),
        ("m1", 3, -3.3),
    ]
    scores = {member.id: member.score for member in party.room.members}
    assert dict(standings(party, "member", "won")) == scores
    assert party.you("ann")["match"]["behind"] == 3
    assert [record.critic for record in verify(export_of(party))] == [7] * 3


def test_figures_that_are_sent_twice_count_once():
    party = skill_match()
    party.finish_round()
    command = judged(party.records[0])
    party.apply(command)
    assert party.attempt(None, command).room is party.room


def test_the_final_is_seated_and_decided_by_skill():
    party = skill_match(6, stages=2, final=True)
    for _ in range(2):
        party.finish_round(1)
        party.finish_round(2)
        party.wait(1)
        party.judge_all()
        party.wait(20)
    assert standings(party, "member", "final")[:4] == [
        ("m6", 3.9),
        ("m5", 2.9),
        ("m4", 1.9),
        ("m3", None),
    ]
    verify(export_of(party))


def test_with_no_critic_a_match_plays_to_its_end_and_gets_its_figures_however_late():
    party = skill_match(stages=2, deals=2, final=True)
    party.play_match()
    assert (len(party.records), party.table["podium"]) == (4, True)
    verify(export_of(party))
    party.send("ann", "reset_scores")
    party.send("ann", "start_match", stages=1, deals=1, scoring="skill")
    reload(party)

    party.judge_all()
    assert lines(party.matches[0].standings, "member", "place", "points", "final") == [
        ("m3", 1, 3.6, 1.8),
        ("m2", 2, -0.4, -0.2),
        ("m1", 3, -4.4, -2.2),
    ]
    assert standings(party, "points") == [(0,)] * 3
    assert party.room.unjudged == party.room.unsettled == ()
    verify(export_of(party))


def test_after_a_restart_the_podium_waits_a_moment_for_the_last_figures():
    party = skill_match()
    party.finish_round()
    party.now += 3_600_000
    reload(party)
    party.wait(4)
    assert not party.matches
    party.judge_all()
    party.wait(0)
    assert lines(party.matches[0].standings, "points") == [(0.9,), (-0.1,), (-1.1,)]


def test_no_figures_are_due_for_a_round_in_play_a_void_one_or_one_after_the_match():
    party = skill_match(deals=2)
    party.next_move()
    party.send("ann", "void")
    party.wait(15)
    party.send("ann", "end_match")
    assert party.at.in_play
    party.finish_round()
    assert (len(party.records), party.room.unjudged) == (2, ())


@pytest.mark.parametrize(
    ("tamper", "flaw"),
    [
        (lambda record: record["players"][0].update(skill=5.0), "standings of match 1"),
        (lambda record: record["players"][0].update(par=5.0), "pars do not add up"),
        (lambda record: record["players"][0].pop("skill"), "or none"),
        (lambda record: record.pop("critic"), "or none"),
        (lambda record: (record.pop("match"), record.pop("stage")), "does not count"),
    ],
)
def test_verify_checks_the_sums(tamper, flaw):
    party = skill_match()
    party.finish_round()
    party.judge_all()
    party.wait(0)
    export = export_of(party)
    tamper(export["rounds"][0])
    with pytest.raises(Flaw) as caught:
        verify(export)
    assert flaw in caught.value.message()


@pytest.mark.parametrize(("scoring", "has_hints"), [("points", True), ("skill", False)])
def test_a_match_of_skill_has_no_hints_and_in_any_match_auto_play_is_easy(scoring, has_hints):
    party = skill_match(scoring=scoring)
    (guest,) = party.awaited()
    assert ("hint" in party.actions(guest)) == has_hints
    assert party.refusal(guest, "hint") == (None if has_hints else "not_allowed")
    party.send(guest, "auto", on=True)
    assert [turn.level for turn in rooms.bot_turns(party.room)] == ["easy"]

    party.send("ann", "end_match")
    assert [turn.level for turn in rooms.bot_turns(party.room)] == ["strong"]


@pytest.mark.parametrize(("game", "rules"), [("niu", {}), ("doudizhu", {"shuffle": "clumped"})])
def test_skill_is_refused_where_the_critic_is_not_good_enough(game, rules):
    plan = {"stages": 1, "deals": 1, "scoring": "skill"}
    party = crowd(3, game, **rules)
    assert not party.roster["tables"][0]["measures_skill"]
    assert party.refusal("ann", "start_match", **plan) == "not_allowed"

    waiting = crowd(3)
    waiting.deal()
    waiting.send("ann", "start_match", **plan)
    waiting.send("ann", "void")
    assert waiting.refusal("ann", "configure", game=game, rules=rules) == "not_allowed"
    assert waiting.refusal("ann", "configure", rules={"cap": 16}) is None
