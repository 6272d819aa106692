"""A bad network between a browser and the server: a TCP relay on loopback that can lose things."""

import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field


@dataclass
class _Line:
    ends: list = field(default_factory=list)
    loses: set = field(default_factory=set)  # "up", "down" or both
    is_websocket: bool = False


class Network:
    """Has a `port`, like the server behind it. `websockets` is "pass", "refuse" or "hang"."""

    def __init__(self, server):
        self.websockets = "pass"
        self.bytes_lost = 0
        self._server_port = server.port
        self._lines = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def silence_sockets(self, *directions):
        """The open WebSockets lose all that goes "up" or "down", and neither end is told."""
        for line in list(self._lines):
            if line.is_websocket:
                line.loses.update(directions)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for end in (self._listener, *(end for line in self._lines for end in line.ends)):
            _hang_up(end)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                line = _Line([self._listener.accept()[0]])
                self._lines.append(line)
                line.ends.append(socket.create_connection(("127.0.0.1", self._server_port)))
                for way in ((*line.ends, "up"), (*reversed(line.ends), "down")):
                    threading.Thread(target=self._carry, args=(line, *way), daemon=True).start()

    def _carry(self, line, source, target, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"GET /ws/"):
                    line.is_websocket = True
                    if self.websockets == "refuse":
                        break
                    if self.websockets == "hang":
                        line.loses.add("up")
                if direction in line.loses:
                    self.bytes_lost += len(data)
                else:
                    target.sendall(data)
        if direction not in line.loses:
            _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
