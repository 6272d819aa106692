"""Which requests the live server takes, and which go on to Django."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from rooms.live.consumer import RoomConsumer
from rooms.live.polling import command_route, view_route


def with_live_routes(pages: Any) -> ProtocolTypeRouter:
    socket: Any = RoomConsumer.as_asgi()
    view: Any = view_route
    command: Any = command_route
    http: list[Any] = [
        path("r/<code>/view", view),
        path("r/<code>/command", command),
        re_path("", pages),
    ]
    # Any other path names no room, and is closed as such.
    websocket: list[Any] = [path("ws/r/<code>/", socket), re_path("", socket)]
    return ProtocolTypeRouter({"http": URLRouter(http), "websocket": URLRouter(websocket)})
