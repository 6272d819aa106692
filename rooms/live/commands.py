"""One command in, one answer out: the same for a socket and for a POST."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from django.contrib.auth.hashers import check_password, make_password
from django.utils.translation import gettext_noop
from msgspec import UNSET, Struct

from game.party import (
    WRONG_PIN,
    Command,
    CountPinTry,
    Emote,
    Hint,
    ListCombinations,
    ListMoves,
    PinAccepted,
    Ping,
    Return,
    Say,
    Sender,
    ServerCommand,
    SetPin,
    StorePin,
    Subscribe,
    Transfer,
    verify,
)
from game.refusal import Refusal
from rooms import limits
from rooms.links import transfer_url
from rooms.live.batch import Submission
from rooms.live.clients import Client
from rooms.live.failures import TurnedAway, log_failure, too_fast, unconfirmed
from rooms.live.messages import (
    Answer,
    ChatMessage,
    CombinationsMessage,
    EmoteMessage,
    Hints,
    MovesMessage,
    Pong,
    Talk,
    TransferLink,
)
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


async def _subscribe(request: Request, command: Subscribe) -> Answer:
    if request.sender is None:
        raise Refusal("not_allowed", gettext_noop("A poll names its parts in its address."))
    request.live.clients.subscribe(request.sender, command.parts)
    return _acknowledge(request)


async def _emote(request: Request, command: Emote) -> Answer:
    at = UNSET if command.at is None else command.at
    return await _talk(request, command, partial(EmoteMessage, emote=command.emote, at=at))


async def _say(request: Request, command: Say) -> Answer:
    return await _talk(request, command, partial(ChatMessage, text=command.text))


async def _talk(request: Request, command: Command, message: Callable[..., Talk]) -> Answer:
    live, sender = request.live, await _verified(request, command)
    if not limits.emotes.spend(f"{live.code} {sender.me.id}"):
        raise too_fast()
    me, table = sender.me, sender.table.number
    live.send_event(message(member=me.id, name=me.name, table=table), table)
    return _acknowledge(request)


async def _hint(request: Request, command: Hint) -> Answer:
    sender = await _verified(request, command)
    advice = await request.live.bots.hints(sender.room, sender.me.id)
    if advice is None:
        raise Refusal("unavailable", gettext_noop("There is no hint just now. Please try again."))
    options, why = advice.options[: limits.HINT_OPTIONS], request.visitor.translated(advice.why)
    return Hints(request.id, options, advice.passes, why, advice.move.choice)


async def _combinations(request: Request, command: ListCombinations) -> Answer:
    found = command.answer(await _verified(request, command))
    return CombinationsMessage(request.id, found.plays, found.covers, found.groups)


async def _moves(request: Request, command: ListMoves) -> Answer:
    return MovesMessage(request.id, command.answer(await _verified(request, command)))


async def _transfer(request: Request, command: Transfer) -> Answer:
    member = (await _verified(request, command)).me
    url = transfer_url(request.visitor.origin, request.live.code, member.id, member.transfers)
    return TransferLink(request.id, url)


async def _set_pin(request: Request, command: SetPin) -> Answer:
    guest = await _may_hash(request, command)
    pin_hash = None if command.pin is None else await to_thread(make_password, str(command.pin))
    return await _store_own(request, StorePin(guest, pin_hash))


async def _return(request: Request, command: Return) -> Answer:
    live, guest = request.live, await _may_hash(request, command)
    await live.submit_own(CountPinTry(command.member))
    pin_hash = command.subject(live.room).pin_hash
    if not pin_hash or not await to_thread(check_password, str(command.pin), pin_hash):
        raise Refusal("not_allowed", WRONG_PIN)
    return await _store_own(request, PinAccepted(command.member, guest, pin_hash))


async def _may_hash(request: Request, command: Command) -> str:
    """The sender's guest. A hash is slow on purpose, so each address gets only so many."""
    await _verified(request, command)
    if not limits.pins.spend(request.visitor.address):
        raise too_fast()
    return _acting_guest(request.visitor)


async def _store_own(request: Request, command: ServerCommand) -> Answer:
    # Its time starts now, since hashing may have used up the wait that a command is allowed.
    submission = Submission(command, request.live.clock.monotonic(), sender=request.sender)
    await request.live.submit(submission)
    return _acknowledge(request)


class _Handler(NamedTuple):
    answer: Callable[[Request, Any], Awaitable[Answer]]
    slow: bool = False


_STORED = _Handler(_store)
# The commands whose class says `stores = False`. Every other needs no line here.
_UNSTORED: dict[type, _Handler] = {
    Ping: _Handler(_ping),
    Subscribe: _Handler(_subscribe),
    Emote: _Handler(_emote),
    Hint: _Handler(_hint, slow=True),
    ListCombinations: _Handler(_combinations),
    ListMoves: _Handler(_moves),
    Transfer: _Handler(_transfer),
    Say: _Handler(_say),
    SetPin: _Handler(_set_pin),
    Return: _Handler(_return),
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


async def _verified(request: Request, command: Command) -> Sender:
    """Checks a command that stores nothing, and returns its sender.

    The room is first brought up to date, since no failed write would show that it is behind.
    """
    guest = _acting_guest(request.visitor)
    await request.live.stored.catch_up(request.received_at)
    return verify(request.live.room, guest, command, request.visitor.table)
