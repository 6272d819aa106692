"""Evenings played with no server, for the tests and the benchmark of looking back."""

import sqlite3
from contextlib import closing

import msgspec
from msgspec.structs import replace

from config.data_folder import DATABASE_FILE
from game.party import dump_room
from rooms.clock import now_ms
from rooms.codes import new_code
from tests.support.party import Party, as_json, preset_rules


def party_for(game, preset, seed=0):
    """A party at which everyone has cut for the first deal."""
    party = Party(game, people=4, seed=seed, **preset_rules(game, preset))
    party.send("ann", "configure", settings={"rotation": "off"})
    for guest in party.seats().values():
        commitment = party.table["next"]["commitment"]
        party.send(guest, "cut", commitment=commitment, entropy=party.random.randbytes(16).hex())
    return party


def play_rounds(party, count):
    for _ in range(count):
        party.now += 60_000
        party.play_round()
    return party


def void_a_round(party, moves=1):
    party.deal()
    for _ in range(moves):
        party.next_move()
    party.send("ann", "void")


def everyone_passes(party):
    """Deals, and lets the deal die. The next round is then in play."""
    party.deal()
    for _ in party.seats():
        party.send(party.awaited()[0], "bid", choice=0)


def export_of(party):
    return as_json(
        {
            "format": 1,
            "room": party.room.code,
            "rounds": party.records,
            "adjustments": party.adjustments,
            "matches": party.matches,
        }
    )


def plant(server, party, copies=1):
    """Puts the party's room and history into a server's SQLite file, and gives its new code.

    With `copies`, its rounds repeat under further numbers: a long history that will not verify.
    """
    code = party.room.code = new_code()
    encode = msgspec.json.encode
    records = party.records * copies
    if copies > 1:
        records = [replace(record, number=number) for number, record in enumerate(records, 1)]
    rounds = (
        (code, position, record.table, record.number, encode(replace(record, room=code)))
        for position, record in enumerate(records, start=1)
    )
    snapshot = dump_room(replace(party.room, rounds_ended=len(records)))
    with closing(sqlite3.connect(server.data / DATABASE_FILE, timeout=60)) as database, database:
        database.execute(
            "INSERT INTO paizhuo_room (code, version, snapshot, snapshot_version, updated_ms)"
            " VALUES (?, ?, ?, 0, ?)",
            (code, snapshot.version, snapshot.room, now_ms()),
        )
        database.executemany(
            "INSERT INTO paizhuo_table (room_id, number, version, snapshot) VALUES (?, ?, 0, ?)",
            [(code, number, table) for number, table in snapshot.tables.items()],
        )
        database.executemany(
            "INSERT INTO paizhuo_round (room_id, position, table_number, number, data)"
            " VALUES (?, ?, ?, ?, ?)",
            rounds,
        )
        database.executemany(
            "INSERT INTO paizhuo_adjustment (room_id, data) VALUES (?, ?)",
            [(code, encode(adjustment)) for adjustment in party.adjustments],
        )
        database.executemany(
            "INSERT INTO paizhuo_match (room_id, data) VALUES (?, ?)",
            [(code, encode(match)) for match in party.matches],
        )
    return code
