"""How the Cloudflare quick tunnel of `serve --share` stands, for the pages and the gateway."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Tunnel:
    state: Literal["off", "not_installed", "connecting", "open"] = "off"
    # Its https address. This is known before the tunnel opens, and is kept while it reconnects.
    origin: str | None = None
    # Whether it has had another address since the server started, which guests may still be at.
    has_moved: bool = False
    # The command that installs cloudflared, or the last error that cloudflared printed.
    detail: str = ""

    @property
    def open_origin(self) -> str | None:
        return self.origin if self.state == "open" else None


# `cli.serving.sharing` keeps this up to date. Under another server it stays off.
tunnel = Tunnel()
