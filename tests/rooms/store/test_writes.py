import pytest
from django.db import IntegrityError
from msgspec.structs import replace

from game.party import apply, open_room, read_command
from rooms.live.service import fresh_moment
from rooms.models import AdjustmentRow, RoomRow, RoundRow
from rooms.store import deleting, snapshots
from rooms.store.writes import WRITES_A_COMMIT, Write, commit, save_change

pytestmark = pytest.mark.django_db(transaction=True)


def stored_room(code, guest="ann"):
    room = replace(open_room(code, "niu", guest, "Ann", fresh_moment()), version=0)
    assert snapshots.create_room(room)
    return room


def send(room, guest, command):
    change = apply(room, guest, read_command(f'{{"id": "x", {command}}}')[1], fresh_moment())
    assert save_change(room, change)
    return change.room


def stored():
    return {row.code: (row.version, bytes(row.snapshot)) for row in RoomRow.objects.all()}


def test_a_write_lands_only_on_the_version_that_it_was_made_from():
    stored_room("AAAAAA")
    assert commit([Write("AAAAAA", 0, 1, b"first")]) == [True]
    assert commit([Write("AAAAAA", 0, 1, b"second")]) == [False]
    assert commit([Write("AAAAAA", 0, 1, b"third", records=[(1, b"{}")])]) == [False]
    assert stored() == {"AAAAAA": (1, b"first")}
    assert not RoundRow.objects.exists()


def test_writes_that_share_a_commit_each_fail_alone():
    for code in "ABC":
        stored_room(code)
    RoundRow.objects.create(room_id="C", number=1, data=b"earlier")
    before = stored()

    doubled, gone, good, outdated = commit(
        [
            Write("C", 0, 1, b"c", records=[(2, b"new"), (1, b"again")]),
            Write("D", 0, 1, b"d"),
            Write("B", 0, 1, b"b", records=[(1, b"round")], adjustments=[b"score"]),
            Write("A", 7, 8, b"a", adjustments=[b"lost"]),
        ]
    )

    assert (type(doubled), gone, good, outdated) == (IntegrityError, False, True, False)
    assert stored() == {**before, "B": (1, b"b")}
    assert set(RoundRow.objects.values_list("room", "data")) == {("B", b"round"), ("C", b"earlier")}
    assert list(AdjustmentRow.objects.values_list("room", "data")) == [("B", b"score")]


def test_the_largest_commit_gives_each_room_its_own_snapshot():
    codes = [f"R{number}" for number in range(WRITES_A_COMMIT)]
    RoomRow.objects.bulk_create(RoomRow(code, 0, b"", 0) for code in codes)
    assert all(commit([Write(code, 0, 1, code.encode()) for code in codes]))
    assert stored() == {code: (1, code.encode()) for code in codes}


def test_a_code_that_is_taken_is_not_overwritten():
    first = stored_room("AAAAAA")
    assert not snapshots.create_room(open_room("AAAAAA", "niu", "bo", "Bo", fresh_moment()))
    assert snapshots.read_room("AAAAAA") == first


def test_a_guests_rooms_are_those_where_they_are_a_member_now():
    joined = send(stored_room("AAAAAA"), "bo", '"type": "sit", "name": "Bo"')
    stored_room("BBBBBB", guest="bo")
    stored_room("CCCCCC")
    assert {room.code for room, _ in snapshots.rooms_of("bo")} == {"AAAAAA", "BBBBBB"}

    send(joined, "ann", f'"type": "remove", "member": "{joined.member_for("bo").id}"')
    assert [room.code for room, _ in snapshots.rooms_of("bo")] == ["BBBBBB"]


def test_only_idle_rooms_are_deleted_and_their_records_go_with_them():
    for code in "AB":
        stored_room(code)
        commit([Write(code, 0, 1, b"", records=[(1, b"{}")])])
    RoomRow.objects.filter(code="A").update(updated_ms=5)

    assert deleting.delete_idle_rooms(before_ms=6) == 1
    assert snapshots.read_versions(["A", "B"]) == {"B": 1}
    assert list(RoundRow.objects.values_list("room", flat=True)) == ["B"]
