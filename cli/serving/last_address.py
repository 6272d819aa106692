"""Where the server last listened, so that `paizhuo host` can print a link that reaches it."""

from contextlib import suppress
from pathlib import Path

import msgspec
from django.conf import settings

from cli.data.opening import writing_data


class LastAddress(msgspec.Struct, frozen=True):
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    tunnel: str | None = None


def save(address: LastAddress) -> None:
    with writing_data():
        file().write_bytes(msgspec.json.encode(address))


def load() -> LastAddress:
    """The defaults of `serve`, if no address was saved or it cannot be read."""
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(file().read_bytes(), type=LastAddress)
    return LastAddress()


def file() -> Path:
    return Path(settings.DATA_FOLDER, "last-served.json")
