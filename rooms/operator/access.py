"""Who is the operator: whoever can write to the data folder, and the browser that they open.

An address proves nothing, since a tunnel's guests arrive from loopback too. So the starting process
leaves a *ticket* in the data folder, and puts it in the link that it opens. A link shows in the
browser's history and in the list of processes, so the page trades it at once for a *pass*.

Neither is signed with the secret key, so that an old backup does not make its holder the operator.
"""

import hashlib
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from django.conf import settings

Kind = Literal["ticket", "pass"]
LIFE_SECONDS: dict[Kind, int] = {"ticket": 10 * 60, "pass": 7 * 24 * 60 * 60}


def issue(kind: Kind) -> str:
    """A new secret. Only its hash is kept, as the name of an empty file."""
    secret = secrets.token_urlsafe(24)
    path = _path(kind, secret)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    for older in path.parent.glob(f"{kind}-*"):
        if not _is_fresh(kind, older):
            older.unlink(missing_ok=True)
    path.touch()
    return secret


def use_ticket(ticket: str) -> bool:
    """Spends a ticket. Only one caller gets True, however many ask at the same moment."""
    path = _path("ticket", ticket)
    with suppress(FileNotFoundError):
        if _is_fresh("ticket", path):
            path.unlink()
            return True
    return False


def is_pass(secret: str) -> bool:
    return _is_fresh("pass", _path("pass", secret))


def _path(kind: Kind, secret: str) -> Path:
    digest = hashlib.sha256(secret.encode(errors="replace")).hexdigest()
    return Path(settings.DATA_FOLDER, "operator", f"{kind}-{digest}")


def _is_fresh(kind: Kind, path: Path) -> bool:
    try:
        return time.time() - path.stat().st_mtime < LIFE_SECONDS[kind]
    except FileNotFoundError:
        return False
