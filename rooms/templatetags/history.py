"""What the history and the analysis board share."""

from datetime import UTC, datetime

from django import template
from django.http import HttpRequest

from game.party import FIRST_TABLE
from rooms.guests import guest_of
from rooms.store import snapshots

register = template.Library()


@register.simple_tag
def reading(request: HttpRequest, code: str) -> dict[str, object]:
    """Which member reads, if any, everyone's avatar, and whether there has been a second table."""
    room = snapshots.read_room_if_readable(code)
    if room is None:
        return {}
    member = room.member_for(guest_of(request))
    return {
        "member": member.id if member else None,
        "avatars": {each.id: each.avatar for each in room.members},
        "several_tables": len(room.tables) > 1 or any(room.closed_deals.values()),
    }


@register.filter
def table_query(table: int) -> str:
    """What a round's address needs to name its table."""
    return "" if table == FIRST_TABLE else f"?table={table}"


@register.filter
def moment(time_ms: int) -> datetime:
    return datetime.fromtimestamp(time_ms / 1000, UTC)


@register.filter
def plain(points: float) -> str:
    """Writes points with a true minus sign, as static/js/lib/points.js does."""
    return str(points).replace("-", "−")


@register.filter
def signed(points: float) -> str:
    return f"+{points}" if points > 0 else plain(points or 0)  # a mean can round to −0.0
