import sqlite3
from contextlib import closing

from cli.commands.prune import DAY_MS
from tests.support.client import Guest
from tests.support.operator import paizhuo


def test_only_rooms_idle_for_longer_are_deleted(server):
    guest = Guest(server)
    idle_days = {guest.open_room(): days for days in (29, 31, 400)}
    with closing(sqlite3.connect(server.data / "paizhuo.sqlite3")) as database, database:
        for code, days in idle_days.items():
            database.execute(
                "UPDATE paizhuo_room SET updated_ms = updated_ms - ? WHERE code = ?",
                [days * DAY_MS, code],
            )

    result = paizhuo("prune", "--older-than", 30, "--data", server.data)

    assert result.stdout == "Rooms deleted: 2\n"
    assert [guest.http.get(f"/r/{code}/").status_code for code in idle_days] == [200, 404, 404]
