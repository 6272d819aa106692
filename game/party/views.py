"""What goes on the wire. Each field is named here, so a new one stays secret until it is added."""

from typing import Any

from msgspec.structs import replace

from game.moves import Action
from game.party.handlers import allowed_commands, may_move
from game.party.seating import next_to_yield
from game.party.state import Member, Room, Round
from game.shuffle import commitment_to

Fields = dict[str, Any]


def table_view(room: Room) -> Fields:
    return Views(room).table()


def you_view(room: Room, guest: str | None) -> Fields:
    return Views(room).you(guest)


class Views:
    """The views of one version. They share parts with each other, so do not change them.

    A move leaves most of a view as it was. The views of an `earlier` version spare making that
    again, and never change the result.
    """

    __slots__ = ("_backdrop", "_room")

    def __init__(self, room: Room, earlier: "Views | None" = None) -> None:
        self._room = room
        still = _without_the_play(room)
        unchanged = earlier if earlier and earlier._backdrop.room == still else None
        self._backdrop: _Backdrop = unchanged._backdrop if unchanged else _Backdrop(still)

    def table(self) -> Fields:
        """What everyone sees, the same for all."""
        room, round_ = self._room, self._room.round
        return {
            **self._backdrop.table,
            "phase": _phase(room),
            "step": room.step,
            "round": self._round(round_) if round_ else None,
        }

    def you(self, guest: str | None) -> Fields:
        """What one browser alone sees. A guest of None is a screen that only watches."""
        room, round_ = self._room, self._room.round
        fields, dealt_seat, moves = self._backdrop.viewer(guest)
        if round_ is None or dealt_seat is None:
            return fields
        game = room.rulebook
        you = {**fields, **game.private(round_.state, dealt_seat, round_.points is not None)}
        if moves:
            you["actions"] = [*game.actions(round_.state, dealt_seat), *fields["actions"]]
        return you

    def _round(self, round_: Round) -> Fields:
        game, state, ended = self._room.rulebook, round_.state, round_.points is not None
        return {
            **self._backdrop.round,
            "waiting_for": () if ended else game.waiting_for(state),
            "deadline": self._room.deadline,
            "players": [
                {**player, **game.public_player(state, player["seat"], ended)}
                for player in self._backdrop.players
            ],
            **game.public_round(state, ended),
        }


def _without_the_play(room: Room) -> Room:
    """The room with all that an ordinary move changes blanked out."""
    round_ = room.round and replace(room.round, moves=(), state=None)
    return replace(room, version=0, turn=0, deadline=None, stirred=0, round=round_)


# The fields of `you` that the room gives, the seat that was dealt to, and whether it may move.
_Viewer = tuple[Fields, int | None, bool]


class _Backdrop:
    """The parts of the views that are made from a room without its play."""

    __slots__ = ("_viewers", "players", "room", "round", "table")

    def __init__(self, room: Room) -> None:
        self.room = room
        self.table = _table_fields(room)
        self.round = _round_fields(room.round) if room.round else {}
        self.players = _player_fields(room.round) if room.round else []
        self._viewers: dict[str | None, _Viewer] = {}

    def viewer(self, guest: str | None) -> _Viewer:
        if known := self._viewers.get(guest):
            return known
        room, member = self.room, self.room.member_for(guest)
        # By member and never by seat: someone else may sit there by now.
        player = room.round.player_for(member.id) if member and room.round else None
        fields = _you_fields(room, guest, member)
        viewer = fields, player.seat if player else None, may_move(room, member)
        if member or guest is None:  # strangers are not kept, as there is no end to them
            self._viewers[guest] = viewer
        return viewer


def _table_fields(room: Room) -> Fields:
    yielder = next_to_yield(room) if room.queue else None
    settings = room.settings
    return {
        "code": room.code,
        "game": room.game,
        "rules": room.rules,
        "settings": {
            "turn_seconds": settings.turn_seconds,
            "bot_seconds": settings.bot_seconds,
            "rotation": settings.rotation,
        },
        "host": room.host,
        "opener": room.opener,
        "seats": room.player_counts[-1],
        "paused": room.paused,
        "locked": room.locked,
        "podium": room.podium,
        "claimable": room.claimable is not None,
        "members": [
            {
                "id": member.id,
                "name": member.name,
                "seat": member.seat,
                "score": member.score,
                "wins": member.wins,
                "voids": member.voids,
                "bot": member.bot,
                "auto": member.auto,
                "ready": member.ready,
            }
            for member in room.members
        ],
        "queue": room.queue,
        "requests": [
            {"id": ask.id, "member": ask.member, "approved": ask.approved} for ask in room.requests
        ],
        "notices": room.notices,
        "next": {
            "number": room.deals + 1,
            "commitment": commitment_to(room.next_secret),
            "yields": yielder.id if yielder else None,
        },
    }


def _round_fields(round_: Round) -> Fields:
    return {
        "number": round_.number,
        "game": round_.game,
        "rules": round_.rules,
        "commitment": commitment_to(round_.secret),
        "cuts": round_.cuts,
        "secret": None if round_.points is None else round_.secret.hex(),
        "void": round_.void,
    }


def _player_fields(round_: Round) -> list[Fields]:
    return [
        {
            "seat": player.seat,
            "member": player.member,
            "name": player.name,
            "left": player.left,
            "points": None if round_.points is None else round_.points[player.seat],
        }
        for player in round_.players
    ]


def _you_fields(room: Room, guest: str | None, member: Member | None) -> Fields:
    actions: list[Action] = []
    if guest is not None and guest not in room.removed:
        actions = allowed_commands(room, member)
    you: Fields = {
        "member": member.id if member else None,
        "seat": member.seat if member else None,
        "hand": (),
        "request": None,
        "actions": actions,
    }
    for ask in room.requests:
        if ask.guest == guest:
            you["request"] = ask.id
    return you


def _phase(room: Room) -> str:
    if room.round is None:
        return "lobby"
    return room.rulebook.phase(room.round.state) if room.round.points is None else "done"
