"""A client's side of `views=changes`, written from docs/protocol.md."""

import json
from types import SimpleNamespace

from rooms.live.messages import encode
from rooms.live.views import RoomViews
from tests.support.random_party import GUESTS


def field_named(fields, short):
    (name,) = [short] if short in fields else [name for name in fields if name.startswith(short)]
    return name


def changed(old, change):
    if isinstance(change, dict):
        new = old.copy()
        for key, inner in change.items():
            place = int(key) if isinstance(old, list) else field_named(old, key)
            new[place] = changed(old[place], inner)
        return new
    if not isinstance(change, list):
        return change
    if len(change) == 1:
        return change[0]
    start, removed, added = change
    return old[:start] + added + old[start + removed :]


def next_view(view, message):
    if message["type"] == "view":
        return message
    parts = {key: changed(view[key], message.get(key, {})) for key in ("table", "you")}
    return message | parts | {"type": "view"}


def on_the_wire(message):
    return json.loads(encode(message))


def messages_of(party, steps):
    """(guest, what is sent, the whole view) through a random party. Some guests miss versions."""
    views, shown = None, {}
    for step in range(steps):
        party.step()
        views = RoomViews(party.room, views)
        for place, guest in enumerate([*GUESTS, None]):
            if (step + place) % 17 == 0:
                continue
            visitor = SimpleNamespace(table=None, followed=guest, player=guest)
            view = views.view(visitor, party.now)
            change = guest in shown and views.change(shown[guest], view, views.table_for(visitor))
            shown[guest] = view
            yield guest, on_the_wire(change or view), on_the_wire(view)
