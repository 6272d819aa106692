"""Where the server last listened, so that `paizhuo host` can print a link that reaches it."""

from contextlib import suppress
from pathlib import Path

import msgspec
from django.conf import settings

from cli.management import writing_data


class Whereabouts(msgspec.Struct, frozen=True):
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None


def remember(whereabouts: Whereabouts) -> None:
    with writing_data():
        file().write_bytes(msgspec.json.encode(whereabouts))


def recall() -> Whereabouts:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(file().read_bytes(), type=Whereabouts)
    return Whereabouts()


def file() -> Path:
    return Path(settings.DATA_FOLDER, "last-served.json")
