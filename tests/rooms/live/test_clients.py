import asyncio
from types import SimpleNamespace

from game.party import open_room
from rooms.live.clients import WATCHERS_AT_ONCE, Client, Clients
from rooms.live.failures import Close
from rooms.live.service import fresh_moment
from rooms.live.views import RoomViews


class Listener(Client):
    def __init__(self, guest, served):
        self.visitor = SimpleNamespace(player=guest, followed=guest, table=None, parts=())
        self.served = served
        self.closed = None

    def update(self):
        self.served.append(self)

    def close(self, reason):
        self.closed = reason


def clients_of(listeners):
    room = open_room("AAAAAA", "niu", "ann", "Ann", fresh_moment())
    clients = Clients(room)
    for listener in listeners:
        clients.add(listener, RoomViews(room))
    return clients


async def test_a_player_never_waits_for_a_crowd_and_the_crowd_misses_no_last_news():
    served = []
    crowd = [Listener(None, served) for _ in range(4 * WATCHERS_AT_ONCE)]
    ann = Listener("ann", served)
    clients = clients_of([*crowd, ann])

    clients.update()
    assert served == [ann]
    await asyncio.sleep(0)
    clients.update()
    assert served == [ann, *crowd[:WATCHERS_AT_ONCE], ann]

    for _ in range(20):
        await asyncio.sleep(0)
    assert served[WATCHERS_AT_ONCE + 2 :] == crowd[WATCHERS_AT_ONCE:] + crowd[:WATCHERS_AT_ONCE]


def test_a_view_that_fails_closes_its_client_alone_and_the_log_quotes_no_card(caplog):
    served, card = [], "7" + "H"
    broken, sound = Listener("ann", served), Listener("ann", served)
    broken.update = lambda: {}[card]
    clients_of([broken, sound]).update()

    assert (broken.closed, served) == (Close.UNAVAILABLE, [sound])
    assert "Room AAAAAA" in caplog.text
    assert "KeyError" in caplog.text
    assert card not in caplog.text
