"""What goes on the wire. Each field is named here, so a new one stays secret until it is added."""

from typing import Any

from msgspec.structs import asdict, replace

from game.party import host_role
from game.party.changes import changed_tables, lists, shared_part
from game.party.commands import offered_commands
from game.party.commands.base import Sender
from game.party.commands.play import GameMove, with_hint
from game.party.draft import KEPT_NOTICES, named_member
from game.party.match_view import match_at_table, own_standing
from game.party.seat_moves import request_code
from game.party.seating import next_to_yield
from game.party.sharing import watch_of
from game.party.state import FIRST_TABLE, Member, Room, Round, Table
from game.party.viewer import Viewer, viewer_of
from game.shuffle import commitment_to

Fields = dict[str, Any]


class Views:
    """The views of one version. They share parts with each other, so do not change them.

    A move leaves most of a view as it was. The views of an `earlier` version spare making that
    again, and never change the result.
    """

    __slots__ = ("_fixed_parts", "_room", "_viewers", "changed", "play_only")

    def __init__(self, room: Room, earlier: "Views | None" = None) -> None:
        self._room = room
        self._fixed_parts: dict[int, _FixedPart] = {}
        self._viewers: dict[tuple[str | None, int | None], Viewer] = {}
        # The tables whose views may differ from the earlier version's.
        self.changed = changed_tables(earlier._room, room) if earlier else set(room.tables)
        # Whether nothing but moves in rounds that go on has happened since.
        self.play_only: bool = earlier is not None and _differ_in_play_only(
            earlier._room, room, self.changed
        )
        if earlier is None:
            return
        if self.play_only:
            self._fixed_parts, self._viewers = earlier._fixed_parts, earlier._viewers
        else:
            parts = earlier._fixed_parts.items()
            self._fixed_parts = {
                number: part for number, part in parts if number not in self.changed
            }

    def viewer(self, guest: str | None, held_to: int | None = None) -> Viewer:
        """A guest of None is a screen that only watches. Refuses a table that is not open."""
        if viewer := self._viewers.get((guest, held_to)):
            return viewer
        viewer = viewer_of(self._room, guest, held_to)
        if _is_kept(viewer):
            self._viewers[guest, held_to] = viewer
        return viewer

    def table(self, number: int = FIRST_TABLE) -> Fields:
        """What everyone sees of a table, the same for all."""
        table, fixed = self._room.tables[number], self._fixed_part(number)
        return {
            **fixed.table,
            "phase": table.phase,
            "step": table.step,
            "round": _round_in_view(table, table.round, fixed) if table.round else None,
        }

    def you(self, viewer: Viewer) -> Fields:
        """What one browser alone sees."""
        table = self._room.tables[viewer.table]
        fields, may_move = self._fixed_part(viewer.table).you(self._room, viewer)
        round_, seat = table.round, viewer.own_seat
        if viewer.watched:
            fields = {**fields, "watching": _watched_hand(table, viewer)}
        if round_ is None or seat is None:
            return fields
        game = table.rulebook
        you = {**fields, **game.private(round_.state, seat, round_.points is not None)}
        if may_move:
            moves = with_hint(game.actions(round_.state, seat), allowed=self._room.settings.hints)
            you["actions"] = [*moves, *fields["actions"]]
        return you

    def _fixed_part(self, number: int) -> "_FixedPart":
        if number not in self._fixed_parts:
            self._fixed_parts[number] = _FixedPart(self._room, self._room.tables[number])
        return self._fixed_parts[number]


class _FixedPart:
    """The parts of a table's views that an ordinary move leaves as they are."""

    __slots__ = ("_yous", "players", "round", "table")

    def __init__(self, room: Room, table: Table) -> None:
        self.table = _table_fields(room, table)
        self.round = _round_fields(table.round) if table.round else {}
        self.players = _player_fields(table.round) if table.round else []
        self._yous: dict[str | None, tuple[Fields, bool]] = {}

    def you(self, room: Room, viewer: Viewer) -> tuple[Fields, bool]:
        """The fields of `you` that the room gives, and whether the game may offer its moves."""
        if known := self._yous.get(viewer.guest):
            return known
        sender = Sender(room, room.tables[viewer.table], viewer.guest, viewer.member)
        you = _you_fields(sender), viewer.member is not None and not GameMove.why_not(sender)
        if _is_kept(viewer):
            self._yous[viewer.guest] = you
        return you


def _watched_hand(table: Table, viewer: Viewer) -> Fields:
    """The cards alone: the player's unseen bets and choices stay theirs."""
    assert viewer.watched is not None
    round_, seat, hand = table.round, viewer.watched_seat, ()
    if round_ is not None and seat is not None:
        hand = table.rulebook.private(round_.state, seat, round_.points is not None)["hand"]
    member = viewer.watched.player
    return {"member": member, "seat": table.seats[member] if seat is None else seat, "hand": hand}


def _is_kept(viewer: Viewer) -> bool:
    """Strangers are not remembered, as there is no end to them."""
    return viewer.member is not None or viewer.guest is None


