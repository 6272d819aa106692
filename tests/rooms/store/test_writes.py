import pytest
from django.db import IntegrityError
from msgspec.structs import replace

from game.party import Snapshot, UnreadableRoom, apply, load_room, open_room, read_command
from rooms.live.service import fresh_moment
from rooms.models import AdjustmentRow, MatchRow, MoveRow, RoomRow, RoundRow, TableRow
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


def stored_tables():
    return {(row.room_id, row.number): bytes(row.snapshot) for row in TableRow.objects.all()}


def test_a_write_lands_only_on_the_version_that_it_was_made_from():
    stored_room("AAAAAA")
    assert commit([Write("AAAAAA", 0, Snapshot(1, b"first", {1: b"first"}))]) == [True]
    assert commit([Write("AAAAAA", 0, Snapshot(1, b"second", {1: b"second"}))]) == [False]
    assert commit(
        [Write("AAAAAA", 0, Snapshot(1, b"third", {1: b"third"}), rounds=[(1, 1, 1, b"{}")])]
    ) == [False]
    assert stored() == {"AAAAAA": (1, b"first")}
    assert stored_tables() == {("AAAAAA", 1): b"first"}
    assert not RoundRow.objects.exists()


def test_writes_that_share_a_commit_each_fail_alone():
    for code in "ABC":
        stored_room(code)
    RoundRow.objects.create(room_id="C", position=1, number=1, data=b"earlier")
    before = stored()

    doubled, gone, good, outdated = commit(
        [
            Write(
                "C",
                0,
                Snapshot(1, b"c", {1: b"c"}),
                rounds=[(2, 1, 2, b"new"), (1, 1, 1, b"again")],
            ),
            Write("D", 0, Snapshot(1, b"d", {1: b"d"})),
            Write(
                "B",
                0,
                Snapshot(1, b"b", {1: b"b"}),
                rounds=[(1, 1, 1, b"round")],
                adjustments=[b"score"],
            ),
            Write("A", 7, Snapshot(8, b"a", {1: b"a"}), adjustments=[b"lost"]),
        ]
    )

    assert (type(doubled), gone, good, outdated) == (IntegrityError, False, True, False)
    assert stored() == {**before, "B": (1, b"b")}
    assert set(RoundRow.objects.values_list("room", "data")) == {("B", b"round"), ("C", b"earlier")}
    assert list(AdjustmentRow.objects.values_list("room", "data")) == [("B", b"score")]


def test_the_largest_commit_gives_each_room_its_own_snapshot():
    codes = [f"R{number}" for number in range(WRITES_A_COMMIT)]
    RoomRow.objects.bulk_create(RoomRow(code, 0, b"", 0, 0) for code in codes)
    assert all(
        commit([Write(code, 0, Snapshot(1, code.encode(), {1: code.encode()})) for code in codes])
    )
    assert stored() == {code: (1, code.encode()) for code in codes}
    assert stored_tables() == {(code, 1): code.encode() for code in codes}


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
        commit([Write(code, 0, Snapshot(1, b"", {1: b""}), rounds=[(1, 1, 1, b"{}")])])
    RoomRow.objects.filter(code="A").update(updated_ms=5)

    assert deleting.delete_idle_rooms(before_ms=6) == 1
    assert snapshots.read_versions(["A", "B"]) == {"B": 1}
    assert list(RoundRow.objects.values_list("room", flat=True)) == ["B"]


def test_a_deal_writes_its_own_table_alone_and_a_reader_gets_only_that():
    room = stored_room("AAAAAA")
    for command in ['"add_table", "game": "niu"', *['"add_bot", "table": 2'] * 2]:
        room = send(room, "ann", f'"type": {command}')
    shared, tables = stored()["AAAAAA"][1], stored_tables()

    dealt = send(room, "ann", f'"type": "deal", "table": 2, "step": "{room.tables[2].step}"')

    assert stored() == {"AAAAAA": (dealt.version, shared)}
    assert [key for key, table in stored_tables().items() if table != tables[key]] == [
        ("AAAAAA", 2)
    ]
    changed, news = snapshots.read_snapshot_unless("AAAAAA", room.version)
    assert (changed, news.room, list(news.tables)) == (True, None, [2])
    assert load_room(news, known=room) == dealt == snapshots.read_room("AAAAAA")
    assert snapshots.read_snapshot_unless("AAAAAA", dealt.version) == (False, None)


def test_moves_are_stored_alone_and_any_reader_gets_the_room_from_them():
    room = send(stored_room("AAAAAA"), "bo", '"type": "sit", "name": "Bo"')
    room = send(room, "cy", '"type": "sit", "name": "Cy"')
    versions = [room]

    def act(guest, kind):
        step = versions[-1].first_table.step
        versions.append(send(versions[-1], guest, f'"type": "{kind}", "step": "{step}"'))
        assert snapshots.read_room("AAAAAA") == versions[-1]
        for known in versions[:-1]:
            _, news = snapshots.read_snapshot_unless("AAAAAA", known.version)
            assert load_room(news, known) == versions[-1]

    for _round in range(2):
        act("ann", "deal")
        tables = stored_tables()
        act("cy", "show")
        act("bo", "show")
        assert stored_tables() == tables
        act("ann", "show")
    assert MoveRow.objects.count() == 2


def test_a_room_that_lacks_a_move_is_unreadable_and_goes_with_its_moves():
    room = send(stored_room("AAAAAA"), "bo", '"type": "sit", "name": "Bo"')
    room = send(room, "cy", '"type": "sit", "name": "Cy"')
    for guest, kind in ("ann", "deal"), ("bo", "show"), ("cy", "show"):
        room = send(room, guest, f'"type": "{kind}", "step": "{room.first_table.step}"')
    MoveRow.objects.filter(position=0).delete()
    with pytest.raises(UnreadableRoom):
        snapshots.read_room("AAAAAA")
    deleting.delete_room("AAAAAA")
    assert not MoveRow.objects.exists()


def test_a_match_that_ends_is_stored_with_the_change_that_ends_it():
    room = send(stored_room("AAAAAA"), "bo", '"type": "sit", "name": "Bo"')
    room = send(room, "ann", '"type": "start_match", "stages": 1, "deals": 2')
    for guest in ("ann", "bo"):
        room = send(room, guest, f'"type": "show", "step": "{room.first_table.step}"')
    assert not MatchRow.objects.exists()
    send(room, "ann", '"type": "end_match"')
    assert list(MatchRow.objects.values_list("room", flat=True)) == ["AAAAAA"]
