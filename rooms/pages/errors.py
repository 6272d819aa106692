"""Pages that say what went wrong, and what to do next. None needs the database."""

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
    message = _("Go back, reload the page and try again. Cookies must be allowed for this site.")
    return error_page(request, 403, _("That page was out of date"), message)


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
