"""Evenings played with no server, for the tests and the benchmark of looking back."""

import sqlite3
from contextlib import closing

import msgspec

from game.room import dump_room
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
        }
    )


def store(database, room, records, adjustments=()):
    """Puts a room that the server has not seen yet into its SQLite file."""
    encode = msgspec.json.encode
    with closing(sqlite3.connect(database, timeout=30)) as connection, connection:
        connection.execute(
            "INSERT INTO paizhuo_room (code, version, snapshot, updated_ms) VALUES (?, ?, ?, 1)",
            (room.code, room.version, dump_room(room)),
        )
        connection.executemany(
            "INSERT INTO paizhuo_round (room_id, number, data) VALUES (?, ?, ?)",
            ((room.code, record.number, encode(record)) for record in records),
        )
        connection.executemany(
            "INSERT INTO paizhuo_adjustment (room_id, data) VALUES (?, ?)",
            ((room.code, encode(adjustment)) for adjustment in adjustments),
        )
