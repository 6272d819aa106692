"""One-use links that move a seat, or a room's opener, to another browser.

A link is signed and stored nowhere. It names a counter in the room, which using it raises.
"""

import hmac
from dataclasses import dataclass

from django.core import signing
from django.utils.crypto import salted_hmac

from rooms.addresses import invitation_origins

TRANSFER_MINUTES = 10
REOPEN_MINUTES = 60


@dataclass(frozen=True)
class Transfer:
    member: str
    transfers: int


def transfer_url(asked_at: str, code: str, member: str, transfers: int) -> str:
    """`asked_at` is the `scheme://host` that the member's present browser uses."""
    origin = next(iter(invitation_origins(asked_at)), asked_at)
    token = signer("transfer", code).sign_object([member, transfers])
    return f"{origin}/r/{code}/transfer/{token}/"


def read_transfer(code: str, token: str) -> Transfer:
    """Raises `SignatureExpired` for an old link, and `BadSignature` for one that is not ours."""
    return Transfer(*signer("transfer", code).unsign_object(token, max_age=TRANSFER_MINUTES * 60))


def reopen_path(code: str, reopenings: int) -> str:
    return f"/r/{code}/reopen/{signer('reopen', code).sign(str(reopenings))}/"


def read_reopen(code: str, token: str) -> int:
    """The count of reopenings that the link was made at. Raises as `read_transfer` does."""
    return int(signer("reopen", code).unsign(token, max_age=REOPEN_MINUTES * 60))


def moving_key(code: str, guest: str) -> str:
    """The key with which a page at a tunnel's old address proves its seat at the new one."""
    return salted_hmac(f"paizhuo.follow.{code}", guest, algorithm="sha256").hexdigest()


def moving_proof(code: str, guest: str, origin: str) -> str:
    """What that page works out from its key and the link that was pasted into it.

    It holds for that address alone, so a stranger who sends a guest a link of their own learns
    nothing of use. It works once, since the seat then belongs to another guest.
    """
    return hmac.new(moving_key(code, guest).encode(), origin.encode(), "sha256").hexdigest()


def signer(purpose: str, code: str) -> signing.TimestampSigner:
    # Chat apps end a link at a colon, which is Django's usual separator.
    return signing.TimestampSigner(sep=".", salt=f"paizhuo.{purpose}.{code}")
