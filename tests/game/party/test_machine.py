"""What holds in every state of a room, whoever sends whatever."""

from collections import Counter
from contextlib import suppress

import msgspec
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game import party as rooms
from game.party.commands import BY_NAME
from game.party.commands.base import AboutMember
from game.party.people.avatars import AVATARS
from game.party.people.browsers import request_code
from game.party.people.presence import GONE_AFTER_MS, REAL_TABLE_RESTS_MS, RELOAD_MS
from game.party.state import FreePlay, RealTable
from game.records.export_checking import verify_export
from game.records.reading import read_file
from game.records.tally import Summary, Tally
from game.refusal import Refusal
from tests.support.evenings import export_of
from tests.support.party import PRESETS, preset_rules
from tests.support.random_party import COMMANDS, GUESTS, MOVES, OPENINGS, RandomParty

CHOSEN_FIELDS = {"sit": "table", "close_table": "table"} | dict.fromkeys(
    ("remove", "hand_over", "readmit", "watch_hand"), "member"
)

pytestmark = pytest.mark.slow


def attempts(party, guest, kind):
    """Every sensible way to send a command."""
    room, you = party.room, party.you(guest)
    shown = room.tables[party.views.viewer(guest).table]
    plain = {
        "name": "Unused",
        "member": None,
        "table": None,
        "on": True,
        "real_cards": False,
        "avatar": min(set(range(AVATARS)) - {member.avatar for member in room.members}),
        "scoring": "points",
    }
    fields = party.fields_for(guest, kind) | plain
    if kind == "play":
        return [{"cards": [card]} for card in you["hand"]]
    if shape := shown.rulebook.moves.get(kind):
        return [{"choice": choice} for choice in shape.choices] or [{}]
    if kind in ("approve_seat", "refuse_seat"):
        return [{"request": ask.id, "code": request_code(ask)} for ask in room.requests] or [fields]
    if kind == "share_hand":
        return [fields | {"member": watch.watcher} for watch in room.shared_hands] or [fields]
    if kind == "score_round":
        return [{"points": dict(zip(shown.seats, (1, -1), strict=False))}]
    if kind == "add_table":
        return [fields | {"real_cards": False}]
    if kind == "watch_hand":
        return [{"member": member.id} for member in room.seated_at(shown)]
    if kind == "ready":
        return [{"on": True}, {"on": False}]
    if kind == "combinations":
        return [{}]
    if kind in ("close_table", "feature_table", "sit"):
        return [fields | {"table": number} for number in room.tables]
    if kind in BY_NAME and issubclass(BY_NAME[kind], AboutMember):
        return [fields | {"member": member.id} for member in room.members]
    return [fields]


def assert_actions_agree(party, guest):
    party.wait(RELOAD_MS / 1000)  # until then, views may not yet show that someone has gone
    listed = party.actions(guest)
    for kind in [name for name in COMMANDS if BY_NAME[name].listed] + MOVES:
        if kind == "seat_everyone" and guest in party.away:
            continue  # by sending it, a host who was away would be here, and might need a seat
        answers = [(one, party.refusal(guest, kind, **one)) for one in attempts(party, guest, kind)]
        # Cards that beat nothing are still a play that was this seat's to try.
        accepted = [one for one, code in answers if code in (None, "illegal_play")]
        assert bool(accepted) == (kind in listed), (kind, answers)
        if field := listed.get(kind) and CHOSEN_FIELDS.get(kind):
            assert [one[field] for one in accepted] == listed[kind]
        if kind in MOVES and listed.get(kind):
            assert sorted(one["choice"] for one in accepted) == sorted(listed[kind])


def assert_cards_are_conserved(party, table):
    round_, game, public = table.round, table.rulebook, party.view_of(table.number)["round"]
    cards = Counter(card for seat in round_.seats for card in game.dealt(round_.state, seat))
    cards.update(public.get("bottom") or ())
    assert cards <= Counter(game.deck(round_.rules))
    played = Counter(card for move in round_.moves if move.type == "play" for card in move.cards)
    held = Counter(
        card for seat in round_.seats for card in game.private(round_.state, seat, False).hand
    )
    assert sum(player["count"] for player in public["players"]) + played.total() == cards.total()
    assert held + played == cards if table.game == "doudizhu" else held <= cards


class WatchedParty(RandomParty):
    """Checks every single change for who could have caused it."""

    def apply(self, command, guest=None):
        before, ended = self.room, len(self.records)
        here = {member.id for member in before.members if member.presence == "here"}
        super().apply(command, guest)
        by_host = guest is not None and guest == before.member_by_id(before.host).guest
        sender, kind = before.member_for(guest), getattr(command, "type", None)
        records = self.records[ended:]
        for table in self.room.tables.values():
            earlier = before.tables.get(table.number)
            dealt_again = any(record.table == table.number and record.void for record in records)
            in_match = before.running_match or self.room.running_match
            if (
                earlier
                and table.deals > earlier.deals
                and not (dealt_again or in_match or isinstance(table, RealTable))
            ):
                wanted = here.intersection(earlier.ready) or (sender and kind == "ready")
                assert (by_host and kind == "deal") or (
                    wanted and isinstance(before.mode, FreePlay)
                )
        if not (by_host and kind in ("set_score", "adjust_score", "reset_scores")):
            players = [one for record in records for one in record.players]
            for member in self.room.members:
                won = sum(one.points for one in players if one.member == member.id)
                assert member.score == getattr(before.member_by_id(member.id), "score", 0) + won


