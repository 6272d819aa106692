"""Who may send each command, when, and what it does. `apply` and `you.actions` both read this."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from game.moves import Action
from game.party import commands, configuring, hosting, members, playing, seat_moves
from game.party.draft import Draft
from game.party.state import Member, Room
from game.refusal import Refusal

Role = Literal["anyone", "member", "host"]


class Handler(Struct, frozen=True):
    role: Role
    perform: Callable[[Draft, Any], None] | None = None  # None where nothing is stored
    # Why the command is `not_allowed` just now, whatever its fields.
    why_not: Callable[[Room, Any], str | None] | None = None
    # Whether the command was made for the room as it is now; if not, it is `stale`.
    is_current: Callable[[Room, Any], bool] | None = None
    # A limit that `perform` checks itself, because the protocol puts other refusals first.
    limit: Callable[[Room, Member | None], Refusal | None] | None = None


HANDLERS: dict[type[commands.Command], Handler] = {
    commands.Ping: Handler("anyone"),
    commands.Sit: Handler(
        "anyone", members.sit, members.why_not_sit, limit=members.refusal_to_admit
    ),
    commands.RequestSeat: Handler("anyone", seat_moves.request, seat_moves.why_not_request),
    commands.GameMove: Handler("member", playing.move, playing.why_not_move, playing.is_at_step),
    commands.Hint: Handler("member", None, playing.why_not_hint),
    commands.Ready: Handler("member", playing.get_ready, playing.why_not_ready, playing.is_at_step),
    commands.Auto: Handler("member", members.set_auto),
    commands.CutDeck: Handler("member", playing.cut, playing.why_not_cut, playing.is_for_next_deal),
    commands.Stand: Handler("member", members.stand, members.why_not_stand),
    commands.Rename: Handler("member", members.rename),
    commands.Emote: Handler("member"),
    commands.Transfer: Handler("member"),
    commands.RefuseSeat: Handler("member", seat_moves.refuse, seat_moves.why_not_refuse),
    commands.ClaimHost: Handler("member", hosting.claim, hosting.why_not_claim),
    commands.Deal: Handler("host", playing.deal, playing.why_not_deal, playing.is_at_step),
    commands.Void: Handler("host", playing.void, playing.why_not_void, playing.is_within_round),
    commands.Configure: Handler("host", configuring.configure),
    commands.AddBot: Handler("host", members.add_bot, limit=members.refusal_to_add_bot),
    commands.Remove: Handler("host", hosting.remove, hosting.why_not_remove),
    commands.Pause: Handler("host", hosting.pause),
    commands.Lock: Handler("host", hosting.lock),
    commands.HandOver: Handler("host", hosting.hand_over, hosting.why_not_hand_over),
    commands.ApproveSeat: Handler("host", seat_moves.approve, seat_moves.why_not_approve),
    commands.SetScore: Handler("host", hosting.set_score),
    commands.ResetScores: Handler("host", hosting.reset_scores),
    commands.Podium: Handler("host", hosting.show_podium),
}

_INCLUDED_ROLES: dict[Role, tuple[Role, ...]] = {
    "anyone": ("anyone",),
    "member": ("anyone", "member"),
    "host": ("anyone", "member", "host"),
}


def _action_named(name: str) -> Action:
    return {"type": name, "choices": commands.EMOTES} if name == "emote" else {"type": name}


# `ping` goes without saying, and the game lists `hint` with its moves.
_OFFERS = {
    role: [
        (_action_named(name), HANDLERS[kind].why_not, HANDLERS[kind].limit)
        for name, kind in commands.BY_NAME.items()
        if name not in ("ping", "hint") and HANDLERS[kind].role in included
    ]
    for role, included in _INCLUDED_ROLES.items()
}


def role_of(room: Room, member: Member | None) -> Role:
    if member is None:
        return "anyone"
    return "host" if member.id == room.host else "member"


def has_role(room: Room, member: Member | None, role: Role) -> bool:
    return role in _INCLUDED_ROLES[role_of(room, member)]


def may_move(room: Room, member: Member | None) -> bool:
    """Whether the room lets the game offer its moves."""
    return member is not None and not playing.why_not_move(room, member)


def allowed_commands(room: Room, member: Member | None) -> list[Action]:
    """The room's own commands that would be accepted."""
    return [
        action
        for action, why_not, limit in _OFFERS[role_of(room, member)]
        if not (why_not and why_not(room, member)) and not (limit and limit(room, member))
    ]
