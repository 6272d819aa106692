"""Store each table in a row of its own, and number the rounds of a room across its tables.

It works on the stored JSON and imports nothing from `game`, so later changes there cannot alter it.
"""

import json
from typing import Any

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

Fields = dict[str, Any]


def finish_schema(_apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Run the statements that Django would leave to the end.

    With none left over, it records the migration inside the migration's own transaction. So one
    that is killed at any point has either happened and is known to, or has left no trace.
    """
    while editor.deferred_sql:
        editor.execute(editor.deferred_sql.pop(0), None)


def split_rooms(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    rooms, tables = apps.get_model("rooms", "RoomRow"), apps.get_model("rooms", "TableRow")
    for code in list(rooms.objects.values_list("code", flat=True)):
        row = rooms.objects.get(code=code)
        try:
            room, table = split(json.loads(bytes(row.snapshot)))
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # it could not be read before either, and is left as it is
        stored = {"format": 2, "tables": [1], "room": room}
        rooms.objects.filter(code=code).update(
            snapshot=encode(stored), snapshot_version=row.version
        )
        tables.objects.create(room_id=code, number=1, version=row.version, snapshot=encode(table))


def split(snapshot: Fields) -> tuple[Fields, Fields]:
    if snapshot["format"] != 1:
        raise ValueError
    old = snapshot["room"]
    members = old["members"]
    seated = sorted(
        (member for member in members if member.get("seat") is not None),
        key=lambda member: member.get("seated_order", 0),
    )
    table = only(old, "game rules next_secret turn deals queue round deadline") | {
        **only(old, "carried carried_members"),
        "number": 1,
        "step_prefix": old["chapter"],
        "seats": {member["id"]: member["seat"] for member in seated},
        "ready": [member["id"] for member in seated if member.get("ready")],
        "cuts": {member["id"]: member["cut"] for member in members if member.get("cut")},
    }
    in_play = old.get("round") is not None and old["round"].get("points") is None
    room = only(old, "code settings host opener serial members_joined paused locked podium") | {
        **only(old, "claimable reopenings requests removed notices"),
        "last_progress_ms": old["stirred"],
        "last_record_ms": old.get("stamped", 0),
        "rounds_ended": old.get("deals", 0) - in_play,
        "claimed_from": [old["opener"]] if old.get("claimed") else [],
        "members": [
            only(member, "id guest name score wins voids auto timeouts")
            | {"bot": member["guest"] is None, "transfers": member.get("moves", 0), "avatar": index}
            for index, member in enumerate(members)
        ],
    }
    return room, table


def only(fields: Fields, names: str) -> Fields:
    return {name: fields[name] for name in names.split() if name in fields}


def encode(fields: Fields) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()


class Migration(migrations.Migration):
    dependencies = [("rooms", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("roundrow", "round_once"),
        migrations.AddField("roundrow", "table_number", models.IntegerField(default=1)),
        migrations.AddField(
            "roundrow", "position", models.IntegerField(default=0), preserve_default=False
        ),
        migrations.RunSQL('UPDATE paizhuo_round SET "position" = number'),
        migrations.AddConstraint(
            "roundrow",
            models.UniqueConstraint(fields=("room", "table_number", "number"), name="round_once"),
        ),
        migrations.AddConstraint(
            "roundrow", models.UniqueConstraint(fields=("room", "position"), name="position_once")
        ),
        migrations.AddField("roomrow", "snapshot_version", models.BigIntegerField(default=0)),
        migrations.CreateModel(
            name="TableRow",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("number", models.IntegerField()),
                ("version", models.BigIntegerField()),
                ("snapshot", models.BinaryField()),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="rooms.roomrow",
                    ),
                ),
            ],
            options={
                "db_table": "paizhuo_table",
                "constraints": [
                    models.UniqueConstraint(fields=("room", "number"), name="table_once")
                ],
            },
        ),
        migrations.RunPython(finish_schema),
        migrations.RunPython(split_rooms),
    ]
