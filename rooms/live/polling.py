"""The routes for play without a WebSocket.

They are served ahead of Django, whose handler keeps a thread for as long as a request lasts.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable

from django.core.exceptions import SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.utils.translation import gettext_noop

from game.party import read_command
from game.refusal import Refusal
from rooms import limits
from rooms.gateway.asgi import Receive, Scope, Send, respond
from rooms.live.commands import Request, answer
from rooms.live.failures import Close, TurnedAway, log_failure, too_fast
from rooms.live.hub import Hub
from rooms.live.messages import encode
from rooms.live.tasks import spawn
from rooms.live.visitor import Visitor

Reply = tuple[int, object]
Poll = Callable[[Hub, Visitor, int | None], Awaitable[object]]  # the last is `after`

HEADERS = {
    "content-type": "application/json",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
}


async def poll_route(poll: Poll, scope: Scope, receive: Receive, send: Send) -> None:
    visitor = Visitor(scope)
    if scope["method"] != "GET":
        await _refuse_method(send, visitor, "GET")
        return
    polling, disconnecting = spawn(_poll(poll, visitor)), spawn(_disconnect(receive))
    try:
        await asyncio.wait([polling, disconnecting], return_when=asyncio.FIRST_COMPLETED)
        if polling.done():
            await _respond(send, *polling.result())
    finally:
        polling.cancel()
        disconnecting.cancel()


async def command_route(scope: Scope, receive: Receive, send: Send) -> None:
    visitor = Visitor(scope)
    if scope["method"] != "POST":
        await _refuse_method(send, visitor, "POST")
        return
    body = (await receive())["body"]  # the gateway has gathered it, and refused a large one
    # Shielded: a server may cancel us when the client leaves, and a write has to finish.
    await _respond(send, *await asyncio.shield(spawn(_command(scope, visitor, body))))


async def _poll(poll: Poll, visitor: Visitor) -> Reply:
    after = visitor.query("after")
    if after and not (after.isascii() and after.removeprefix("-").isdigit() and len(after) < 20):
        refusal = Refusal("bad_message", gettext_noop("“after” must be a version number."))
        return 400, visitor.error(None, refusal)
    try:
        return 200, await poll(Hub.current(), visitor, int(after) if after else None)
    except TurnedAway as turned_away:
        return _turn_away(visitor, turned_away.close)
    except Exception as error:
        log_failure(visitor.code, "a poll could not be answered.", error)
        return _turn_away(visitor, Close.UNAVAILABLE)


async def _command(scope: Scope, visitor: Visitor, body: bytes) -> Reply:
    hub = Hub.current()
    received_at = hub.clock.monotonic()
    command_id, command = read_command(body)
    if not _passes_csrf_check(scope):
        refusal = Refusal("not_allowed", gettext_noop("The CSRF token is wrong. Reload the page."))
        return 403, visitor.error(command_id, refusal)
    if not limits.posted_commands.spend(visitor.guest or visitor.address):
        return 200, visitor.error(command_id, too_fast())
    try:
        async with hub.visit(visitor) as live:
            return 200, await answer(Request(live, visitor, command_id, command, received_at))
    except TurnedAway as turned_away:
        status, error = _turn_away(visitor, turned_away.close, command_id)
        return (200 if turned_away.close is Close.UNAVAILABLE else status), error


class _CsrfCheck(CsrfViewMiddleware):
    def _reject(self, request: HttpRequest, reason: str) -> HttpResponse:  # noqa: ARG002
        return HttpResponse(status=403)  # not the failure page, which may need a thread


def _passes_csrf_check(scope: Scope) -> bool:
    """Django's own check. The body is a command, so the token has to be in the header."""
    check = _CsrfCheck(lambda _: HttpResponse())
    try:
        request = ASGIRequest(scope, io.BytesIO())
        request.META["CONTENT_TYPE"] = request.content_type = "application/json"
        check.process_request(request)
        return check.process_view(request, HttpResponse, (), {}) is None
    except (SuspiciousOperation, ValueError):
        return False


def _turn_away(visitor: Visitor, close: Close, command_id: str | None = None) -> Reply:
    return close.status, visitor.error(command_id, close.refusal())


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _refuse_method(send: Send, visitor: Visitor, method: str) -> None:
    refusal = Refusal("bad_message", gettext_noop("Use %(method)s here."), {"method": method})
    await _respond(send, 405, visitor.error(None, refusal), allow=method)


async def _respond(send: Send, status: int, message: object, **more_headers: str) -> None:
    body = encode(message)
    await respond(send, status, {**HEADERS, "content-length": str(len(body)), **more_headers}, body)
