"""What holds in every state of a room, whoever sends whatever."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game import party as rooms
from game.refusal import Refusal
from tests.support.party import PRESETS, preset_rules
from tests.support.random_party import COMMANDS, GUESTS, MOVES, RandomParty


def attempts(party, guest, kind):
    """Every sensible way to send a command."""
    room, fields = party.room, party.fields_for(guest, kind) | {"name": "Unused", "member": None}
    if kind == "play":
        return [{"cards": [card]} for card in party.you(guest)["hand"]]
    if shape := room.rulebook.moves.get(kind):
        return [{"choice": choice} for choice in shape.choices] or [{}]
    if kind in ("approve_seat", "refuse_seat"):
        return [{"request": ask.id} for ask in room.requests] or [fields]
    if kind in ("remove", "hand_over", "set_score", "request_seat"):
        return [fields | {"member": member.id} for member in room.members]
    return [fields]


def assert_actions_agree(party, guest):
    listed = party.actions(guest)
    for kind in COMMANDS + MOVES:
        answers = [(one, party.refusal(guest, kind, **one)) for one in attempts(party, guest, kind)]
        # Cards that beat nothing are still a play that was this seat's to try.
        accepted = [one for one, code in answers if code in (None, "illegal_play")]
        assert bool(accepted) == (kind in listed), (kind, answers)
        if kind in MOVES and listed.get(kind):
            assert sorted(one["choice"] for one in accepted) == sorted(listed[kind])


def assert_cards_are_conserved(party):
    room, round_ = party.room, party.room.round
    game, public = room.rulebook, party.table["round"]
    cards = Counter(card for seat in round_.seats for card in game.dealt(round_.state, seat))
    cards.update(public.get("bottom") or ())
    assert cards <= Counter(game.deck(round_.rules))
    played = Counter(card for move in round_.moves for card in move.cards or ())
    held = Counter(
        card for seat in round_.seats for card in game.private(round_.state, seat, False)["hand"]
    )
    assert sum(player["count"] for player in public["players"]) + played.total() == cards.total()
    assert held + played == cards if room.game == "doudizhu" else held <= cards


class RoomMachine(RuleBasedStateMachine):
    def __init__(self, game, preset):
        super().__init__()
        self.opening = (game, preset)
        self.steps = []

    @initialize(seed=st.integers(0, 2**32))
    def open(self, seed):
        self.party = RandomParty(*self.opening, seed)
        self.party.deal()
        self.previous = self.party.room
        self.stored = rooms.dump_room(self.previous)

    @rule(times=st.sampled_from([1, 4, 30]))
    def get_on(self, times):
        for _ in range(times):
            self.party.get_on()

    @rule(times=st.sampled_from([1, 5, 25]))
    def anything(self, times):
        for _ in range(times):
            self.party.step()

    @rule(kind=st.sampled_from(COMMANDS + MOVES))
    def command(self, kind):
        self.party.meddle(kind)

    @rule(choice=st.sampled_from(PRESETS))
    def change_game(self, choice):
        host = self.party.room.member_by_id(self.party.room.host).guest
        with suppress(Refusal):
            self.party.send(host, "configure", game=choice[0], rules=preset_rules(*choice))

    @invariant()
    def actions_agree_with_what_is_accepted(self):
        party = self.party
        awaited = party.awaited()[:1] if party.room.in_play else []
        for guest in (*set(awaited) & set(GUESTS), party.random.choice(GUESTS)):
            assert_actions_agree(party, guest)

    @invariant()
    def cards_are_conserved(self):
        if self.party.room.in_play:
            assert_cards_are_conserved(self.party)

    @invariant()
    def points_add_up_to_zero(self):
        party = self.party
        assert all(sum(one.points for one in record.players) == 0 for record in party.records)
        assert [record.number for record in party.records] == list(
            range(1, party.room.deals + 1 - party.room.in_play)
        )
        if not party.adjustments:
            for member in party.room.members:
                players = [one for record in party.records for one in record.players]
                assert member.score == sum(one.points for one in players if one.member == member.id)

    @invariant()
    def everyone_has_one_place_and_the_room_a_host(self):
        room = self.party.room
        seats = [member.seat for member in room.members if member.seat is not None]
        guests = [member.guest for member in room.members if not member.bot]
        for values in (seats, guests, room.queue):
            assert len(set(values)) == len(values)
        assert set(seats) <= set(range(room.player_counts[-1]))
        assert all(room.member_by_id(waiter).seat is None for waiter in room.queue)
        assert room.member_by_id(room.host).guest in set(guests) - set(room.removed)
        assert room.member_by_id(room.opener).guest in guests

    @invariant()
    def a_step_never_comes_back(self):
        if self.steps[-1:] != [step := self.party.room.step]:
            assert step not in self.steps
            self.steps.append(step)

    @invariant()
    def every_state_survives_being_stored_and_none_is_changed_later(self):
        assert rooms.dump_room(self.previous) == self.stored
        room = self.party.room
        self.stored = rooms.dump_room(room)
        assert rooms.load_room(self.stored) == room
        assert rooms.load_room(self.stored, known=self.previous) == room
        self.previous = room


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_room_keeps_its_invariants(game, preset):
    run_state_machine_as_test(
        lambda: RoomMachine(game, preset),
        settings=settings(
            derandomize=True, database=None, deadline=None, max_examples=5, stateful_step_count=25
        ),
    )
