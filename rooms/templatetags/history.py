"""What the history and replay pages share."""

from contextlib import suppress

from django import template
from django.http import HttpRequest

from game.party import UnreadableRoom
from rooms.guests import guest_of
from rooms.store import snapshots

register = template.Library()


@register.inclusion_tag("history/round_alert.html")
def round_alert(request: HttpRequest, code: str) -> dict[str, object]:
    """The bar that calls a member back to the table. Other readers get nothing."""
    member = None
    with suppress(UnreadableRoom):  # its ended rounds can still be read
        room = snapshots.read_room(code)
        member = room.member_for(guest_of(request)) if room else None
    return {"code": code, "member": member.id if member else None}


@register.filter
def plain(points: int) -> str:
    """With a true minus sign, as in static/js/lib/points.js."""
    return str(points).replace("-", "−")


@register.filter
def signed(points: int) -> str:
    return f"+{points}" if points > 0 else plain(points)
