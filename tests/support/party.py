"""A room with no server round it. A guest's id is their name in lower case."""

import json
import random

import msgspec

from game import party as rooms
from game.catalog import GAMES
from game.refusal import Refusal

NAMES = ["ann", "bob", "cai", "dee", "eli", "fay"]
PRESETS = [(name, preset.key) for name, game in GAMES.items() for preset in game.presets]


def preset_rules(game, key):
    return next(preset.rules for preset in GAMES[game].presets if preset.key == key)


def as_json(value):
    return json.loads(msgspec.json.encode(value))


class Party:
    """Ann is the host. Everyone is online until they `leave`."""

    def __init__(self, game="doudizhu", people=3, seed=0, **rules):
        self.random = random.Random(seed)
        self.now = self.since = 1_000_000
        self.away = {}
        self.records = []
        self.adjustments = []
        moment = rooms.Moment(self.now, self.random.randbytes(32))
        self.room = rooms.open_room("K7M4QX", game, "ann", "Ann", moment, rules)
        for guest in NAMES[1:people]:
            self.sit(guest)

    @property
    def presence(self):
        people = [member for member in self.room.members if not member.bot]
        online = frozenset(member.id for member in people if member.guest not in self.away)
        # The server did not see anyone leave before it started.
        left = {member.id: self.away[member.guest] for member in people if member.id not in online}
        left_at = {member: at for member, at in left.items() if at >= self.since}
        return rooms.Presence(online, self.since, left_at)

    @property
    def table(self):
        return as_json(rooms.table_view(self.room))

    def you(self, guest):
        return as_json(rooms.you_view(self.room, guest))

    def actions(self, guest):
        return {action["type"]: action.get("choices") for action in self.you(guest)["actions"]}

    def member(self, guest):
        return self.room.member_for(guest)

    def seats(self):
        return {seat: member.guest or member.name for seat, member in self.room.seated().items()}

    def queue(self):
        return [self.room.member_by_id(waiter).guest for waiter in self.room.queue]

    def awaited(self):
        """The guests who must move."""
        seats = self.seats()
        return [seats[seat] for seat in self.table["round"]["waiting_for"]]

    def attempt(self, guest, command):
        """The change that a command would make, without making it."""
        moment = rooms.Moment(self.now, self.random.randbytes(32), self.presence)
        return rooms.apply(self.room, guest, command, moment)

    def apply(self, command, guest=None):
        change = self.attempt(guest, command)
        self.room = change.room
        self.records += change.records
        self.adjustments += change.adjustments

    def read(self, kind, /, **fields):
        message = {"type": kind, "id": "c", "step": self.room.step} | fields
        _, command = rooms.read_command(json.dumps(message))
        if isinstance(command, Refusal):
            raise command
        return command

    def send(self, guest, kind, **fields):
        self.apply(self.read(kind, **fields), guest)

    def refusal(self, guest, kind, **fields):
        """The code that the command would be refused with, or None."""
        try:
            self.attempt(guest, self.read(kind, **fields))
        except Refusal as refusal:
            return refusal.code
        return None

    def sit(self, guest):
        self.send(guest, "sit", name=guest.title())

    def deal(self):
        self.send(self.room.member_by_id(self.room.host).guest, "deal")

    def leave(self, *guests):
        self.away |= dict.fromkeys(guests, self.now)
        self.wait(0)

    def come_back(self, *guests):
        for guest in guests:
            del self.away[guest]
        self.wait(0)

    def wait(self, seconds):
        """Let time pass, with every tick that the server would send."""
        end = self.now + int(seconds * 1000)
        while (due := rooms.due_at(self.room, self.presence)) is not None and due <= end:
            self.now, version = max(self.now, due), self.room.version
            self.apply(rooms.Tick())
            assert self.room.version > version, "a tick was due and did nothing"
        self.now = end

    def move(self, guest):
        """Any legal move: a random choice, or a single card if one will do."""
        actions = self.actions(guest)
        for kind in ("bid", "rob", "double", "grab", "bet"):
            if kind in actions:
                return self.send(guest, kind, choice=self.random.choice(actions[kind]))
        if "play" not in actions:
            return self.send(guest, "show")
        for card in self.you(guest)["hand"]:
            if not self.refusal(guest, "play", cards=[card]):
                return self.send(guest, "play", cards=[card])
        return self.send(guest, "pass")

    def next_move(self):
        if turns := rooms.bot_turns(self.room):
            self.apply(rooms.BotMove(turns[0].step, turns[0].fallback))
        else:
            self.move(self.random.choice(self.awaited()))

    def finish_round(self):
        while self.room.in_play:
            self.next_move()

    def play_round(self):
        self.deal()
        self.finish_round()
