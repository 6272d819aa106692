"""A guest is a random id in a signed cookie. There is no other identity.

Browsers share cookies among all the ports of a host, so the cookie's name differs from server to
server. Browsers may still hold a guest under the bare name, which is read but never written.
"""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

BARE_NAME = "paizhuo_guest"
COOKIE_SECONDS = 365 * 24 * 60 * 60

Handler = Callable[[HttpRequest], HttpResponseBase]


def guest_in(cookies: Mapping[str, str]) -> str | None:
    """The guest that these cookies prove, if any."""
    return _guest_from(cookies.get(cookie_name())) or _guest_from(cookies.get(BARE_NAME))


def guest_of(request: HttpRequest) -> str:
    """The guest behind a request that has been through `guest_middleware`."""
    guest: str = request.guest  # type: ignore[attr-defined]
    return guest


def guest_middleware(get_response: Handler) -> Handler:
    """Sets `request.guest`, and gives the browser its cookie or renews it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        known = guest_in(request.COOKIES)
        guest = request.guest = known or secrets.token_urlsafe(16)  # type: ignore[attr-defined]
        response = get_response(request)
        # A form on another site posts without any of our cookies: a new one would cost the guest
        # their seat.
        foreign_post = request.method == "POST" and settings.CSRF_COOKIE_NAME not in request.COOKIES
        cached_for_all = "public" in response.get("Cache-Control", "")
        if (known or not foreign_post) and not cached_for_all:
            response.set_cookie(
                cookie_name(),
                _signer().sign(guest),
                max_age=COOKIE_SECONDS,
                secure=settings.SECURE_COOKIES,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def cookie_name() -> str:
    """The name follows from the secret key, so it holds in every process and after a restore."""
    digest = salted_hmac("paizhuo.cookie-name", "", algorithm="sha256").hexdigest()
    return f"{BARE_NAME}_{digest[:8]}"


def _guest_from(value: str | None) -> str | None:
    with suppress(BadSignature):
        return _signer().unsign(value or "")
    return None


def _signer() -> Signer:
    return Signer(salt="paizhuo.guest")
