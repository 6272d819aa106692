"""Pages that say what went wrong, and what to do next. None needs the database."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

RETRY_AFTER_SECONDS = {429: 60, 503: 5}


def error_page(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    context = {"status": status, "title": title, "message": message}
    response = render(request, "error.html", context, status=status)
    if status in RETRY_AFTER_SECONDS:
        response["Retry-After"] = RETRY_AFTER_SECONDS[status]
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:  # noqa: ARG001
    message = _("The server could not read what your browser sent.")
    return error_page(request, 400, _("That did not work"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = str(exception) or _("This browser may not do that.")
    return error_page(request, 403, _("Not allowed"), message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:  # noqa: ARG001
    if is_behind_unknown_proxy(request):
        message = _(
            "Paizhuo is behind a proxy, and has not been told its https address. Whoever runs it "
            "must set PAIZHUO_PUBLIC_URL to that address, and start it again."
        )
        return error_page(request, 403, _("The server is not set up for this address"), message)
    message = _("Go back, reload the page and try again. Cookies must be allowed for this site.")
    return error_page(request, 403, _("That page was out of date"), message)


def is_behind_unknown_proxy(request: HttpRequest) -> bool:
    """Whether one of our own pages was loaded by https, while we take the request for plain."""
    by_https = request.headers.get("Origin", "").startswith("https://")
    own_page = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    return by_https and own_page and not request.is_secure() and not settings.SECURE_COOKIES


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:  # noqa: ARG001
    message = _("There is no page at this address. Check the link.")
    return error_page(request, 404, _("Nothing here"), message)


def no_such_room(request: HttpRequest) -> HttpResponse:
    message = _("The code may be mistyped, or the room was deleted. Ask the host for the link.")
    return error_page(request, 404, _("No such room"), message)


def too_many_codes(request: HttpRequest) -> HttpResponse:
    message = _("Too many wrong room codes came from your network. Wait a minute and try again.")
    return error_page(request, 429, _("Too many tries"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The server ran into a fault. Its log says more. Every answered move is safe.")
    return error_page(request, 500, _("Something went wrong"), message)


def unavailable(request: HttpRequest) -> HttpResponse:
    message = _("The server cannot reach its database just now. Try again in a moment.")
    return error_page(request, 503, _("Back in a moment"), message)
