"""The host's tools, and how the role passes from one member to another."""

from game.party import seating
from game.party.commands import (
    ClaimHost,
    HandOver,
    Lock,
    Pause,
    Podium,
    Remove,
    ResetScores,
    SetScore,
)
from game.party.draft import Draft, named_member
from game.party.state import Member, Room
from game.records.format import Adjustment
from game.refusal import Refusal
from game.text import N_


def make_host(draft: Draft, member: Member) -> None:
    room = draft.room
    room.host = member.id
    room.claimable = None
    room.claimed = room.claimed and member.id != room.opener
    draft.stir()


def why_not_claim(room: Room, member: Member) -> str | None:
    if member.id == room.host:
        return N_("You are the host already.")
    if room.claimable or (room.claimed and member.id == room.opener):
        return None
    return N_("The host is still running this table.")


def why_not_hand_over(room: Room, host: Member) -> str | None:
    for member in room.members:
        if member is not host and not member.bot:
            return None
    return N_("Nobody else is in the room.")


def why_not_remove(room: Room, host: Member) -> str | None:
    for member in room.members:
        if _is_removable(room, host, member):
            return None
    return N_("There is nobody whom you can remove.")


def claim(draft: Draft, _command: ClaimHost) -> None:
    draft.room.claimed = True
    make_host(draft, draft.actor)
    draft.announce("claim_host", by=draft.actor, about=draft.actor)


def hand_over(draft: Draft, command: HandOver) -> None:
    successor = named_member(draft.room, command.member)
    if successor.bot or successor is draft.actor:
        raise Refusal("not_allowed", N_("Choose another person to be the host."))
    make_host(draft, successor)
    draft.announce("hand_over", by=draft.actor, about=successor)


def remove(draft: Draft, command: Remove) -> None:
    room, host = draft.room, draft.actor
    member = named_member(room, command.member)
    if not _is_removable(room, host, member):
        raise Refusal("not_allowed", N_("You cannot remove %(name)s."), {"name": member.name})
    seating.leave_place(draft, member)
    room.members.remove(member)
    room.requests = tuple(ask for ask in room.requests if ask.member != member.id or ask.reopens)
    if member.guest is not None:
        room.removed += (member.guest,)
    if member.id == room.opener:
        room.opener = host.id
    draft.announce("remove", by=host, about=member)


def pause(draft: Draft, command: Pause) -> None:
    if draft.room.paused != command.on:
        draft.room.paused = command.on
        draft.restart_clock()
        draft.stir()
        draft.announce("pause", by=draft.actor, value=command.on)


def lock(draft: Draft, command: Lock) -> None:
    if draft.room.locked != command.on:
        draft.room.locked = command.on
        draft.announce("lock", by=draft.actor, value=command.on)


def show_podium(draft: Draft, command: Podium) -> None:
    if draft.room.podium != command.on:
        draft.room.podium = command.on
        draft.announce("podium", by=draft.actor, value=command.on)


def set_score(draft: Draft, command: SetScore) -> None:
    member = named_member(draft.room, command.member)
    draft.adjustments += (
        Adjustment(
            "set_score",
            at=draft.stamp(),
            after_round=_last_ended_round(draft.room),
            by=draft.actor.name,
            member=member.id,
            name=member.name,
            previous=member.score,
            score=command.score,
        ),
    )
    member.score = command.score
    draft.announce("set_score", by=draft.actor, about=member, value=command.score)


def reset_scores(draft: Draft, _command: ResetScores) -> None:
    after_round = _last_ended_round(draft.room)
    draft.adjustments += (Adjustment("reset_scores", draft.stamp(), after_round, draft.actor.name),)
    for member in draft.room.members:
        member.score = member.wins = member.voids = 0
    draft.announce("reset_scores", by=draft.actor)


def _is_removable(room: Room, host: Member, member: Member) -> bool:
    """Whoever claimed the room cannot shut out the opener, who may take it back."""
    return member is not host and not (room.claimed and member.id == room.opener)


def _last_ended_round(room: Room) -> int:
    return room.deals - room.in_play
