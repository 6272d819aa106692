"""Makes sure that a command signs and backs up with the very key that the server uses.

A service often has PAIZHUO_SECRET_KEY in a file that the operator's shell does not read. So the
server leaves a fingerprint of its key in the data folder, and the other commands compare.
"""

from pathlib import Path

import msgspec
from django.conf import settings
from django.utils.crypto import salted_hmac

from cli.commands import CommandError
from cli.data.opening import writing_data
from config import data_folder, environment

VARIABLE = "PAIZHUO_SECRET_KEY"
LACKS_VARIABLE = (
    f"The server of this data has its secret key in {VARIABLE}, which is not set here. "
    "Run this with the server's environment."
)
NO_KEY = (
    f"The data folder holds no secret key. If the server has it in {VARIABLE}, "
    "run this with the server's environment."
)
OTHER_KEY = (
    "This is not the secret key that the server last used. "
    f"Run this with {VARIABLE} set, or unset, as it is for the server."
)


class Fingerprint(msgspec.Struct, frozen=True):
    digest: str
    from_variable: bool

    def fits(self, key: str | None) -> bool:
        return key is not None and self.digest == digest_of(key)


def digest_of(key: str) -> str:
    return salted_hmac("paizhuo.key-fingerprint", "", secret=key, algorithm="sha256").hexdigest()


def settle_servers_key() -> None:
    """Makes the key if there is none, and notes which one the server runs with.

    A start that has merely lost its variable is refused, since it would recognise nobody.
    """
    from_variable, last = bool(environment.text(VARIABLE)), last_fingerprint()
    if last and last.from_variable and not from_variable and not last.fits(present_key()):
        raise CommandError(f"{LACKS_VARIABLE} To change the key, set it to a new one.")
    with writing_data():
        now = Fingerprint(digest_of(str(settings.SECRET_KEY)), from_variable)
        if now != last:
            data_folder.keep_private(file())
            file().write_bytes(msgspec.json.encode(now))


def verify_servers_key() -> None:
    """Refuses unless this command has the server's key. Call it before anything can make one."""
    key, last = present_key(), last_fingerprint()
    if last and not last.fits(key):
        lacks = last.from_variable and not environment.text(VARIABLE)
        raise CommandError(LACKS_VARIABLE if lacks else OTHER_KEY)
    if key is None:
        raise CommandError(NO_KEY)


def adopt_key(key: str) -> bool:
    """Stores a backup's key. False if the server's variable holds another, and so overrules it."""
    variable, last = environment.text(VARIABLE), last_fingerprint()
    data_folder.store_key(settings.DATA_FOLDER, key)
    if last and last.from_variable:
        return variable == key if variable else last.fits(key)
    file().unlink(missing_ok=True)
    return variable in (None, key)


def present_key() -> str | None:
    with writing_data():
        return environment.text(VARIABLE) or data_folder.stored_key(settings.DATA_FOLDER)


def last_fingerprint() -> Fingerprint | None:
    try:
        return msgspec.json.decode(file().read_bytes(), type=Fingerprint)
    except (OSError, msgspec.DecodeError):
        return None


def file() -> Path:
    return Path(settings.DATA_FOLDER, f"{data_folder.KEY_FILE}.fingerprint")
