"""What a room does by itself as time passes and people come and go, so that it never sticks.

Each chore says when it is due, from the room and who is here alone. The server sets one timer for
the earliest and sends `Tick`, which is harmless if it comes early, late or twice.
"""

from collections.abc import Callable

from game.party import playing, rounds, seat_moves, seating
from game.party.draft import Draft, Presence
from game.party.state import Room

HOST_AWAY_MS = 60_000
HOST_IDLE_MS = 300_000
DESERTED_ROUND_MS = 10_000
TIMEOUTS_BEFORE_AUTO = 2

_AT_ONCE = 0


def clock_runs(room: Room, presence: Presence) -> bool:
    """Whether a seated person is connected. Nobody loses turns while the whole table is gone."""
    for member in room.members:  # noqa: SIM110 - asked at every move, and a loop is cheaper
        if member.seat is not None and member.id in presence.online:
            return True
    return False


def due_at(room: Room, presence: Presence) -> int | None:
    """When a `Tick` will next have something to do, if nothing else happens first."""
    times = [time for when, _ in _CHORES if (time := when(room, presence)) is not None]
    return min(times, default=None)


def do_due_chores(draft: Draft) -> bool:
    """Whether anything was due."""
    for when, chore in _CHORES:
        time = when(draft.room, draft.moment.presence)
        if time is not None and time <= draft.moment.now_ms:
            # One chore a change: any may deal, and a moment holds a single fresh secret.
            chore(draft)
            return True
    return False


def _requests_at(room: Room, presence: Presence) -> int | None:
    if room.requests and seat_moves.following_presence(room, presence) != room.requests:
        return _AT_ONCE
    return None


def _update_requests(draft: Draft) -> None:
    draft.room.requests = seat_moves.following_presence(draft.room, draft.moment.presence)


def _timeout_at(room: Room, presence: Presence) -> int | None:
    return room.deadline if room.deadline is not None and clock_runs(room, presence) else None


def _time_out(draft: Draft) -> None:
    room, round_ = draft.room, draft.room.round
    assert round_ is not None
    seated = room.seated()
    for seat in room.rulebook.waiting_for(round_.state):
        member = seated[seat]
        if not member.bot and not member.auto:
            member.timeouts += 1
            if member.timeouts >= TIMEOUTS_BEFORE_AUTO:
                member.auto = True
                draft.announce("auto", about=member, value=True)
        rounds.time_out(draft, round_, seat)


def _queue_at(room: Room, presence: Presence) -> int | None:
    if room.queue and not presence.online.isdisjoint(room.queue) and seating.free_seats(room):
        return _AT_ONCE
    return None


def _host_away_at(room: Room, presence: Presence) -> int | None:
    if room.host in presence.online:
        return _AT_ONCE if room.claimable == "away" else None
    return None if room.claimable else presence.away_since(room.host) + HOST_AWAY_MS


def _update_host_away(draft: Draft) -> None:
    draft.room.claimable = None if draft.is_online(draft.room.host) else "away"


def _host_idle_at(room: Room, presence: Presence) -> int | None:
    """With no clock running, only the host can be sure to get the room going again."""
    if room.claimable or _timeout_at(room, presence) is not None or presence.online <= {room.host}:
        return None
    return max(room.stirred, presence.since) + HOST_IDLE_MS


def _mark_host_idle(draft: Draft) -> None:
    draft.room.claimable = "idle"


def _deserted_at(room: Room, presence: Presence) -> int | None:
    """When every browser is a stranger, the round that a returning opener awaits never ends."""
    if not room.requests or not any(ask.reopens for ask in room.requests):
        return None
    if clock_runs(room, presence):
        return None
    last_seen = (presence.away_since(member.id) for member in room.seated().values())
    return max(last_seen, default=presence.since) + DESERTED_ROUND_MS


def _void_deserted(draft: Draft) -> None:
    round_ = draft.room.live_round
    assert round_ is not None
    draft.announce("void", value=round_.number)
    rounds.void(draft, round_)


_CHORES: tuple[tuple[Callable[[Room, Presence], int | None], Callable[[Draft], None]], ...] = (
    (_requests_at, _update_requests),
    (_timeout_at, _time_out),
    (_queue_at, seating.seat_the_queue),
    (playing.ready_deal_at, rounds.deal),
    (_host_away_at, _update_host_away),
    (_host_idle_at, _mark_host_idle),
    (_deserted_at, _void_deserted),
)


def last_progress_ms(room: Room) -> int:
    """When the room last got on without the host, or got a new one."""
    return room.stirred
