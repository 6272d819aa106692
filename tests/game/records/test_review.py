from random import Random

import pytest
from msgspec.structs import replace

from game import party as rooms
from game import thinking
from game.records import rerun
from game.records.format import Record, RecordedPlayer
from game.records.review import review
from game.replay import play_move
from game.shuffle import commitment_to
from tests.support.bot_positions import sight_of
from tests.support.party import Party
from tests.support.rounds import Round


def record_of(game, seed, careless_seat, **rules):
    """That seat does what a clock would, and the others what the bot would."""
    round_, moves = Round(game, seed, seats=range(rules.get("players", 3)), **rules), []
    while round_.waiting_for:
        seat = round_.waiting_for[0]
        if seat == careless_seat:
            move = round_.game.timeout_move(round_.state, seat)
        else:
            move = round_.game.choose(sight_of(round_), 0)
        round_.state, recorded = play_move(round_.game, round_.state, move)
        moves.append(recorded)
    secret = seed.to_bytes(32)
    return Record(
        format=1,
        room="ABCD",
        number=1,
        ended=0,
        game=game,
        rules=round_.rules,
        void=False,
        commitment=commitment_to(secret),
        secret=secret.hex(),
        cuts=(),
        carried={},
        players=tuple(RecordedPlayer(seat, f"m{seat}", "Lin", (), 0) for seat in round_.seats),
        moves=tuple(moves),
    )


def costly(record, seat):
    return [judgement for judgement in review(record, seat) if judgement.costly]


def test_a_careless_seat_has_costly_moves_and_the_bots_own_play_has_none():
    record = record_of("doudizhu", 2, careless_seat=0, landlord="random")
    assert len(costly(record, 0)) >= 2
    assert all(each.cost == 0 and each.made == each.best[0] for each in review(record, 1))


def test_the_clocks_moves_are_judged_but_not_held_against_a_person():
    record = record_of("doudizhu", 2, careless_seat=0, landlord="random")
    moves = tuple(replace(move, by="clock") if move.seat == 0 else move for move in record.moves)
    judgements = review(replace(record, moves=moves), 0)
    assert any(each.cost > 0.3 for each in judgements)
    assert not any(each.costly for each in judgements)


def test_in_niu_every_stake_has_odds_and_staking_little_on_good_cards_is_costly():
    records = [record_of("niu", seed, careless_seat=0, banker="grab_seen") for seed in range(12)]
    for record in records:
        stakes = [
            at for at, move in enumerate(record.moves) if not move.seat and move.type != "show"
        ]
        assert [each.index for each in review(record, 0)] == stakes
    mistakes = [mistake for record in records for mistake in costly(record, 0)]
    assert {mistake.made.move.type for mistake in mistakes} == {"grab", "bet"}
    assert all(mistake.best[0].move.choice > mistake.made.move.choice for mistake in mistakes)


TABLES = [
    ("doudizhu", {"doubling": True}),
    ("doudizhu", {"landlord": "rob", "wild": True}),
    ("doudizhu", {"players": 2}),
    ("doudizhu", {"players": 4}),
    ("niu", {"banker": "grab_seen"}),
]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_the_board_says_what_a_hint_said_at_the_table_and_its_figures_follow_its_order(game, rules):
    party, hints = Party(game, people=rules.get("players", 3), **rules), {}
    party.deal()
    while not party.records or party.records[-1].void:
        guest, moves = party.awaited()[0], party.room.first_table.round.moves
        if party.you(guest)["seat"] == 0:
            hints[len(moves)] = thinking.advise(rooms.sight_of(party.room, party.member(guest).id))
        party.move(guest)

    judgements = review(party.records[-1], 0)
    assert judgements
    for each in judgements:
        hint = hints[each.index]
        assert (each.best[0].move, each.why) == (hint.move, hint.why)
        if hint.options and each.best[1].move.cards:
            assert set(each.best[1].move.cards) in map(set, hint.options[:2])
        if stated := hint.why.values.get("share"):
            assert stated == f"{each.best[0].chance:.0%}"
        ranked = each.best if each.made in each.best else [*each.best, each.made]
        assert [one.points for one in ranked] == sorted(
            (one.points for one in ranked), reverse=True
        )
        if hint.options:
            chances = [one.chance for one in ranked]
            assert chances == sorted(chances, reverse=True)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{}, {"wild": True}])
def test_other_hidden_cards_change_no_judgement(rules, monkeypatch):
    record = record_of("doudizhu", 3, careless_seat=0, landlord="random", **rules)
    honest, steps = review(record, 0), rerun.Rerun.steps

    def steps_with_swaps(self):
        for state, move in steps(self):
            hidden = [*state.hands[1], *state.hands[2]]
            Random(0).shuffle(hidden)
            count = len(state.hands[1])
            hands = state.hands | {1: tuple(hidden[:count]), 2: tuple(hidden[count:])}
            yield replace(state, hands=hands), move

    monkeypatch.setattr(rerun.Rerun, "steps", steps_with_swaps)
    assert len(honest) > 2
    assert review(record, 0) == honest
