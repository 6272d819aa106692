"""What the operator's page can ask of the process that serves it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Powers:
    back_up: Callable[[], bytes] | None = None  # blocks
    # Starts or stops the tunnel, and blocks. None with a public URL or with several workers.
    share: Callable[[bool], None] | None = None
    stop: Callable[[], None] | None = None  # called on the server's loop


# `serve` fills this in. Under another server it stays empty, and nobody is given a ticket.
powers = Powers()
