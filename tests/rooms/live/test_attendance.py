from rooms.live import attendance as module
from rooms.live.attendance import Attendance
from rooms.live.messages import Attending


def test_processes_add_up_and_a_dead_ones_members_are_away_from_then():
    attendance = Attendance()
    attendance.here = Attending(("m1",), 1)
    attendance.hear("b", Attending(("m1", "m2"), 2))
    attendance.hear("c", Attending(("m3",), 0))
    assert attendance.add_up([])
    assert attendance.total == Attending(("m1", "m2", "m3"), 3)
    assert not attendance.add_up([])

    attendance.expire(living={"c"})
    assert attendance.add_up([])
    assert attendance.total == Attending(("m1", "m3"), 1)
    assert set(attendance.presence.left_at) == {"m2"}


def test_a_lease_that_is_not_renewed_ends_though_its_process_lives(monkeypatch):
    monkeypatch.setattr(module, "LEASE_SECONDS", -1)
    attendance = Attendance()
    attendance.hear("b", Attending(("m2",), 0))
    attendance.expire(living={"b"})
    assert not attendance.elsewhere
