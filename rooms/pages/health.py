"""For a load balancer or a monitor."""

from django.http import HttpRequest, JsonResponse

from rooms.live import service


async def healthz(request: HttpRequest) -> JsonResponse:  # noqa: ARG001
    """Play goes on without Redis, so only the database decides the status."""
    health = await service.health()
    return JsonResponse(health, status=200 if health["database"] else 503)
