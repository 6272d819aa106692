"""Snapshot format 3: one list of members, and the room's and each table's state as one case.

It works on the stored JSON and imports nothing from `game`, so later changes there cannot alter it.
"""

import json
from collections import defaultdict
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

Fields = dict[str, Any]


def upgrade_rooms(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    rooms = apps.get_model("rooms", "RoomRow")
    for code in list(rooms.objects.values_list("code", flat=True)):
        row = rooms.objects.get(code=code)
        try:
            stored = decode(row.snapshot)
            if stored["format"] != 2:
                continue
            tables = {one.number: decode(one.snapshot) for one in row.tables.all()}
            open_tables = [tables[number] for number in stored["tables"]]
            upgrade_room(stored["room"], open_tables, totals_tonight(row), first_members_name(row))
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # it could not be read before either, and is left as it is
        rooms.objects.filter(code=code).update(snapshot=encode(stored | {"format": 3}))
        for number in stored["tables"]:
            row.tables.filter(number=number).update(snapshot=encode(tables[number]))


def upgrade_room(
    room: Fields, tables: list[Fields], tonight: dict[str, Fields], first_name: str
) -> None:
    upgrade_members(room, tables, tonight)
    members = room["members"]
    ids = {old: one["id"] for one in members for old in (one["id"], *one.get("earlier_ids", ()))}
    room["founder"] = room["opener"] if room.get("reopenings") else ids.get("m1", "m1")
    if room["founder"] not in ids:
        members.append(without_browser(room["founder"], first_name, "left"))
    room["host_acted_ms"] = room.pop("last_progress_ms")
    room["last_scored_ms"] = room.get("last_record_ms", 0)
    room["host_absent"] = room.pop("claimable", None) == "away"
    room["shared_hands"] = room.pop("watches", [])
    for request in room.get("requests", ()):
        asked = request["member"]
        request["member"] = room["founder"] if request.get("reopens") else ids.get(asked, asked)
    room["mode"] = mode_of(room)
    for table in tables:
        entries = [{"record": record} for record in table.pop("scored", ())]
        real = {"kind": "real", "entries": entries, "rounds": len(entries)}
        table |= real if table.pop("real_cards", False) else {"kind": "dealt"}


def upgrade_members(room: Fields, tables: list[Fields], tonight: dict[str, Fields]) -> None:
    placed = {one for table in tables for one in (*table.get("seats", ()), *table.get("queue", ()))}
    members = room["members"]
    for member in members:
        if member["guest"] is None and not member.get("bot"):
            member["presence"] = "no_phone"
        elif member.pop("absent", False):
            member["presence"] = "gone"
        member["sits_out"] = member["id"] not in placed
    members += [member | {"presence": "left"} for member in reversed(room.pop("former", ()))]
    for member in members:
        member["rounds"] = tonight.pop(member["id"], {}).get("rounds", 0)
        member["played_before"] = True
        member["wrong_pins"] = 0
    # Format 2 forgot those who were removed, and those who left with no points. The records know.
    for member_id, total in tonight.items():
        presence = "removed" if total["score"] or total["wins"] else "left"
        members.append(without_browser(member_id, total["name"], presence) | total)
    # Someone who left with a hand in play was kept, so any other player of a round was removed.
    for player in players_in_play(tables):
        if not any(member["id"] == player["member"] for member in members):
            removed = without_browser(player["member"], player["name"], "removed")
            members.append(removed | {"bot": player.get("bot", False)})
    # Nothing tells whose these browsers were.
    for number, guest in enumerate(room.pop("removed", ()), start=1):
        members.append(without_browser(f"x{number}", "?", "removed") | {"guest": guest})
    room["members"] = one_for_each_browser(members)


def players_in_play(tables: list[Fields]) -> list[Fields]:
    rounds = (table["round"] for table in tables if table.get("round"))
    return [player for one in rounds if one.get("points") is None for player in one["players"]]


def one_for_each_browser(members: list[Fields]) -> list[Fields]:
    """Someone who left and sat again under another name was two members. The latest comes first."""
    merged: dict[str, Fields] = {}
    for member in members:
        latest = merged.setdefault(member["guest"] or member["id"], member)
        if latest is member:
            continue
        for key in ("score", "wins", "rounds", "voids"):
            latest[key] = latest.get(key, 0) + member.get(key, 0)
        for key in ("muted", "pin_hash"):
            if member.get(key) and not latest.get(key):
                latest[key] = member[key]
        if member.get("presence") == "removed":
            latest["presence"] = "removed"
        latest["earlier_ids"] = [*latest.get("earlier_ids", ()), member["id"]]
    return list(merged.values())


def without_browser(member_id: str, name: str, presence: str) -> Fields:
    return {"id": member_id, "guest": None, "name": name, "presence": presence}


def totals_tonight(row: Any) -> dict[str, Fields]:
    """Each member's name, score, wins and rounds, by the records since the last fresh start."""
    adjustments = [decode(one.data) for one in row.adjustments.order_by("id")]
    starts = [at for at, one in enumerate(adjustments) if one["type"] == "reset_scores"]
    began = adjustments[starts[-1]]["after_round"] if starts else 0
    totals: dict[str, Fields] = defaultdict(lambda: {"score": 0, "wins": 0, "rounds": 0})
    for stored in row.rounds.filter(position__gt=began).order_by("position").iterator():
        record = decode(stored.data)
        sign = -1 if record.get("undoes") else 1
        for player in () if record["void"] else record["players"]:
            total = totals[player["member"]]
            total |= {"name": player["name"], "bot": player.get("bot", False)}
            total["score"] += player["points"]
            total["wins"] += sign * (sign * player["points"] > 0)
            total["rounds"] += sign
    for correction in adjustments[starts[-1] + 1 if starts else 0 :]:
        total = totals[correction["member"]]
        total["name"] = correction["name"]
        total["score"] += correction["score"] - correction.get("previous", total["score"])
    return dict(totals)


def first_members_name(row: Any) -> str:
    """Format 2 may have forgotten whoever opened the room. All time shows them by this name."""
    for stored in row.rounds.order_by("-position").iterator():
        for player in decode(stored.data)["players"]:
            if player["member"] == "m1":
                return str(player["name"])
    return "Host"


def mode_of(room: Fields) -> Fields:
    """A podium that was up in the middle of a match gives way to the match."""
    podium, match = room.pop("podium", False), room.get("match") or {"state": "over"}
    for entrant in match.get("tally", {}).get("entrants", {}).values():
        entrant["rounds"] = entrant.pop("deals", 0)
    if match.get("state") == "break":
        began_ms, seated = match.get("break_began_ms", 0), match.get("seated", False)
        return {"kind": "break", "began_ms": began_ms, "seated": seated}
    if match.get("state") != "over":
        return {"kind": "stage"}
    of_match = match.get("on_podium", False)
    return {"kind": "podium", "of_match": of_match} if podium else {"kind": "free"}


def decode(data: bytes | memoryview) -> Any:
    return json.loads(bytes(data))


def encode(fields: Fields) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()


class Migration(migrations.Migration):
    dependencies = [("rooms", "0004_screens")]

    operations = [migrations.RunPython(upgrade_rooms)]
