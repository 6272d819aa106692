"""Daphne's server, on the current event loop and a socket that already listens.

Importing this installs Twisted's reactor, so set the event loop first.
"""

import asyncio
import socket
from typing import Any

from twisted.internet.main import installReactor

from rooms.gateway.asgi import Application
from rooms.gateway.daphne.reactor import PromptReactor

# Daphne takes a reactor that it finds installed, which is how it comes to run on our loop.
reactor: Any = PromptReactor(asyncio.get_event_loop())
installReactor(reactor)  # type: ignore[no-untyped-call]

from daphne.server import Server  # noqa: E402

from rooms.gateway.daphne import protocols  # noqa: E402


class ListeningServer(Server):  # type: ignore[misc]
    def __init__(self, application: Application, listener: socket.socket, **options: object):
        """`options` are Daphne's own. `listener` is closed, as Twisted makes a copy of it."""
        protocols.check_overrides()
        # Daphne insists on an endpoint, but its own way to take over a socket knows neither
        # Windows nor IPv6.
        super().__init__(application, ["unused"], ready_callable=self._use_our_socket, **options)
        self.endpoints: list[str] = []
        factory = protocols.BoundedFactory(self)
        self._port = reactor.adoptStreamPort(listener.fileno(), listener.family, factory)
        listener.close()

    def stop_listening(self) -> None:
        self._port.stopListening()

    def _use_our_socket(self) -> None:
        self.ws_factory.protocol = protocols.RoomSocket
