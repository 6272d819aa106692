"""Whether another device has reached this process yet. The operator's page tells the host."""

from dataclasses import dataclass

from rooms.gateway.asgi import Scope


@dataclass
class Arrivals:
    from_another_device: bool = False

    def note(self, scope: Scope) -> None:
        """A browser on this computer comes from the very address that it connects to."""
        if not self.from_another_device and scope.get("client") and scope.get("server"):
            self.from_another_device = scope["client"][0] != scope["server"][0]


arrivals = Arrivals()
