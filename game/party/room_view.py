"""All that is public of the whole room: the body of room.json. It never holds a card."""

from game.party.match_view import whole_match
from game.party.state import Member, Room, Table
from game.party.views import Fields, former_fields, personal_fields


def room_view(room: Room) -> Fields:
    places = {one: table for table in room.tables.values() for one in (*table.seats, *table.queue)}
    return {
        "version": room.version,
        "title": room.title,
        "host": room.host,
        "opener": room.opener,
        "last_played": _last_played(room),
        "match": whole_match(room),
        "tables": [_table_line(table) for table in room.tables.values()],
        "members": [_member_line(member, places.get(member.id)) for member in room.members],
        "former": [former_fields(member) for member in room.former],
    }


def _last_played(room: Room) -> int | None:
    """None while this evening's scoreboard is empty."""
    scored = any(member.score or member.wins for member in (*room.members, *room.former))
    return room.last_record_ms if scored else None


def _table_line(table: Table) -> Fields:
    return {
        "number": table.number,
        "game": table.game,
        "rules": table.rules,
        "real_cards": table.real_cards,
        "phase": table.phase,
        "step": table.step,
        "round": table.deals,
        "seats": table.seat_count,
        "fewest": table.player_counts[0],
        "queue": table.queue,
    }


def _member_line(member: Member, table: Table | None) -> Fields:
    return {
        "id": member.id,
        "name": member.name,
        "bot": member.bot,
        "table": table.number if table else None,
        "seat": table.seats.get(member.id) if table else None,
        "score": member.score,
        "wins": member.wins,
        "voids": member.voids,
        "auto": member.auto,
        "absent": member.absent,
        **personal_fields(member),
    }
