"""What a request passes before it reaches Django or a room's socket."""

from rooms.gateway.arrivals import arrivals
from rooms.gateway.asgi import Application, Receive, Scope, Send
from rooms.gateway.assets import serve_assets
from rooms.gateway.bodies import limit_bodies
from rooms.gateway.pacing import pace_streams
from rooms.gateway.proxies import as_seen_from_outside
from rooms.gateway.tunnelled import through_tunnel, turn_away


def gateway(application: Application) -> Application:
    pages = serve_assets(limit_bodies(pace_streams(application)))

    async def enter(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] in ("http", "websocket"):
            tunnelled = through_tunnel(scope)
            scope = tunnelled or as_seen_from_outside(scope)
            arrivals.note(scope)
            if tunnelled and scope["type"] == "http" and await turn_away(scope, send):
                return
        await (pages if scope["type"] == "http" else application)(scope, receive, send)

    return enter
