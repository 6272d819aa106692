"""Refuses a large request before Django spools it to disk."""

from rooms import limits
from rooms.gateway.asgi import Application, Message, Receive, Scope, Send, header, respond

BODY_LIMIT_BYTES = limits.MESSAGE_BYTES
TOO_LARGE = f"A request's body may hold {BODY_LIMIT_BYTES // 1024} KB at most.\n".encode()
TOO_LARGE_HEADERS = {
    "content-type": "text/plain; charset=utf-8",
    "content-length": str(len(TOO_LARGE)),
    "connection": "close",
}


def limit_bodies(application: Application) -> Application:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        if is_too_large(header(scope, b"content-length")):
            return await respond(send, 413, TOO_LARGE_HEADERS, TOO_LARGE)
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > BODY_LIMIT_BYTES:
                return await respond(send, 413, TOO_LARGE_HEADERS, TOO_LARGE)
        unread = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await application(scope, replay, send)

    return limited


def is_too_large(content_length: str) -> bool:
    return content_length.isdecimal() and float(content_length) > BODY_LIMIT_BYTES