class RoomMachine(RuleBasedStateMachine):
    def __init__(self, game, preset, tables):
        super().__init__()
        self.opening, self.tables = (game, preset), tables
        self.steps, self.latest_steps = set(), set()

    @initialize(seed=st.integers(0, 2**32))
    def open(self, seed):
        self.party = WatchedParty(*self.opening, seed, self.tables)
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
        with suppress(Refusal):
            self.party.send(
                self.party.host, "configure", game=choice[0], rules=preset_rules(*choice)
            )

    @invariant()
    def actions_agree_with_what_is_accepted(self):
        party = self.party
        awaited = party.awaited(party.random.choice(list(party.room.tables)))[:1]
        for guest in (*set(awaited) & set(GUESTS), party.random.choice(GUESTS)):
            assert_actions_agree(party, guest)

    @invariant()
    def cards_are_conserved(self):
        for table in self.party.room.tables.values():
            if table.in_play:
                assert_cards_are_conserved(self.party, table)

    @invariant()
    def points_add_up_to_zero(self):
        party = self.party
        assert all(sum(one.points for one in record.players) == 0 for record in party.records)
        for table in party.room.tables.values():
            numbers = [record.number for record in party.records if record.table == table.number]
            assert numbers == list(range(1, table.deals + 1 - table.in_play))

    @invariant()
    def the_scoreboard_equals_the_records(self):
        party, tally = self.party, Tally()
        for position in range(len(party.records) + 1):
            if position:
                record = msgspec.json.encode(party.records[position - 1])
                tally.add_round(msgspec.json.decode(record, type=Summary))
            for adjustment in party.adjustments:
                if adjustment.after_round == position:
                    tally.adjust(adjustment)
        for member in party.room.members:
            assert member.score == tally.score_of(member.id)

    @invariant()
    def everyone_has_one_place_and_the_room_a_host(self):
        room = self.party.room
        placed = [one for table in room.tables.values() for one in (*table.seats, *table.queue)]
        guests = [member.guest for member in room.members if member.guest]
        ids = [member.id for member in room.members]
        for values in (placed, guests, ids):
            assert len(set(values)) == len(values)
        assert set(placed) <= {member.id for member in room.members if member.in_room}
        for table in room.tables.values():
            assert len(table.by_seat()) == len(table.seats)
            assert set(table.by_seat()) <= set(range(table.seat_count))
        assert all(set(table.ready) <= set(table.seats) for table in room.dealt_tables)
        avatars = [
            (one.bot, one.avatar) for one in room.members if one.presence in ("here", "away")
        ]
        assert len(set(avatars)) == len(avatars)
        assert room.member_by_id(room.host).guest in guests
        assert room.member_by_id(room.host).in_room
        assert room.member_by_id(room.opener).guest in guests

    @invariant()
    def a_step_never_comes_back_at_any_table(self):
        steps = {table.step for table in self.party.room.tables.values()}
        assert len(steps) == len(self.party.room.tables)
        assert self.steps.isdisjoint(steps - self.latest_steps)
        self.steps |= steps
        self.latest_steps = steps

    @invariant()
    def no_wait_outlasts_a_clock_that_was_set_back(self):
        due = self.party.due_at()
        has_real_cards = len(self.party.room.dealt_tables) < len(self.party.room.tables)
        assert due is None or due <= self.party.now + max(
            GONE_AFTER_MS, REAL_TABLE_RESTS_MS * has_real_cards
        )

    def teardown(self):
        if party := getattr(self, "party", None):
            export = read_file(msgspec.json.encode(export_of(party)))
            assert len(list(verify_export(export))) == len(party.records)

    @invariant()
    def every_state_survives_being_stored_and_none_is_changed_later(self):
        assert rooms.dump_room(self.previous) == self.stored
        room = self.party.room
        self.stored = rooms.dump_room(room)
        assert rooms.load_room(self.stored) == room
        assert rooms.load_room(self.stored, known=self.previous) == room
        assert rooms.load_room(rooms.dump_room(room, self.previous), known=self.previous) == room
        self.previous = room


@pytest.mark.parametrize(("game", "preset", "tables"), OPENINGS)
def test_the_room_keeps_its_invariants(game, preset, tables):
    run_state_machine_as_test(
        lambda: RoomMachine(game, preset, tables),
        settings=settings(
            derandomize=True,
            database=None,
            deadline=None,
            max_examples=5,
            stateful_step_count=25,
            phases=[Phase.generate],  # shrinking a seeded party takes minutes and gains nothing
        ),
    )
