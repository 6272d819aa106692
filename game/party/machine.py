"""The one way into a room, for people, bots and the clock alike."""

from collections.abc import Mapping

from game.catalog import game_named
from game.party import membership, rounds, seat_moves, seating, sharing, tables
from game.party.commands.base import (
    MOVED_ON,
    ONLY_HOST,
    Command,
    Sender,
    ServerCommand,
    not_allowed,
)
from game.party.draft import Change, Draft, Moment, named_table
from game.party.names import clean_name
from game.party.state import Room, Settings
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
    draft = Draft(Room(code, Settings(), host="", opener="", last_progress_ms=0), moment)
    table = tables.open_table(draft, game, game_named(game).complete_rules(rules or {}))
    opener = membership.admit(draft, guest, clean_name(name))
    seating.take_place(table, opener.id)
    draft.room.host = draft.room.opener = opener.id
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
        sender = verify(room, guest, command, held_to)
        if not command.stores:
            return Change(room)
        if sender.member and sender.member.absent:
            membership.welcome_back(draft, sender.member.id)
        command.perform(draft, sender)
    _settle(draft)
    return draft.change()


def verify(room: Room, guest: str | None, command: Command, held_to: int | None = None) -> Sender:
    """Who sent it, or a `Refusal`: of the message, the role, the step or the moment, in order."""
    member, number = room.member_for(guest), command.named_table()
    table = shown_table(room, member, held_to) if number is None else named_table(room, number)
    sender = Sender(room, table, guest, member)
    command.verify_fields(sender)
    if guest is None:
        raise not_allowed(N_("This screen can only watch."))
    if guest in room.removed:
        raise not_allowed(seat_moves.REMOVED)
    if not sender.has_role(command.role):
        raise not_allowed(ONLY_HOST if command.role == "host" else N_("Sit down first."))
    if not command.is_current(sender):
        raise Refusal("stale", MOVED_ON)
    if reason := command.why_not(sender):
        raise not_allowed(reason)
    return sender


def _settle(draft: Draft) -> None:
    """What follows at once from any change."""
    for table in list(draft.copied_tables.values()):
        rounds.play_for_those_who_left(draft, table)
        seating.seat_the_queue(draft, table)
    seat_moves.carry_out_approved(draft)
    if draft.room.watches:
        sharing.settle(draft)
