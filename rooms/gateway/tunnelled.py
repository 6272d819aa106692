"""Requests that cloudflared brings. They come from this very computer, and are a stranger's.

Cloudflare sets CF-Connecting-IP and X-Forwarded-Proto itself, and passes on the other headers as
the visitor wrote them. So those two are believed, and no other.
"""

from urllib.parse import quote, urlsplit

from rooms.gateway.asgi import Scope, Send, header, respond
from rooms.gateway.proxies import SECURE_SCHEMES, parse_address, with_host
from rooms.tunnel import tunnel


def through_tunnel(scope: Scope) -> Scope | None:
    """The request as its visitor made it, or None if it did not come through the tunnel."""
    origin = tunnel.origin
    if origin is None or not is_from_this_computer(scope):
        return None
    host, visitor = urlsplit(origin).netloc, parse_address(header(scope, b"cf-connecting-ip"))
    if visitor is None and header(scope, b"host") != host:
        return None
    client = (str(visitor), 0) if visitor else scope["client"]
    return {**with_host(scope, host), "client": client, "scheme": SECURE_SCHEMES[scope["type"]]}


def is_from_this_computer(scope: Scope) -> bool:
    client = parse_address(scope["client"][0]) if scope.get("client") else None
    own = parse_address(scope["server"][0]) if scope.get("server") else None
    return client is not None and (client.is_loopback or client == own)


async def turn_away(scope: Scope, send: Send) -> bool:
    """Answers an HTTP request from the tunnel that must not reach a page, and says if it did."""
    if scope["path"].startswith("/operator"):
        await respond(send, 404, {})
    elif header(scope, b"x-forwarded-proto") == "http":
        # Cloudflare serves plain http too, which is what a TV asks for when the address is typed.
        query = quote(scope["query_string"], safe="%&=+")
        address = f"https://{header(scope, b'host')}/{quote(scope['path'].lstrip('/'))}"
        await respond(send, 307, {"location": f"{address}?{query}" if query else address})
    else:
        return False
    return True
