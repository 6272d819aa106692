import pytest
from django.apps import apps
from django.db import connection

from rooms.clock import now_ms
from rooms.models import RoomRow
from rooms.store import deleting, snapshots
from tests.support.client import seat_table
from tests.support.party import Party

pytestmark = pytest.mark.django_db(transaction=True)


def store_rooms(count):
    room = Party().room
    for number in range(count):
        room.code = f"{number:06}"
        assert snapshots.create_room(room)


def test_pruning_leaves_the_database_to_the_server_between_short_transactions(monkeypatch):
    store_rooms(10)
    left_at_each_pause = []

    def pause(seconds):
        assert seconds > 0.1  # the longest that SQLite sleeps between two tries for the lock
        assert not connection.in_atomic_block
        left_at_each_pause.append(RoomRow.objects.count())

    monkeypatch.setattr(deleting, "ROWS_A_TRANSACTION", 4)
    monkeypatch.setattr(deleting.time, "sleep", pause)

    assert deleting.delete_idle_rooms(now_ms() + 1) == 10
    assert left_at_each_pause == [6, 2]
    assert not any(model.objects.exists() for model in apps.get_app_config("rooms").get_models())


def test_a_room_that_is_played_in_during_the_pruning_is_kept(monkeypatch):
    store_rooms(2)
    before = now_ms() + 1
    monkeypatch.setattr(deleting, "ROWS_A_TRANSACTION", 1)
    monkeypatch.setattr(deleting.time, "sleep", lambda _: RoomRow.objects.update(updated_ms=before))
    assert deleting.delete_idle_rooms(before) == 1
    assert RoomRow.objects.count() == 1


def test_a_deleted_room_leaves_no_bytes_in_the_files_of_a_running_server(server):
    name = "Zebedee Quux"
    code, (host,) = seat_table(server, names=[name])
    host.do("add_bot")

    def stored():
        return b"".join(file.read_bytes() for file in server.data.glob("paizhuo.sqlite3*"))

    assert name.encode() in stored()
    assert host.guest.post(f"/r/{code}/delete/").status_code == 302
    assert name.encode() not in stored()
