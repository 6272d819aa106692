"""What goes on the wire. Each field is named here, so a new one stays secret until it is added."""

from typing import Any

from game.room.handlers import allowed_actions
from game.room.seating import next_to_yield
from game.room.state import Room, Round
from game.shuffle import commitment_to


def table_view(room: Room) -> dict[str, Any]:
    """What everyone sees, the same for all at a version."""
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
        "phase": _phase(room),
        "step": room.step,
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
        "round": _round_view(room, room.round) if room.round else None,
    }


def you_view(room: Room, guest: str | None) -> dict[str, Any]:
    """What one browser alone sees. A guest of None is a screen that only watches."""
    member = room.member_for(guest)
    you: dict[str, Any] = {
        "member": member.id if member else None,
        "seat": member.seat if member else None,
        "hand": (),
        "request": None,
        "actions": () if guest is None or guest in room.removed else allowed_actions(room, member),
    }
    for ask in room.requests:
        if ask.guest == guest:
            you["request"] = ask.id
    round_ = room.round
    # By member and never by seat: someone else may sit there by now.
    if member and round_ and (player := round_.player_for(member.id)):
        you.update(room.rulebook.private(round_.state, player.seat, round_.points is not None))
    return you


def _phase(room: Room) -> str:
    if room.round is None:
        return "lobby"
    return room.rulebook.phase(room.round.state) if room.round.points is None else "done"


def _round_view(room: Room, round_: Round) -> dict[str, Any]:
    game, state, points = room.rulebook, round_.state, round_.points
    ended = points is not None
    return {
        "number": round_.number,
        "game": round_.game,
        "rules": round_.rules,
        "commitment": commitment_to(round_.secret),
        "cuts": round_.cuts,
        "secret": round_.secret.hex() if ended else None,
        "void": round_.void,
        "waiting_for": () if ended else game.waiting_for(state),
        "deadline": room.deadline,
        "players": [
            {
                "seat": player.seat,
                "member": player.member,
                "name": player.name,
                "left": player.left,
                "points": None if points is None else points[player.seat],
                **game.public_player(state, player.seat, ended),
            }
            for player in round_.players
        ],
        **game.public_round(state, ended),
    }
