"""Tells the application who really asks, and at which address, when a proxy stands between."""

import logging
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings

from rooms.gateway.asgi import Scope, header

logger = logging.getLogger(__name__)

SECURE_SCHEMES = {"http": "https", "websocket": "wss"}


def as_seen_from_outside(scope: Scope) -> Scope:
    """Anyone can send X-Forwarded headers, so they count only from a trusted proxy."""
    scheme = ""
    if scope.get("client") and is_trusted(parse_address(scope["client"][0])):
        scheme = last_entry(header(scope, b"x-forwarded-proto"))
        scope = with_host(with_client(scope), last_entry(header(scope, b"x-forwarded-host")))
    elif settings.PUBLIC_URL:
        scope = past_unlisted_proxy(scope)
    # Where the proxy does not say, a redirect to https would go round for ever.
    if not scheme and settings.SECURE_COOKIES and is_public_host(header(scope, b"host")):
        scheme = "https"
    if scheme in ("https", "wss"):
        return {**scope, "scheme": SECURE_SCHEMES[scope["type"]]}
    return scope


def past_unlisted_proxy(scope: Scope) -> Scope:
    """Believes X-Forwarded-Host from anyone if it names the public host, and no other header."""
    if header(scope, b"x-forwarded-for"):
        advise_listing_the_proxy()
    host = last_entry(header(scope, b"x-forwarded-host"))
    return with_host(scope, host) if is_public_host(host) else scope


@cache  # once is enough
def advise_listing_the_proxy() -> None:
    logger.warning(
        "Requests come through a proxy that is not trusted, so all its guests share one allowance. "
        "If it is yours, put its address in PAIZHUO_TRUSTED_PROXIES, such as 127.0.0.1."
    )


def is_public_host(host: str) -> bool:
    """Proxies often leave the port out of the Host that they pass on."""
    public = urlsplit(settings.PUBLIC_URL)
    return host.lower() in (public.netloc, public.hostname, f"{public.hostname}:443")


def with_client(scope: Scope) -> Scope:
    """Takes as the client the last address in X-Forwarded-For that is not trusted.

    Each proxy appends who asked it, so what stands before that address may be made up.
    """
    for entry in reversed(header(scope, b"x-forwarded-for").split(",")):
        address = parse_address(entry)
        if address is None:
            break
        scope = {**scope, "client": (str(address), 0)}
        if not is_trusted(address):
            break
    return scope


def with_host(scope: Scope, host: str) -> Scope:
    if not host:
        return scope
    others = [(name, value) for name, value in scope["headers"] if name != b"host"]
    return {**scope, "headers": [*others, (b"host", host.encode("latin-1"))]}


def last_entry(value: str) -> str:
    return value.rpartition(",")[2].strip()


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return address if isinstance(address, IPv4Address) else address.ipv4_mapped or address


def is_trusted(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)
