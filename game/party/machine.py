"""The one way into a room, for people, bots and the clock alike."""

from collections.abc import Callable, Mapping
from typing import Any

from game.catalog import game_named
from game.party import bots, commands, members, playing, rounds, seat_moves, seating, ticks
from game.party.commands import Command, TableCommand
from game.party.configuring import configured
from game.party.draft import Change, Draft, Moment, named_member
from game.party.handlers import HANDLERS, has_role
from game.party.names import clean_name
from game.party.state import Member, Room, Settings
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
    empty = Room(
        code=code,
        game=game,
        rules=game_named(game).complete_rules(rules or {}),
        settings=Settings(),
        members=[],
        host="",
        opener="",
        next_secret=moment.entropy,
        chapter=rounds.chapter_for(0, moment.entropy),
        stirred=moment.now_ms,
    )
    draft = Draft(empty, guest, moment)
    opener = members.admit(draft, guest, clean_name(name))
    seating.take_place(draft, opener)
    draft.room.host = draft.room.opener = opener.id
    return draft.room


def apply(room: Room, guest: str | None, command: Command | TableCommand, moment: Moment) -> Change:
    """The room's next version, or a `Refusal` raised. `room` itself is never changed.

    The same room comes back where there is nothing to store: for a `Tick` with nothing due, and
    for the commands that only ask, such as `hint`.
    """
    draft = Draft(room, guest, moment)
    if isinstance(command, commands.Tick):
        if not ticks.do_due_chores(draft):
            return Change(room)
    elif isinstance(command, TableCommand):
        _TABLE_COMMANDS[type(command)](draft, command)
    else:
        _verify_allowed(room, guest, command)
        perform = HANDLERS[type(command)].perform
        if perform is None:
            return Change(room)
        perform(draft, command)
    _settle(draft)
    return draft.change()


def verify(
    room: Room, guest: str | None, command: commands.Emote | commands.Hint | commands.Transfer
) -> Member:
    """The member who may send a command that stores nothing. Raises `Refusal` for anyone else."""
    member = _verify_allowed(room, guest, command)
    assert member is not None
    return member


def _verify_allowed(room: Room, guest: str | None, command: Command) -> Member | None:
    """The checks in the protocol's order: the message, the role, the step, the moment."""
    handler = HANDLERS[type(command)]
    if isinstance(command, commands.GameMove):
        playing.verify_move_fields(room, command)
    elif isinstance(command, commands.Configure):
        configured(room, command)
    elif isinstance(command, commands.AboutMember):
        named_member(room, command.member)
    if guest is None:
        raise Refusal("not_allowed", N_("This screen can only watch."))
    if guest in room.removed:
        raise Refusal("not_allowed", N_("The host has removed you from this room."))
    member = room.member_for(guest)
    if not has_role(room, member, handler.role):
        only_host = handler.role == "host"
        reason = N_("Only the host can do that.") if only_host else N_("Sit down first.")
        raise Refusal("not_allowed", reason)
    if handler.is_current and not handler.is_current(room, command):
        raise Refusal("stale", N_("The table has moved on."))
    if handler.why_not and (hindrance := handler.why_not(room, member)):
        raise Refusal("not_allowed", hindrance)
    return member


def _settle(draft: Draft) -> None:
    """What follows at once from any change."""
    rounds.play_for_those_who_left(draft)
    if not draft.room.in_play:
        seat_moves.carry_out_approved(draft)
    seating.seat_the_queue(draft)


def _restart_clock(draft: Draft, _command: commands.RestartClock) -> None:
    draft.restart_clock()


def _restore(draft: Draft, _command: commands.Restore) -> None:
    if round_ := draft.room.live_round:
        rounds.void(draft, round_)
    rounds.draw_next_secret(draft)
    draft.announce("restored")


_TABLE_COMMANDS: dict[type[TableCommand], Callable[[Draft, Any], None]] = {
    commands.RestartClock: _restart_clock,
    commands.BotMove: bots.move_for_bot,
    commands.MoveMember: seat_moves.follow_transfer_link,
    commands.Reopen: seat_moves.follow_reopen_link,
    commands.Restore: _restore,
}
