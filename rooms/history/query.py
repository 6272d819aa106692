"""Numbers in the query of an address."""

from django.http import Http404, HttpRequest


def number_within(request: HttpRequest, key: str, lowest: int, highest: int) -> int:
    """A page's number, held within bounds. Anything but a number gives the highest."""
    try:
        return min(max(int(request.GET.get(key, "")), lowest), highest)
    except ValueError:
        return highest


def number_asked(request: HttpRequest, key: str, default: int, highest: int) -> int:
    """Names a table, an evening or a match, which count from 1. Raises `Http404` for no such."""
    try:
        number = int(request.GET.get(key) or default)
    except ValueError:
        raise Http404 from None
    if not 1 <= number <= highest:
        raise Http404
    return number
