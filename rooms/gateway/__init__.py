"""What a request passes before it reaches Django or a room's socket."""

from rooms.gateway.asgi import Application, Receive, Scope, Send
from rooms.gateway.assets import serve_assets
from rooms.gateway.bodies import limit_bodies
from rooms.gateway.pacing import pace_streams
from rooms.gateway.proxies import as_seen_from_outside


def gateway(application: Application) -> Application:
    pages = serve_assets(limit_bodies(pace_streams(application)))

    async def enter(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await pages(as_seen_from_outside(scope), receive, send)
        elif scope["type"] == "websocket":
            await application(as_seen_from_outside(scope), receive, send)
        else:
            await application(scope, receive, send)

    return enter
