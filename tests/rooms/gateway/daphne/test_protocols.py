"""Daphne's pings and its limit on a frame, as `paizhuo serve` sets them up."""

import signal
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.client import Guest, seat_table
from tests.support.server import PATIENCE_SECONDS, Server

pytestmark = pytest.mark.slow  # It starts many processes.

# Daphne looks at its sockets every 2 s, so a ping is due at each look. SIGUSR1 sets the clock back.
QUICK_PINGS = """
import signal, time
from cli.serving import process
process.PING_SECONDS, process.PONG_SECONDS = 0.1, 60
real_time, hours_back = time.time, []
time.time = lambda: real_time() - 3600 * sum(hours_back)
signal.signal(signal.SIGUSR1, lambda *_: hours_back.append(8))
"""


def test_a_frame_past_the_servers_own_limit_closes_with_4413(server):
    _, (ann,) = seat_table(server, names=["Ann"])
    ann.connection.send("x" * 300 * 1024)
    assert ann.close_code() == 4413
    assert "This version of Daphne" not in server.log


def test_a_ping_waits_for_its_pong_and_pings_go_on_when_the_clock_is_set_back(tmp_path):
    with (
        Server(tmp_path, prelude=QUICK_PINGS) as server,
        socket.create_connection(("127.0.0.1", server.port)) as line,
    ):
        client = ClientProtocol(parse_uri(f"ws://127.0.0.1/ws/r/{Guest(server).open_room()}/"))
        client.send_request(client.connect())

        def send_what_is_owed():
            line.sendall(b"".join(client.data_to_send()))

        def wait_for_a_ping(seconds):
            line.settimeout(seconds)
            while True:
                client.receive_data(data := line.recv(2**16))
                assert data, "The server closed the socket."
                frames = [each for each in client.events_received() if isinstance(each, Frame)]
                if any(frame.opcode is Opcode.PING for frame in frames):
                    return

        send_what_is_owed()
        wait_for_a_ping(PATIENCE_SECONDS)
        with pytest.raises(TimeoutError):
            wait_for_a_ping(2.5)

        server.process.send_signal(signal.SIGUSR1)
        send_what_is_owed()
        wait_for_a_ping(PATIENCE_SECONDS)
