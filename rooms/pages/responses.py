"""JSON for the pages' scripts."""

import msgspec
from django.http import HttpResponse

from game.refusal import ErrorCode

_STATUSES: dict[ErrorCode, int] = {"not_allowed": 403, "rate_limited": 429, "unavailable": 503}


def json_response(body: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(body), content_type="application/json", status=status)


def json_error(code: ErrorCode, message: str, **details: object) -> HttpResponse:
    return json_response(
        {"type": "error", "code": code, "message": message, **details}, _STATUSES.get(code, 400)
    )
