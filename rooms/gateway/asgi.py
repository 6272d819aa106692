"""The shapes of ASGI, and the two things that all who work below Django do with them."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Any, Any], Awaitable[None]]  # each library spells the three its way


def header(scope: Scope, name: bytes) -> str:
    """A header's value, with any repeats joined; empty if there is none."""
    joint = b"; " if name == b"cookie" else b","
    return joint.join(value for key, value in scope["headers"] if key == name).decode("latin-1")


async def respond(send: Send, status: int, headers: Mapping[str, str], body: bytes = b"") -> None:
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body})
