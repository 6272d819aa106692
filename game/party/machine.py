"""The one way into a room, for people, bots and the clock alike."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.catalog import game_named
from game.party.commands.base import (
    MOVED_ON,
    ONLY_HOST,
    Command,
    Sender,
    ServerCommand,
    not_allowed,
)
from game.party.commands.dealing import HostStep
from game.party.commands.play import GameMove
from game.party.draft import Change, Draft, Moment, named_table
from game.party.people import browsers, host_role, membership, presence, shared_hands
from game.party.people.names import clean_name
from game.party.state import DealtTable, Room, Settings
from game.party.tables import arranging, rounds, seating, waits
from game.party.views.viewer import shown_table
from game.refusal import Refusal
from game.text import N_


def open_room(
    code: str,
    game: str,
    guest: str,
    name: str,
    moment: Moment,
    rules: Mapping[str, object] | None = None,
) -> Room:
    """A new room with its opener as host in seat 0. Refuses a bad game, name or rule."""
    draft = Draft(Room(code, Settings(), "", "", "", host_acted_ms=moment.now_ms), moment)
    table = arranging.open_table(draft, game, game_named(game).complete_rules(rules or {}))
    opener = membership.admit(draft, guest, clean_name(name))
    seating.take_place(table, opener.id)
    draft.room.host = draft.room.opener = draft.room.founder = opener.id
    return draft.room


def apply(
    room: Room,
    guest: str | None,
    command: Command | ServerCommand,
    moment: Moment,
    held_to: int | None = None,
) -> Change:
    """The room's next version, or a `Refusal` raised. `room` itself is never changed.

    `held_to` is the table that the sender's connection asked for. The same room comes back where
    there is nothing to store: for a `Tick` with nothing due, and for commands such as `hint`.
    """
    draft = Draft(room, moment)
    if isinstance(command, ServerCommand):
        if not command.perform(draft):
            return Change(room)
    else:
        sender = verify(_with_presence(draft, room, guest, command), guest, command, held_to)
        if not command.stores or command.is_done(sender):
            return Change(room)
        if sender.has_role("host") and _is_worth_noting(room, command):
            draft.note_host_act()
        command.perform(draft, sender)
    _settle(draft, room)
    return draft.change()


def verify(room: Room, guest: str | None, command: Command, held_to: int | None = None) -> Sender:
    """Who sent it, or a `Refusal`: of the message, the role, the step or the moment, in order."""
    member, number = room.member_for(guest), command.named_table()
    table = shown_table(room, member, held_to) if number is None else named_table(room, number)
    sender = Sender(room, table, guest, member)
    command.verify_fields(sender)
    if guest is None:
        raise not_allowed(N_("This screen can only watch."))
    if room.shuts_out(guest):
        raise not_allowed(browsers.REMOVED)
    if not sender.has_role(command.role):
        raise not_allowed(ONLY_HOST if command.role == "host" else N_("Sit down first."))
    if not command.is_current(sender):
        raise Refusal("stale", MOVED_ON)
    command.verify_allowed(sender)
    return sender


def _with_presence(draft: Draft, room: Room, guest: str | None, command: Command) -> Room:
    """The room that a command is judged on: its sender is here, even with no connection open.

    The timer waits out a reload before it stores an absence, but a command sees it at once. A move
    depends on nobody's presence, and is spared the work.
    """
    if not isinstance(command, GameMove):
        presence.follow(draft)
    sender = draft.room.member_for(guest)
    if sender and sender.presence != "here":
        membership.welcome_back(draft, sender)
    return room if draft.room.members is room.members else replace(room, members=draft.room.members)


def _is_worth_noting(room: Room, command: Command) -> bool:
    """Whether to store the time of this act of the host's, which their play should not cost."""
    hosting = command.role == "host" and not isinstance(command, HostStep)
    return hosting or host_role.is_claimable(room) or host_role.needs_host(room)


def _settle(draft: Draft, before: Room) -> None:
    """Do what follows at once from any change."""
    room = draft.room
    if room.requests:
        browsers.carry_out_approved(draft)
    if room.mode is not before.mode:
        draft.all_dealt()
    for table in list(draft.copied_tables.values()):
        if isinstance(table, DealtTable):
            rounds.play_for_those_who_left(draft, table)
        if table.queue or not table.in_play or room.members is not before.members:
            seating.free_seats_of_the_gone(draft, table)
            seating.seat_the_queue(draft, table)
        if isinstance(table, DealtTable):
            waits.follow(draft, table)
    if room.shared_hands:
        shared_hands.settle(draft)
