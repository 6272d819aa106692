"""The ASGI application, for `paizhuo serve` or any other server."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()  # sets Django up, which the imports below need

from rooms.gateway import gateway  # noqa: E402
from rooms.live.routing import with_live_routes  # noqa: E402

application = gateway(with_live_routes(pages))
