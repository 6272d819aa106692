"""What the guests of a random party are sent, when they ask for changes."""

import json
from collections import defaultdict
from types import SimpleNamespace

from rooms.live.feed import Feed
from rooms.live.messages import encode
from rooms.live.roster import Roster
from rooms.live.views import RoomViews
from tests.support.random_party import GUESTS


def on_the_wire(message):
    return json.loads(encode(message))


def messages_of(party, steps):
    """(guest, what is sent, the whole view) through a random party.

    Some guests miss versions, and each subscribes to every part now and then.
    """
    views, roster, feeds = None, Roster(), defaultdict(lambda: Feed(wants_changes=True))
    for step in range(steps):
        party.step()
        views = RoomViews(party.room, views)
        for place, guest in enumerate([*GUESTS, None]):
            if (step + place) % 17 == 0:
                continue
            visitor = SimpleNamespace(table=None, followed=guest, player=guest)
            view = views.view(visitor, party.now)
            if (step + 5 * place) % 40 < 10:
                view.roster, view.tables = roster.of(views), views.tables_changed_since(-1)
            message = feeds[guest].message(view, views.table_for(visitor))
            yield guest, on_the_wire(message), on_the_wire(view)
