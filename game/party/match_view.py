"""What views and room.json say of a match."""

from typing import Any

from msgspec.structs import asdict

from game.party import matches
from game.party.state import Match, Member, Room, Table

Fields = dict[str, Any]


def whole_match(room: Room) -> Fields | None:
    """`match` in room.json."""
    if (match := room.match) is None:
        return None
    in_break = match.state == "break"
    coming = matches.coming_tables(room) if in_break else {}
    return {
        **_outline(match),
        "standings": match.standings,
        "next_at": matches.break_ends_at(room, room.first_table) if in_break else None,
        "next_seating": [{"table": number, "members": people} for number, people in coming.items()],
        "tables": [
            {
                "number": table.number,
                "played": match.tally.deals_played(match.stage, table.number),
                "playing": matches.is_playing(room, table),
            }
            for table in matches.match_tables(room)
            if match.state == "playing"
        ],
    }


def match_at_table(room: Room, table: Table) -> Fields | None:
    """`table.match`."""
    if (match := room.match) is None:
        return None
    return {
        **_outline(match),
        "played": match.tally.deals_played(match.stage, table.number),
        "next_at": matches.break_ends_at(room, table),
    }


def own_standing(room: Room, member: Member | None) -> Fields | None:
    """`you.match`, for someone who has been entered."""
    match = room.match
    if match is None or member is None or member.id not in match.tally.entrants:
        return None
    standings = match.standings
    own = next(line for line in standings if line.member == member.id)
    ahead = next((line for line in reversed(standings) if line.place < own.place), None)
    behind = None
    if ahead and ahead.final is not None and own.final is not None:
        behind = ahead.final - own.final
    elif ahead and ahead.final is None:  # no number of points catches up with a finalist
        behind = ahead.points - own.points
    return {
        "place": own.place,
        "of": len(standings),
        "points": own.points,
        "ahead": ahead and ahead.place,
        "behind": behind,
        "next": _next_table(room, match, member),
    }


def _outline(match: Match) -> Fields:
    return {
        "number": match.number,
        "state": match.state,
        "stage": match.stage,
        **asdict(match.plan),
        "on_podium": match.on_podium,
    }


def _next_table(room: Room, match: Match, member: Member) -> Fields | None:
    if match.state == "break":
        for number, people in matches.coming_tables(room).items():
            if member.id in people:
                others = [match.tally.entrants[one].name for one in people if one != member.id]
                return {"table": number, "with": others, "bots": match.table_size - len(people)}
    return None
