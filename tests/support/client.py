"""A guest without a browser: cookies, a socket and the polling routes, all blocking."""

import itertools
import json
import time
from contextlib import suppress
from urllib.parse import urlencode

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.changes import next_view
from tests.support.server import PATIENCE_SECONDS

_ids = itertools.count(1)


class Guest:
    """One browser's cookies. `server` is anything with a `url`."""

    def __init__(self, server, name="Guest", language=None):
        self.url = server.url
        self.name = name
        self.headers = {"Accept-Language": language} if language else {}
        self.http = httpx.Client(
            base_url=self.url,
            headers={**self.headers, "Connection": "close"},
            timeout=PATIENCE_SECONDS,
            trust_env=False,
            verify=False,  # plain http only, and loading the certificates is slow
        )
        self.http.get("/").raise_for_status()

    @property
    def cookies(self):
        return dict(self.http.cookies)

    @property
    def secret_id(self):
        (value,) = [it for name, it in self.cookies.items() if name.startswith("paizhuo_guest")]
        return value.partition(":")[0]

    def post(self, path, **options):
        return self.http.post(path, headers={"X-CSRFToken": self.cookies["csrftoken"]}, **options)

    def open_room(self, game="doudizhu", **fields):
        """The new room's code."""
        response = self.post("/rooms/", data={"game": game, "name": self.name, **fields})
        assert response.status_code in (302, 303), response.text
        return response.headers["location"].split("/")[2]

    def socket_headers(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {**self.headers, "Cookie": cookie}

    def dial(self, code, spectator=False, via=None, query=None, **options):
        """A socket from which nothing has been read yet. `via` is another server process."""
        url = f"{(via or self).url.replace('http', 'ws', 1)}/ws/r/{code}/"
        query = urlencode({**({"as": "spectator"} if spectator else {}), **(query or {})})
        return Socket(self, f"{url}?{query}" if query else url, self.socket_headers(), **options)

    def connect(self, code, **options):
        """A socket that has its first view."""
        return self.dial(code, **options).until(lambda view: True)

    def join(self, code, **options):
        """A socket whose guest has sat down."""
        socket = self.connect(code, **options)
        socket.do("sit", name=self.name)
        return socket

    def poll(self, code, via=None, **query):
        return self.http.get(f"{(via or self).url}/r/{code}/view", params=query)

    def command(self, code, kind, via=None, **fields):
        """The answer to a command that is posted."""
        command = {"type": kind, "id": f"c{next(_ids)}", **fields}
        response = self.post(f"{(via or self).url}/r/{code}/command", json=command)
        assert response.status_code == 200, response.text
        return response.json()


class Socket:
    """`frames` has all that was read so far, as text, and `view` the latest view that it gives."""

    def __init__(self, guest, url, headers, **options):
        self.guest = guest
        self.frames = []
        self.view = None
        self.presence = None
        defaults = {"max_queue": None, "ping_interval": None, "close_timeout": 2, "proxy": None}
        self.connection = connect(
            url, additional_headers=headers, open_timeout=PATIENCE_SECONDS, **defaults | options
        ).__enter__()

    @property
    def table(self):
        return self.view["table"]

    @property
    def you(self):
        return self.view["you"]

    @property
    def member(self):
        return self.you["member"]

    @property
    def messages(self):
        return [json.loads(frame) for frame in self.frames]

    def can(self, kind):
        return any(action["type"] == kind for action in self.you["actions"])

    def receive(self, seconds=PATIENCE_SECONDS):
        self.frames.append(self.connection.recv(seconds))
        message = json.loads(self.frames[-1])
        if message["type"] in ("view", "change"):
            message = next_view(self.view, message)
            assert not self.view or message["version"] >= self.view["version"]
            self.view = message
        elif message["type"] == "presence":
            self.presence = message
        return message

    def expect(self, wanted, seconds=PATIENCE_SECONDS):
        """The next message of which `wanted` holds."""
        deadline = time.monotonic() + seconds
        while not wanted(message := self.receive(max(0, deadline - time.monotonic()))):
            pass
        return message

    def until(self, holds, seconds=PATIENCE_SECONDS):
        """Read on until `holds(view)`."""
        if not (self.view and holds(self.view)):
            self.expect(lambda message: message["type"] == "view" and holds(message), seconds)
        return self

    def until_online(self, members):
        """Read on until just these members are connected."""

        def holds(_=None):
            return self.presence and set(self.presence["online"]) == set(members)

        return holds() or self.expect(holds)

    def catch_up(self):
        """Read all that the server has sent by now."""
        version = self.ask("ping")["version"]
        return self.until(lambda view: view["version"] >= version)

    def send(self, kind, **fields):
        """Send a command, at the latest step that was seen, and give its id."""
        step = {"step": self.table["step"]} if self.view else {}
        command = {"type": kind, "id": f"c{next(_ids)}", **step, **fields}
        self.connection.send(json.dumps(command))
        return command["id"]

    def answer(self, command_id):
        return self.expect(lambda message: command_id in (message.get("ack"), message.get("id")))

    def ask(self, kind, **fields):
        """A command's answer, which may be an error."""
        return self.answer(self.send(kind, **fields))

    def do(self, kind, **fields):
        """The answer to a command that must succeed, sent at the room's present step."""
        answer = self.catch_up().ask(kind, **fields)
        assert answer["type"] != "error", answer
        return answer

    def close_code(self):
        """Read on until the server closes the socket. None if it gave no code."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        try:
            while True:
                self.receive(max(0, deadline - time.monotonic()))
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def close(self):
        with suppress(OSError):
            self.connection.close()


def simple_move(view):
    """A legal move as `(type, fields)` for a viewer who is awaited, or None. It ends any round."""
    you, round_ = view["you"], view["table"]["round"]
    if not round_ or you["seat"] not in round_["waiting_for"]:
        return None
    actions = {action["type"]: action for action in you["actions"]}
    for kind in ("bid", "rob", "double", "grab", "bet"):
        if kind in actions:
            return kind, {"choice": actions[kind]["choices"][-1]}
    if "pass" in actions:
        return "pass", {}
    if "play" in actions:
        return "play", {"cards": you["hand"][:1]}
    return ("show", {}) if "show" in actions else None


def seat_table(server, game="doudizhu", names=("Ann", "Bo", "Cy"), **configuration):
    """A new room's code, and a socket for each seat. The first is the host's."""
    host, *others = (Guest(server, name) for name in names)
    code = host.open_room(game)
    sockets = [host.connect(code)]
    if configuration:
        sockets[0].do("configure", **configuration)
    sockets += [guest.join(code) for guest in others]
    return code, [socket.catch_up() for socket in sockets]


def agree(sockets):
    """Read on until all have the newest table that any has, as they may be on other processes."""
    newest = max((socket.catch_up().view for socket in sockets), key=lambda view: view["version"])

    def is_current(view):
        return view["version"] >= newest["version"] or view["table"] == newest["table"]

    return [socket.until(is_current) for socket in sockets]


def make_move(sockets):
    """Let one of those who are awaited move. Gives the answer."""
    for socket in agree(sockets):
        if move := simple_move(socket.view):
            return socket.do(move[0], **move[1])
    raise AssertionError("None of these is awaited.")


def play_out(sockets):
    """Play the round to its end."""
    while agree(sockets)[0].table["phase"] != "done":
        make_move(sockets)
