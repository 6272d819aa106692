"""Who is at the other end of a socket or poll, read from its headers without a query."""

from typing import get_args
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation

from game.interface import Reason
from game.party import PartName
from game.refusal import Refusal
from rooms.gateway.asgi import Scope, header
from rooms.guests import guest_in
from rooms.live.messages import ErrorMessage

DEFAULT_PORTS = {"http": 80, "https": 443}
_PARTS: frozenset[str] = frozenset(get_args(PartName))


class Visitor:
    __slots__ = ("_scope", "followed", "guest", "parts", "player", "spectator", "table")

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.guest = guest_in(self._cookies())
        self.spectator = self.query("as") == "spectator"
        # Whose `you` this connection is shown, and in whose name it acts.
        self.player = None if self.spectator else self.guest
        # A connection is held to `table`, or without one shows the table of the `followed` guest.
        table = self.query("table")
        self.table = None if table in (None, "mine") else _table_number(table or "")
        self.followed = self.guest if table == "mine" else self.player
        # What it is shown besides its table. Names that are no part's are ignored.
        self.parts = _PARTS.intersection((self.query("parts") or "").split(","))

    @property
    def code(self) -> str:
        return str(self._scope["url_route"]["kwargs"].get("code", "")).upper()

    @property
    def address(self) -> str:
        client = self._scope.get("client")
        return str(client[0]) if client else ""

    @property
    def origin(self) -> str:
        """Where this visitor reached us, as `scheme://host`."""
        secure = self._scope.get("scheme") in ("https", "wss")
        own = f"{'https' if secure else 'http'}://{self.header(b'host')}"
        return self.header(b"origin") or own

    def header(self, name: bytes) -> str:
        return header(self._scope, name)

    def query(self, name: str) -> str | None:
        return dict(parse_qsl(self._scope["query_string"].decode("latin-1"))).get(name)

    def wants_changes(self) -> bool:
        return self.query("views") == "changes"

    def comes_from_our_page(self) -> bool:
        """Browsers send cookies with any site's socket, so its `Origin` has to be ours."""
        origin = self.header(b"origin")
        if not origin:
            return True
        try:
            theirs = _site(origin)
            own = _site(f"{theirs[0]}://{self.header(b'host')}")
            return bool(theirs[1]) and theirs in (own, _site(settings.PUBLIC_URL or ""))
        except ValueError:
            return False

    def error(self, command_id: str | None, refusal: Refusal) -> ErrorMessage:
        """The `error` message, in this visitor's language."""
        return ErrorMessage(command_id, refusal.code, self.translated(refusal), **refusal.details)

    def translated(self, text: Refusal | Reason) -> str:
        request = HttpRequest()
        request.COOKIES = self._cookies()
        request.META["HTTP_ACCEPT_LANGUAGE"] = self.header(b"accept-language")
        with translation.override(translation.get_language_from_request(request)):
            return text.message(translation.gettext)

    def _cookies(self) -> dict[str, str]:
        return parse_cookie(self.header(b"cookie"))


def _table_number(text: str) -> int:
    """What is no number gives 0, which no table has."""
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _site(url: str) -> tuple[str, str | None, int | None]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or DEFAULT_PORTS.get(parts.scheme)
