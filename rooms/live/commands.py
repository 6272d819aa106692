"""One command in, one answer out: the same for a socket and for a POST."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from django.utils.translation import gettext_noop
from msgspec import Struct

from game.party import Command, Emote, Hint, Member, Ping, Transfer, verify
from game.refusal import Refusal
from rooms import limits
from rooms.links import transfer_url
from rooms.live.batch import Submission
from rooms.live.clients import Client
from rooms.live.failures import TurnedAway, log_failure, too_fast, unconfirmed
from rooms.live.messages import Answer, Hints, Pong, TransferLink
from rooms.live.room import LiveRoom
from rooms.live.visitor import Visitor


class Request(Struct, frozen=True):
    live: LiveRoom
    visitor: Visitor
    id: str | None
    command: Command | Refusal  # a refusal for a message that could not be read
    received_at: float
    sender: Client | None = None  # a POST has none


async def answer(request: Request) -> Answer:
    """Never raises. Send a view before awaiting anything, or a newer one may overtake it."""
    live, command = request.live, request.command
    try:
        if isinstance(command, Refusal):
            raise command
        return await _UNSTORED.get(type(command), _STORED).answer(request, command)
    except Refusal as raised:
        refusal = raised
    except TurnedAway as turned_away:
        refusal = turned_away.close.refusal()
    except Exception as error:
        log_failure(live.code, f"{type(command).__name__} could not be answered.", error)
        refusal = unconfirmed()
    live.counters.refusals += 1
    return request.visitor.error(request.id, refusal)


def is_slow(request: Request) -> bool:
    """Whether the sender's later commands should be answered without waiting for this one."""
    return _UNSTORED.get(type(request.command), _STORED).slow


async def _store(request: Request, command: Command) -> Answer:
    visitor = request.visitor
    guest = _acting_guest(visitor)
    await request.live.submit(
        Submission(command, request.received_at, guest, visitor.table, request.sender)
    )
    return _acknowledge(request)


async def _ping(request: Request, command: Ping) -> Answer:
    version = request.sender.confirm_version(command.version) if request.sender else None
    return Pong(request.id, request.live.room.version if version is None else version)


async def _emote(request: Request, command: Emote) -> Answer:
    live, member = request.live, await _verified_member(request, command)
    if not limits.emotes.spend(f"{live.code} {member.id}"):
        raise too_fast()
    table = live.stored.views.table_for(request.visitor)
    live.send_event("emote", {"member": member.id, "emote": command.emote}, table)
    return _acknowledge(request)


async def _hint(request: Request, command: Hint) -> Answer:
    live, member = request.live, await _verified_member(request, command)
    options = await live.bots.hints(live.room, member.id)
    if options is None:
        raise Refusal("unavailable", gettext_noop("There is no hint just now. Please try again."))
    return Hints(request.id, options[: limits.HINT_OPTIONS])


async def _transfer(request: Request, command: Transfer) -> Answer:
    member = await _verified_member(request, command)
    url = transfer_url(request.visitor.origin, request.live.code, member.id, member.transfers)
    return TransferLink(request.id, url)


class _Handler(NamedTuple):
    answer: Callable[[Request, Any], Awaitable[Answer]]
    slow: bool = False


_STORED = _Handler(_store)
# The commands that store nothing. Every other goes through `apply`, and needs no line here.
_UNSTORED: dict[type, _Handler] = {
    Ping: _Handler(_ping),
    Emote: _Handler(_emote),
    Hint: _Handler(_hint, slow=True),
    Transfer: _Handler(_transfer),
}


def _acknowledge(request: Request) -> Answer:
    return request.live.view(request.visitor, ack=request.id)


def _acting_guest(visitor: Visitor) -> str:
    """`apply` refuses a sender with no guest too, but cannot tell them why they have none."""
    if visitor.spectator:
        raise Refusal("not_allowed", gettext_noop("This screen only watches."))
    if not visitor.player:
        raise Refusal("not_allowed", gettext_noop("Allow cookies and reload the page to play."))
    return visitor.player


async def _verified_member(request: Request, command: Command) -> Member:
    """With no write to show that our copy of the room is out of date, it is checked first."""
    guest = _acting_guest(request.visitor)
    await request.live.stored.catch_up(request.received_at)
    return verify(request.live.room, guest, command, request.visitor.table)
