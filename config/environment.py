"""Reads and checks the environment variables. A bad value is named; a password never is."""

import os
import re
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

SWITCHES = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}
DEFAULT_PORTS = {"http": 80, "https": 443}
SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
SQLITE_SETUP = (
    # A move changes two pages, which are written whole. This holds only for a new database.
    "PRAGMA page_size = 1024",
    # Each commit is synced, so that a power cut loses no answered move. macOS needs both.
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",
    "PRAGMA journal_mode = WAL",
    # Before 3.51.3, SQLite can lose commits if two connections make checkpoints while one writes.
    # So only the store's writing thread makes them, and the last connection as it closes.
    "PRAGMA wal_autocheckpoint = 0",
    # What is deleted or rewritten is filled with zeros, so that a deleted room leaves no bytes.
    "PRAGMA secure_delete = ON",
)
# A database that has vanished from the network must fail a command, not hold it. The keepalives
# notice that while a query waits for its answer, when nothing is being sent that could time out.
POSTGRESQL_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}


def text(name: str) -> str | None:
    """An empty variable counts as unset, as service managers and containers leave them."""
    return os.environ.get(name, "").strip() or None


def switch(name: str, *, default: bool) -> bool:
    value = text(name)
    if value is None:
        return default
    if value.lower() not in SWITCHES:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return SWITCHES[value.lower()]


def require_extra(extra: str, module: str, needed_by: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f'{needed_by} needs {module}, which is in the [{extra}] extra: pip install ".[{extra}]"'
        )


def data_folder() -> Path:
    chosen = text("PAIZHUO_DATA")
    if chosen is None:
        return platformdirs.user_data_path("paizhuo", appauthor=False)
    # Path.expanduser would raise for a folder that only looks like another user's home.
    return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111


def public_url() -> str | None:
    """The origin as a browser would send it: lower case, with no default port and no slash."""
    value = text("PAIZHUO_PUBLIC_URL")
    if value is None:
        return None
    problem = ImproperlyConfigured(
        "PAIZHUO_PUBLIC_URL must be an http or https address with no path, "
        "such as https://cards.example.com."
    )
    try:
        url = urlsplit(value)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise problem from None
    extras = url.path.strip("/") or url.query or url.fragment or url.username
    if url.scheme not in DEFAULT_PORTS or extras or not re.fullmatch(r"[a-z0-9.:-]+", host):
        raise problem
    origin = f"{url.scheme}://[{host}]" if ":" in host else f"{url.scheme}://{host}"
    return origin if port in (None, DEFAULT_PORTS[url.scheme]) else f"{origin}:{port}"


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    """The proxies whose headers count.

    There are none by default, not even loopback: a bare TCP tunnel brings guests' own headers from
    there.
    """
    value = text("PAIZHUO_TRUSTED_PROXIES") or "none"
    if value.lower() == "none":
        return []
    try:
        return [ip_network(part, strict=False) for part in value.replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"PAIZHUO_TRUSTED_PROXIES must list addresses or networks, or be none: {error}."
        ) from None


def redis_url() -> str | None:
    value = text("REDIS_URL")
    if value is None:
        return None
    from redis.asyncio.connection import parse_url

    try:
        parse_url(value)
    except ValueError:
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0.") from None
    return value


def database(default_file: Path) -> dict[str, Any]:
    chosen = parse_database_url(text("DATABASE_URL"))
    if chosen is None:
        return sqlite_database(default_file)
    if chosen["ENGINE"] == SQLITE:
        options = sqlite_database(chosen["NAME"])["OPTIONS"]
    else:
        require_extra("postgres", "psycopg", needed_by="DATABASE_URL")
        options = POSTGRESQL_OPTIONS
    return {**chosen, "OPTIONS": {**options, **chosen.get("OPTIONS", {})}}


def sqlite_database(file: Path) -> dict[str, Any]:
    setup = "; ".join(SQLITE_SETUP)
    options = {"transaction_mode": "IMMEDIATE", "timeout": 5, "init_command": setup}
    return {"ENGINE": SQLITE, "NAME": file, "OPTIONS": options}


def parse_database_url(value: str | None) -> dict[str, Any] | None:
    if value is None:
        return None
    problem = ImproperlyConfigured(
        "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME or sqlite:///FILE."
    )
    try:
        parsed = dict(dj_database_url.parse(value))
    except ValueError:
        raise problem from None
    if parsed["ENGINE"] not in (SQLITE, POSTGRESQL) or parsed["NAME"] in ("", ":memory:"):
        raise problem
    return parsed
