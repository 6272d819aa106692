"""A seeded party in which anybody sends any command at any time."""

from contextlib import suppress

from game import party as rooms
from game.catalog import GAMES
from game.party.commands import BY_NAME
from game.party.people.browsers import request_code
from game.refusal import Refusal
from game.shuffle import commitment_to
from tests.support.party import NAMES, PRESETS, Party, preset_rules

GUESTS = [*NAMES, "gus", "hal", "zed"]
MOVES = sorted({name for game in GAMES.values() for name in game.moves})
COMMANDS = [name for name in BY_NAME if name not in ("ping", "subscribe")]
# Further rules that these presets are played with here.
MIXED_IN = {
    ("doudizhu", "happy"): {"super_doubling": True, "concede": True},
    ("doudizhu", "two_wilds"): {"shuffle": "clumped", "kickers": "loose"},
    ("doudizhu", "four"): {"concede": True},
    ("niu", "party"): {"more_specials": True},
    ("niu", "full_ngau"): {"find": True, "jokers": True},
}
COVERED_BY_THOSE = ("no_shuffle", "all_specials", "ngau", "find")
# Every rule at one table, and each game at several.
OPENINGS = [
    *((game, preset, 1) for game, preset in PRESETS if preset not in COVERED_BY_THOSE),
    *((game, None, 3) for game in GAMES),
]
HOUR_MS = 3_600_000


class RandomParty(Party):
    """It starts with `tables` tables, the second of the other game, and opens no more than that."""

    def __init__(self, game, preset, seed, tables=1):
        rules = preset_rules(game, preset) if preset else {}
        rules = rules | MIXED_IN.get((game, preset), {})
        self.shared = {}
        super().__init__(game, people=4 if tables == 1 else 3, seed=seed, **rules)
        self.most_tables = tables
        if tables > 1:
            self.send("ann", "add_table", game=next(other for other in GAMES if other != game))
            for guest in GUESTS[3:6]:
                self.sit(guest, table=2)

    def apply(self, command, guest=None):
        """Keeps its own note of whose hand each member was last allowed to see."""
        super().apply(command, guest)
        if getattr(command, "type", None) == "share_hand":
            self.shared[command.member] = self.member(guest).id if command.on else None

    def fields_for(self, guest, kind):
        """Well-formed fields for a command, right or wrong."""
        pick, room = self.random.choice, self.room
        member = pick(room.members).id
        you, number = self.you(guest), pick([None, *room.tables])
        shown = room.tables[self.views.viewer(guest).table]
        if kind == "share_hand" and room.shared_hands:
            member = pick(room.shared_hands).watcher
        rarely_on = kind in ("pause", "lock", "auto", "podium")
        asks = [(ask.id, request_code(ask)) for ask in room.requests]
        request, code = pick(asks or [("r0", "0000")])
        return {
            "name": guest.title() + pick(["", "!"]),
            "member": None if kind == "auto" and pick([True, False]) else member,
            "on": self.random.random() < (0.2 if rarely_on else 0.7),
            "commitment": commitment_to(shown.next_secret),
            "entropy": self.random.randbytes(16).hex(),
            "emote": "heart",
            "request": request,
            "code": code,
            "score": self.random.randint(-9, 9),
            "by": self.random.randint(-9, 9),
            "title": pick(["", "Reunion"]),
            "text": "Hello",
            "pin": "1234",
            "avatar": self.random.randrange(240),
            "seconds": pick([None, 0, 20]),
            "stages": pick([1, 2]),
            **pick([{"deals": 1}, {"deals": 2}, {"minutes": 1}, {"minutes": 3, "stages": None}]),
            "scoring": pick(["points", "places", "skill"]),
            "seating": pick(["mixed", "ladder"]),
            "real_cards": self.most_tables > 1 and self.random.random() < 0.2,
            "points": dict(zip(room.tables.get(number, shown).seats, (3, -3), strict=False)),
            "table": number,
            "game": pick(list(GAMES)) if kind == "add_table" else None,
            "settings": {
                "rotation": pick(["off", "loser", "in_turn"]),
                "turn_seconds": pick([0, 9]),
            },
            "choice": pick({"rob": [True, False], "double": [True, False, 4]}.get(kind, [1, 2, 3])),
            "cards": self.random.sample(you["hand"], min(len(you["hand"]), pick([0, 1, 1, 2, 3]))),
        }

    def meddle(self, kind=None):
        """Somebody tries some command."""
        kind = kind or self.random.choice(COMMANDS + MOVES)
        guest = self.random.choice([*GUESTS, *[self.host] * 3])
        if kind == "share_hand" and self.room.shared_hands:
            guest = self.guest_of(self.random.choice(self.room.shared_hands).player)
        if kind == "start_match" and self.most_tables == 1 and self.at.queue:
            return
        if kind == "remove" and len(self.room.removed) >= 2:
            return
        if kind in ("add_table", "seat_everyone") and len(self.room.tables) >= self.most_tables:
            return
        with suppress(Refusal):
            self.send(guest, kind, **self.fields_for(guest, kind))

    def watch(self):
        """Someone asks to see a hand, and its owner mostly agrees."""
        guest, player = self.random.choice(GUESTS), self.random.choice(self.room.members)
        with suppress(Refusal):
            self.send(guest, "watch_hand", member=player.id)
            self.send(player.guest, "share_hand", member=self.member(guest).id, on=True)

    def predict(self):
        """Someone calls the winner at some table, having joined the audience if need be."""
        guest, number = self.random.choice(GUESTS), self.random.choice(list(self.room.tables))
        with suppress(Refusal):
            self.send(guest, "join_audience", name=guest.title())
        for action in self.you(guest, number)["actions"]:
            if action["type"] == "predict":
                choice = self.random.choice(action["choices"])
                self.send(guest, "predict", choice=choice, table=number)

    def come_or_go(self):
        guest = self.random.choice(GUESTS)
        (self.come_back if guest in self.away else self.leave)(guest)

    def jump_clock(self):
        """As the server does, it counts absences afresh and gives each turn its time again."""
        self.now = self.since = max(self.now + self.random.choice([-8, 8]) * HOUR_MS, 1)
        self.away = dict.fromkeys(self.away, self.now)
        self.apply(rooms.RestartClock())
        self.wait(0)

    def follow_link(self):
        member, guest = self.random.choice(self.room.members), self.random.choice(GUESTS)
        link = rooms.Reopen(guest, self.room.reopenings)
        if member.guest and self.random.random() < 0.8:
            link = rooms.TransferMember(member.id, guest, member.transfers)
        with suppress(Refusal):
            self.apply(link)

    def get_on(self):
        """Do what moves the game along at some table."""
        number = self.random.choice(list(self.room.tables))
        if self.room.paused:
            self.send(self.host, "pause", on=False)
        elif self.room.tables[number].in_play:
            self.next_move(number)
        elif self.room.match_is_on:
            self.wait(15)
        elif not self.refusal(self.host, "deal", table=number):
            self.deal(number)
        else:
            self.meddle("sit")

    def step(self):
        events = {
            self.get_on: 55,
            self.meddle: 35,
            self.come_or_go: 4,
            self.follow_link: 2,
            self.watch: 3,
            self.predict: 4,
            self.jump_clock: 1,
            lambda: self.wait(10): 4,
        }
        (event,) = self.random.choices(list(events), list(events.values()))
        event()
