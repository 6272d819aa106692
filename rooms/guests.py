"""A guest is a random id in a signed cookie. There is no other identity.

Browsers share cookies among all the ports of a host, so the cookie's name differs from server to
server. The same value is also kept under the common name, which the first release and programs
written for it use, unless another server's cookie is there.
"""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

COMMON_NAME = "paizhuo_guest"
COOKIE_SECONDS = 365 * 24 * 60 * 60

Handler = Callable[[HttpRequest], HttpResponseBase]


def guest_in(cookies: Mapping[str, str]) -> str | None:
    """The guest that these cookies prove, if any."""
    return _guest_from(cookies.get(COMMON_NAME)) or _guest_from(cookies.get(_own_name()))


def guest_of(request: HttpRequest) -> str:
    """The guest behind a request that has been through `guest_middleware`."""
    guest: str = request.guest  # type: ignore[attr-defined]
    return guest


def guest_middleware(get_response: Handler) -> Handler:
    """Sets `request.guest`, and gives the browser its cookies or renews them."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        known = guest_in(request.COOKIES)
        guest = request.guest = known or secrets.token_urlsafe(16)  # type: ignore[attr-defined]
        response = get_response(request)
        # A form on another site posts without any of our cookies: a new one would cost the guest
        # their seat.
        foreign_post = request.method == "POST" and settings.CSRF_COOKIE_NAME not in request.COOKIES
        cached_for_all = "public" in response.get("Cache-Control", "")
        if (known or not foreign_post) and not cached_for_all:
            _set_cookies(response, guest, request.COOKIES.get(COMMON_NAME))
        return response

    return middleware


def _set_cookies(response: HttpResponseBase, guest: str, common_value: str | None) -> None:
    names = [_own_name()]
    if not common_value or _guest_from(common_value):
        names.insert(0, COMMON_NAME)
    for name in names:
        response.set_cookie(
            name,
            _signer().sign(guest),
            max_age=COOKIE_SECONDS,
            secure=settings.SECURE_COOKIES,
            httponly=True,
            samesite="Lax",
        )


def _own_name() -> str:
    """It follows from the secret key, so it is the same in every process and after a restore."""
    digest = salted_hmac("paizhuo.cookie-name", "", algorithm="sha256").hexdigest()
    return f"{COMMON_NAME}_{digest[:8]}"


def _guest_from(value: str | None) -> str | None:
    with suppress(BadSignature):
        return _signer().unsign(value or "")
    return None


def _signer() -> Signer:
    return Signer(salt="paizhuo.guest")
