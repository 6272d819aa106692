"""One command in, one answer out: the same for a socket and for a POST."""

from django.utils.translation import gettext_noop

from game.party import Command, Emote, Hint, Member, Ping, Transfer, verify
from game.refusal import Refusal
from rooms import limits
from rooms.clock import now_ms
from rooms.links import transfer_url
from rooms.live.audience import Client
from rooms.live.failures import TurnedAway, explain, log_failure, too_fast, unconfirmed
from rooms.live.messages import Answer, Hints, Pong, SentEmote, TransferLink
from rooms.live.room import LiveRoom
from rooms.live.visitor import Visitor


async def answer(
    live: LiveRoom,
    visitor: Visitor,
    command_id: str | None,
    command: Command | Refusal,
    received_at: float,
    sender: Client | None = None,
) -> Answer:
    """Never raises. Send a view before awaiting anything, or a newer one may overtake it."""
    try:
        if isinstance(command, Refusal):
            raise command
        if isinstance(command, Ping):
            return Pong(command_id, live.room.version)
        guest = _acting_guest(visitor)
        if not isinstance(command, Emote | Hint | Transfer):
            await live.submit(guest, command, sender, received_at)
            return live.scene.view(guest, command_id)
        member = await _verify(live, guest, command, received_at)
        if isinstance(command, Hint):
            return await _hints(live, member, command_id)
        if isinstance(command, Transfer):
            url = transfer_url(visitor.origin, live.code, member.id, member.moves)
            return TransferLink(command_id, url)
        _send_emote(live, member, command)
        return live.scene.view(guest, command_id)
    except Refusal as raised:
        refusal = raised
    except TurnedAway as turned_away:
        refusal = explain(turned_away.close)
    except Exception as error:
        log_failure(live.code, f"{type(command).__name__} could not be answered.", error)
        refusal = unconfirmed()
    live.hub.refusals += 1
    return visitor.error(command_id, refusal)


def _acting_guest(visitor: Visitor) -> str:
    """`apply` refuses a sender with no guest too, but cannot tell them why they have none."""
    if visitor.spectator:
        raise Refusal("not_allowed", gettext_noop("This screen only watches."))
    if not visitor.player:
        raise Refusal("not_allowed", gettext_noop("Allow cookies and reload the page to play."))
    return visitor.player


async def _verify(
    live: LiveRoom, guest: str, command: Emote | Hint | Transfer, received_at: float
) -> Member:
    """These commands store nothing, so no write would show that the room has moved on."""
    await live.catch_up(received_at)
    return verify(live.room, guest, command)


async def _hints(live: LiveRoom, member: Member, command_id: str | None) -> Hints:
    options = await live.bots.hints(member.id)
    if options is None:
        raise Refusal("unavailable", gettext_noop("There is no hint just now. Please try again."))
    return Hints(command_id, options[: limits.HINT_OPTIONS])


def _send_emote(live: LiveRoom, member: Member, command: Emote) -> None:
    if not limits.emotes.spend(f"{live.code} {member.id}"):
        raise too_fast()
    live.show_emote(SentEmote(now_ms(), member.id, command.emote))
    live.hub.peers.emote(live.code, live.emotes[-1])
