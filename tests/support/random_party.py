"""A seeded party in which anybody sends any command at any time."""

from contextlib import suppress

from game import party as rooms
from game.catalog import GAMES
from game.party.commands import BY_NAME
from game.refusal import Refusal
from tests.support.party import NAMES, Party, preset_rules

GUESTS = [*NAMES, "zed"]
MOVES = sorted({name for game in GAMES.values() for name in game.moves})
COMMANDS = [name for name in BY_NAME if name != "ping"]


class RandomParty(Party):
    def __init__(self, game, preset, seed):
        rules = preset_rules(game, preset)
        super().__init__(game, people=4, seed=seed, **rules)

    def fields_for(self, guest, kind):
        """Well-formed fields for a command, right or wrong."""
        pick, room = self.random.choice, self.room
        member = pick(room.members).id
        hand = self.you(guest)["hand"]
        return {
            "name": guest.title() + pick(["", "!"]),
            "member": None if kind == "auto" and pick([True, False]) else member,
            "on": self.random.random() < (0.2 if kind in ("pause", "lock", "auto") else 0.5),
            "commitment": self.table["next"]["commitment"],
            "entropy": self.random.randbytes(16).hex(),
            "emote": "heart",
            "request": pick([ask.id for ask in room.requests] or ["r0"]),
            "score": self.random.randint(-9, 9),
            "settings": {
                "rotation": pick(["off", "loser", "in_turn"]),
                "turn_seconds": pick([0, 9]),
            },
            "choice": pick([True, False] if kind in ("rob", "double") else [1, 2, 3]),
            "cards": self.random.sample(hand, min(len(hand), pick([1, 2]))),
        }

    def meddle(self, kind=None):
        """Somebody tries some command."""
        kind = kind or self.random.choice(COMMANDS + MOVES)
        host = self.room.member_by_id(self.room.host).guest
        guest = self.random.choice([*GUESTS, host, host])
        if kind == "remove" and len(self.room.removed) >= 2:
            return
        with suppress(Refusal):
            self.send(guest, kind, **self.fields_for(guest, kind))

    def come_or_go(self):
        guest = self.random.choice(GUESTS)
        (self.come_back if guest in self.away else self.leave)(guest)

    def follow_link(self):
        member, guest = self.random.choice(self.room.members), self.random.choice(GUESTS)
        link = rooms.Reopen(guest, self.room.reopenings)
        if not member.bot and self.random.random() < 0.8:
            link = rooms.MoveMember(member.id, guest, member.moves)
        with suppress(Refusal):
            self.apply(link)

    def get_on(self):
        """Do what moves the game along."""
        host = self.room.member_by_id(self.room.host).guest
        if self.room.paused:
            self.send(host, "pause", on=False)
        elif self.room.in_play:
            self.next_move()
        elif "deal" in self.actions(host):
            self.deal()
        else:
            self.meddle("sit")

    def step(self):
        (event,) = self.random.choices(
            [self.get_on, self.meddle, self.come_or_go, self.follow_link, lambda: self.wait(10)],
            [55, 35, 4, 2, 4],
        )
        event()
