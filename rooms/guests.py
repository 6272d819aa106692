"""A guest is a random id in a signed cookie. There is no other identity."""

import secrets
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import sync_and_async_middleware

COOKIE_NAME = "paizhuo_guest"
COOKIE_SECONDS = 365 * 24 * 60 * 60


def guest_in(cookies: Mapping[str, str]) -> str | None:
    """The guest that these cookies prove, if any."""
    try:
        return _signer().unsign(cookies.get(COOKIE_NAME, ""))
    except BadSignature:
        return None


def guest_of(request: HttpRequest) -> str:
    """The guest behind a request that has been through `guest_middleware`."""
    guest: str = request.guest  # type: ignore[attr-defined]
    return guest


@sync_and_async_middleware
def guest_middleware(
    get_response: Callable[[HttpRequest], Any],
) -> Callable[[HttpRequest], HttpResponseBase | Awaitable[HttpResponseBase]]:
    """Sets `request.guest`, and gives a browser that has no valid cookie a new one."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        new_guest = _identify(request)
        return _with_cookie(get_response(request), new_guest)

    async def async_middleware(request: HttpRequest) -> HttpResponseBase:
        new_guest = _identify(request)
        return _with_cookie(await get_response(request), new_guest)

    return async_middleware if iscoroutinefunction(get_response) else middleware


def _identify(request: HttpRequest) -> str | None:
    """Set `request.guest`. Returns it if it is new."""
    known = guest_in(request.COOKIES)
    guest = request.guest = known or secrets.token_urlsafe(16)  # type: ignore[attr-defined]
    # A form on another site posts without any of our cookies: a new one would cost the guest
    # their seat.
    foreign_post = request.method == "POST" and settings.CSRF_COOKIE_NAME not in request.COOKIES
    return None if known or foreign_post else guest


def _with_cookie(response: HttpResponseBase, new_guest: str | None) -> HttpResponseBase:
    # What a shared cache may keep must not carry an identity.
    if new_guest and "public" not in response.get("Cache-Control", ""):
        response.set_cookie(
            COOKIE_NAME,
            _signer().sign(new_guest),
            max_age=COOKIE_SECONDS,
            secure=settings.SECURE_COOKIES,
            httponly=True,
            samesite="Lax",
        )
    return response


def _signer() -> Signer:
    return Signer(salt="paizhuo.guest")
