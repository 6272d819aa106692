"""A room of several tables, over real sockets."""

from tests.support.client import Guest, Socket, simple_move


def dial(guest, code, query):
    url = f"{guest.url.replace('http', 'ws', 1)}/ws/r/{code}/?{query}"
    return Socket(guest, url, guest.socket_headers())


def seat_party(servers, people):
    """Sockets by table. The first is the host's, and each table has sockets on every server."""
    ann = Guest(servers[0], "Ann")
    code = ann.open_room("doudizhu")
    host = ann.connect(code)
    host.do("configure", rules={"landlord": "random"}, settings={"bot_seconds": 0})
    guests = [Guest(servers[number % len(servers)], f"P{number}") for number in range(1, people)]
    sockets = [host, *(guest.join(code) for guest in guests)]
    version = host.do("seat_everyone")["version"]
    tables = {}
    for socket in sockets:
        socket.until(lambda view: view["version"] >= version)
        tables.setdefault(socket.table["number"], []).append(socket)
    return code, tables


def play_a_round(sockets):
    """Every command must be accepted. Gives the table at the end."""
    view = [socket.ask("ready") for socket in sockets][-1]
    while view["table"]["phase"] != "done":
        for socket in sockets:
            socket.until(lambda seen, version=view["version"]: seen["version"] >= version)
        mover = next(socket for socket in sockets if simple_move(socket.view))
        kind, fields = simple_move(mover.view)
        view = mover.ask(kind, **fields)
        assert view["type"] == "view", view
    return view["table"]
