"""A room with no server round it. A guest's id is their name in lower case."""

import random
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from game import party as rooms
from game.catalog import GAMES
from game.interface import Analysis, Figures
from game.party.state import Stage
from game.party.views.viewer import shown_table
from game.records.format import MatchRecord
from game.refusal import Refusal

NAMES = ["ann", "bob", "cai", "dee", "eli", "fay"]
PRESETS = [(name, preset.key) for name, game in GAMES.items() for preset in game.presets]


def preset_rules(game, key):
    return next(preset.rules for preset in GAMES[game].presets if preset.key == key)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def judged(record):
    """Each member's skill is their number less 2.1, whatever they won: m1 has -1.1, m2 -0.1."""
    figures = {}
    for one, par in zip(record.players, (0.4, -0.1, -0.3), strict=True):
        skill = round(int(one.member[1:]) - 2.1, 1)
        figures[one.seat] = Figures(par, skill, round(one.points - par - skill, 1))
    return rooms.Judged(record, Analysis(7, True, (), (), figures))


class Party:
    """Ann is the host. Everyone is online until they `leave`."""

    _viewed = None

    def __init__(self, game="doudizhu", people=3, seed=0, **rules):
        self.random = random.Random(seed)
        self.now = self.since = 1_000_000
        self.away = {}
        self.records = []
        self.adjustments = []
        self.matches = []
        moment = rooms.Moment(self.now, self.random.randbytes(32))
        self.room = rooms.open_room("K7M4QX", game, "ann", "Ann", moment, rules)
        for guest in NAMES[1:people]:
            self.sit(guest)

    @property
    def connections(self):
        people = [member for member in self.room.members if member.guest and member.in_room]
        online = frozenset(member.id for member in people if member.guest not in self.away)
        # The server did not see anyone leave before it started.
        left = {member.id: self.away[member.guest] for member in people if member.id not in online}
        left_at = {member: at for member, at in left.items() if at >= self.since}
        return rooms.Connections(online, self.since, left_at)

    @property
    def at(self):
        """The state of table 1."""
        return self.room.first_table

    @property
    def table(self):
        """The public view of table 1."""
        return self.view_of(1)

    @property
    def views(self):
        """Made from nothing for each version, so that they owe nothing to an earlier one."""
        if self._viewed is not self.room:
            self._viewed, self._views, self._yous = self.room, rooms.Views(self.room), {}
        return self._views

    def view_of(self, number):
        return as_json(self.views.table(number))

    def you(self, guest, held_to=None):
        views = self.views
        if (guest, held_to) not in self._yous:
            self._yous[guest, held_to] = as_json(views.you(views.viewer(guest, held_to)))
        return self._yous[guest, held_to]

    def actions(self, guest):
        return {action["type"]: action.get("choices") for action in self.you(guest)["actions"]}

    def member(self, guest):
        return self.room.member_for(guest)

    @property
    def roster(self):
        return as_json(rooms.roster_view(self.room))

    @property
    def host(self):
        return self.room.member_by_id(self.room.host).guest

    def guest_of(self, member_id):
        """A bot has no guest, and goes by its name."""
        member = self.room.member_by_id(member_id)
        return member.guest or member.name

    def seats(self, number=1):
        seated = self.room.tables[number].by_seat()
        return {seat: self.guest_of(member) for seat, member in seated.items()}

    def seat_of(self, guest):
        return self.you(guest)["seat"]

    def queue(self, number=1):
        return [self.guest_of(waiter) for waiter in self.room.tables[number].queue]

    def awaited(self, number=1):
        """The guests who must move."""
        seats, table = self.seats(number), self.room.tables[number]
        waiting_for = table.rulebook.waiting_for(table.round.state) if table.in_play else ()
        return [seats[seat] for seat in waiting_for]

    def attempt(self, guest, command):
        """The change that a command would make, without making it."""
        moment = rooms.Moment(self.now, self.random.randbytes(32), self.connections)
        return rooms.apply(self.room, guest, command, moment)

    def apply(self, command, guest=None):
        change = self.attempt(guest, command)
        self.room = change.room
        self.records += change.records
        self.adjustments += change.adjustments
        self.matches += change.matches
        for new in change.corrections:
            if isinstance(new, MatchRecord):
                self.matches[new.number - 1] = new
            else:
                self.records[self.records.index(self.record_of(new))] = new

    def record_of(self, named):
        """The record with the `table` and `number` that something names."""
        key = named.table, named.number
        return next(one for one in self.records if (one.table, one.number) == key)

    def read(self, kind, guest=None, /, **fields):
        """A command with the step of the table that it names, or else of its sender's."""
        shown = shown_table(self.room, self.member(guest))
        step = self.room.tables.get(fields.get("table"), shown).step
        _, command = rooms.read_command(
            msgspec.json.encode({"type": kind, "id": "c", "step": step} | fields)
        )
        if isinstance(command, Refusal):
            raise command
        return command

    def send(self, guest, kind, /, **fields):
        self.apply(self.read(kind, guest, **fields), guest)

    def refusal(self, guest, kind, /, **fields):
        """The code that the command would be refused with, or None."""
        try:
            self.attempt(guest, self.read(kind, guest, **fields))
        except Refusal as refusal:
            return refusal.code
        return None

    def sit(self, guest, **fields):
        self.send(guest, "sit", name=guest.title(), **fields)

    def approve(self, guest, by="ann"):
        """The host types the code that the asking browser shows."""
        you = self.you(guest)
        self.send(by, "approve_seat", request=you["request"], code=you["request_code"])

    def deal(self, number=1):
        self.send(self.host, "deal", table=number)

    def leave(self, *guests):
        self.away |= dict.fromkeys(guests, self.now)
        self.wait(0)

    def come_back(self, *guests):
        for guest in guests:
            del self.away[guest]
        self.wait(0)

    def due_at(self):
        due = self.next_due()
        return due and due[0]

    def next_due(self):
        schedule = rooms.Schedule()
        schedule.review(self.room, self.connections, self.now)
        return schedule.next_due(self.now)

    def wait(self, seconds):
        """Let time pass, with every tick that the server would send."""
        end = self.now + int(seconds * 1000)
        while (due := self.next_due()) and due[0] <= end:
            self.now, before = max(self.now, due[0]), self.room
            self.apply(rooms.Tick(due[1]))
            assert replace(self.room, version=before.version) != before, "a tick did nothing"
        self.now = end

    def move(self, guest):
        """Any legal move: a random choice, or a single card if one will do."""
        actions = self.actions(guest)
        for kind in ("bid", "rob", "double", "grab", "bet"):
            if kind in actions:
                return self.send(guest, kind, choice=self.random.choice(actions[kind]))
        if "play" not in actions:
            return self.show(guest)
        for card in self.you(guest)["hand"]:
            if not self.refusal(guest, "play", cards=[card]):
                return self.send(guest, "play", cards=[card])
        return self.send(guest, "pass")

    def show(self, guest):
        """Where players find their own niu, one try at it, and then "no niu"."""
        if self.room.table_of(self.member(guest).id).rules.get("find"):
            with suppress(Refusal):
                return self.send(
                    guest, "show", cards=self.random.sample(self.you(guest)["hand"], 3)
                )
        return self.send(guest, "show")

    def next_move(self, number=1):
        if turns := rooms.bot_turns(self.room, number):
            self.apply(rooms.BotMove(turns[0].step, turns[0].fallback, number))
        else:
            self.move(self.random.choice(self.awaited(number)))

    def finish_round(self, number=1):
        while self.room.tables[number].in_play:
            self.next_move(number)

    def judge_all(self):
        """Give every round that awaits its figures some made-up ones, the latest round first."""
        for due in reversed(self.room.unjudged):
            self.apply(judged(self.record_of(due)))

    def play_match(self):
        """Everyone plays as soon as it is their turn, and sits through every break."""
        while self.room.running_match:
            self.play_stage()
            self.wait(self.room.settings.break_seconds)

    def play_stage(self):
        while isinstance(self.room.mode, Stage):
            playing = [table.number for table in self.room.tables.values() if table.in_play]
            for number in playing:
                self.finish_round(number)
            self.wait(0 if playing else 1)

    def play_round(self, number=1):
        self.deal(number)
        self.finish_round(number)


def crowd(people, game="doudizhu", **rules):
    """Ann, and the guests g2, g3 and so on."""
    party = Party(game, people=1, **rules)
    for number in range(2, people + 1):
        party.sit(f"g{number}")
    return party
