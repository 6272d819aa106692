"""The listening socket, opened before all else so that phones queue while the server starts."""

import errno
import socket
import sys
from contextlib import suppress

from cli.commands import CommandError

# After a restart every phone comes back at once. The system may cap this.
BACKLOG = 8192
HIGHEST_PORT = 65535
NEARBY_PORTS = 10
WANTED_FILES = (1 << 20, 1 << 16, 10_240)


def listen(host: str, port: int, port_option: str = "--port") -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CommandError(f"Cannot listen on {host!r}, which is not an address.") from None
    # A name such as localhost has several addresses. Prefer IPv4, which every client can use.
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    both = family == socket.AF_INET6 and address[0] == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        raise CommandError(explain(error, host, port, port_option)) from None
    listener.setblocking(False)
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """Listens on this port or one of the next few, so that the address seldom changes."""
    for nearby in range(port, min(port + NEARBY_PORTS, HIGHEST_PORT + 1)):
        if not is_taken("127.0.0.1", nearby):
            with suppress(CommandError):
                return listen(host, nearby)
    return listen(host, 0)


def is_taken(host: str, port: int) -> bool:
    """Whether another program listens there.

    Before listening on all addresses, ask this of 127.0.0.1 too. Windows and macOS allow both at
    once, and would send this computer's browser to the other program.
    """
    try:
        listen(host, port).close()
    except CommandError:
        return True
    return False


def explain(error: OSError, host: str, port: int, port_option: str) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is already in use. Free it, or choose another with {port_option}."
    if error.errno == errno.EADDRNOTAVAIL:
        return f"Cannot listen on {host}, which is not an address of this machine."
    return f"Cannot listen on port {port}: {error.strerror}. Choose another with {port_option}."


def raise_file_limit() -> None:
    """Each socket is a file, and shells commonly allow only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS may report no hard limit and still refuse a high one, so try lower ones in turn.
        for wanted in WANTED_FILES:
            limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                if limit > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return
