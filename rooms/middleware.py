"""What holds for every page: its security policy, its address, and a limit on guessing codes."""

import logging
import re
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path

from rooms import guessing
from rooms.codes import read_code, without_trailing_words
from rooms.gateway.proxies import is_public_host
from rooms.guests import guest_of
from rooms.pages import errors
from rooms.pages.asking import address_of, origin_asked

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
ROOM_PATH = re.compile(r"/r/([^/]+)(.*)", re.DOTALL)


def content_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        origin = settings.PUBLIC_URL if settings.SECURE_COOKIES else origin_asked(request)
        response = get_response(request)
        # Before 15.4, Safari does not count the page's own WebSocket as 'self'.
        sockets = origin.replace("http", "ws", 1)
        response["Content-Security-Policy"] = f"{POLICY}; connect-src 'self' {sockets}"
        # A page holds one guest's CSRF token, and names the static files of one release.
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


def public_address(get_response: Handler) -> Handler:
    """Secure cookies work only at the https address, so pages at any other lead there."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.SECURE_COOKIES or is_served_anywhere(request.path):
            return get_response(request)
        if request.is_secure() and is_public_host(request.get_host()):
            return get_response(request)
        # Not permanent: a tunnel's address changes, and a browser would remember the old one.
        return redirect(settings.PUBLIC_URL + request.get_full_path())

    return middleware


def secure_cookies(get_response: Handler) -> Handler:
    """While a table is shared, some guests have https and some do not, so each request decides."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def is_served_anywhere(path: str) -> bool:
    return any(re.search(each, path.lstrip("/")) for each in settings.SECURE_REDIRECT_EXEMPT)


class RoomGuard:
    """Runs before every page under /r/CODE/, so that none can be used to try codes freely."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        path = ROOM_PATH.fullmatch(request.path)
        if path is None:
            return self.get_response(request)
        code = read_code(path[1])
        if code is None:
            return errors.no_such_room(request)
        address = f"/r/{code}{path[2]}"
        if not is_valid_path(address):
            address = f"/r/{code}{without_trailing_words(path[2])}"
        if address != request.path:
            return redirect(address)
        try:
            attempt = guessing.try_code(address_of(request), guest_of(request), code)
        except (InterfaceError, OperationalError) as error:
            return self.database_failed(request, error)
        if attempt == "shut_out":
            return errors.too_many_codes(request)
        if attempt == "wrong":
            return errors.no_such_room(request)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InterfaceError | OperationalError):
            return self.database_failed(request, error)
        return None

    def database_failed(self, request: HttpRequest, error: Exception) -> HttpResponse:
        logger.warning("The database did not answer for %r: %s", request.path, error)
        return errors.unavailable(request)
