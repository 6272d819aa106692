"""Which requests the live server takes, and which go on to Django."""

from functools import partial
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from rooms.live.consumer import RoomConsumer
from rooms.live.overview import read_room, read_tables
from rooms.live.poller import poll_view
from rooms.live.polling import command_route, poll_route


def with_live_routes(pages: Any) -> ProtocolTypeRouter:
    socket: Any = RoomConsumer.as_asgi()
    routes: dict[str, Any] = {
        "view": partial(poll_route, poll_view),
        "room.json": partial(poll_route, read_room),
        "tables.json": partial(poll_route, read_tables),
        "command": command_route,
    }
    http: list[Any] = [path(f"r/<code>/{name}", route) for name, route in routes.items()]
    http.append(re_path("", pages))
    # Any other path names no room, and is closed as such.
    websocket: list[Any] = [path("ws/r/<code>/", socket), re_path("", socket)]
    return ProtocolTypeRouter({"http": URLRouter(http), "websocket": URLRouter(websocket)})