def _differ_in_play_only(before: Room, after: Room, changed: set[int]) -> bool:
    if before.tables.keys() != after.tables.keys() or shared_part(before) != shared_part(after):
        return False
    for number in changed:
        if _without_the_play(before.tables[number]) != _without_the_play(after.tables[number]):
            return False
    return True


def _without_the_play(table: Table) -> Table:
    """The table with all that an ordinary move changes blanked out."""
    round_ = table.round and replace(table.round, moves=(), state=None)
    return replace(table, turn=0, deadline=None, last_progress_ms=0, round=round_)


def _round_in_view(table: Table, round_: Round, fixed: _FixedPart) -> Fields:
    game, state, ended = table.rulebook, round_.state, round_.points is not None
    return {
        **fixed.round,
        "waiting_for": () if ended else game.waiting_for(state),
        "deadline": table.deadline,
        "players": [
            {**player, **game.public_player(state, player["seat"], ended)}
            for player in fixed.players
        ],
        **game.public_round(state, ended),
    }


def _table_fields(room: Room, table: Table) -> Fields:
    yielder = next_to_yield(room, table) if table.queue else None
    alone = len(room.tables) == 1
    notices = sorted((*room.notices, *table.notices), key=lambda notice: notice.id)
    return {
        "code": room.code,
        "title": room.title,
        "number": table.number,
        "tables": len(room.tables),
        "practice": room.practice,
        "real_cards": table.real_cards,
        "scored": table.scored[-1] if table.scored else None,
        "match": match_at_table(room, table),
        "game": table.game,
        "rules": table.rules,
        "settings": asdict(room.settings),
        "host": room.host,
        "opener": room.opener,
        "seats": table.seat_count,
        "paused": room.paused,
        "locked": room.locked,
        "podium": room.podium,
        "claimable": room.claimable is not None,
        "claimed_from": room.claimed_from[0] if room.claimed_from else None,
        "members": [
            _member_fields(room, table, member)
            for member in room.members
            if alone or lists(table, member.id)
        ],
        "former": [former_fields(member) for member in room.former if alone],
        "queue": table.queue,
        "waiting": sum(len(each.queue) for each in room.tables.values()),
        "requests": [
            {
                "id": ask.id,
                "member": ask.member,
                "name": owner and owner.name,
                "approved": ask.approved,
            }
            for ask in room.requests
            for owner in [room.on_scoreboard(ask.member)]
        ],
        "notices": notices[-KEPT_NOTICES:],
        "next": {
            "number": table.deals + 1,
            "commitment": commitment_to(table.next_secret),
            "yields": yielder.id if yielder else None,
        },
    }


def _member_fields(room: Room, table: Table, member: Member) -> Fields:
    return {
        "id": member.id,
        "name": member.name,
        "seat": table.seats.get(member.id),
        "score": member.score,
        "wins": member.wins,
        "voids": member.voids,
        "bot": member.bot,
        "auto": member.auto,
        "timeouts": member.timeouts,
        "ready": member.id in table.ready,
        "watchers": [
            one.watcher for one in room.watches if one.allowed and one.player == member.id
        ],
        **personal_fields(member),
    }


def personal_fields(member: Member) -> Fields:
    """All but `avatar` are left out where they are as for most people, to keep views small."""
    unusual = {
        "level": member.level if member.bot else None,
        "no_phone": (member.guest is None and not member.bot) or None,
        "has_pin": member.has_pin or None,
        "muted": member.muted or None,
        "turn_seconds": member.turn_seconds,
    }
    return {"avatar": member.avatar} | {key: it for key, it in unusual.items() if it is not None}


def former_fields(member: Member) -> Fields:
    fields = {"id": member.id, "name": member.name, "score": member.score, "wins": member.wins}
    return fields | personal_fields(member)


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


def _watch_fields(room: Room, member: Member) -> Fields:
    own = watch_of(room, member.id)
    return {
        "asked_to_watch": own.player if own and not own.allowed else None,
        "watchers": [
            {
                "member": one.watcher,
                "name": named_member(room, one.watcher).name,
                "allowed": one.allowed,
            }
            for one in room.watches
            if one.player == member.id
        ],
    }


def _you_fields(sender: Sender) -> Fields:
    room, guest, member = sender.room, sender.guest, sender.member
    place = room.table_of(member.id) if member else None
    ask = next((ask for ask in room.requests if ask.guest == guest), None)
    may_act = guest is not None and guest not in room.removed
    return {
        "member": member.id if member else None,
        "name": member.name if member else None,
        "table": place.number if place else None,
        "seat": sender.table.seats.get(member.id) if member else None,
        "hand": (),
        "request": ask.id if ask else None,
        "request_code": request_code(ask) if ask and not ask.reopens else None,
        "match": own_standing(room, member),
        "watching": None,
        **(_watch_fields(room, member) if member and room.watches else {}),
        "may_delete": may_act and host_role.may_delete(room, guest),
        "actions": offered_commands(sender) if may_act else [],
    }
