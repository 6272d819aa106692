from rooms.live.messages import PresenceReport
from rooms.live.presence import LEASE_SECONDS, PresenceTracker
from tests.support.live import ManualClock


def test_processes_add_up_and_a_dead_ones_members_are_away_from_then():
    presence = PresenceTracker(ManualClock())
    presence.here = PresenceReport(("m1",), 1)
    presence.receive("b", PresenceReport(("m1", "m2"), 2))
    presence.receive("c", PresenceReport(("m3",), 0))
    assert presence.add_up([])
    assert presence.total == PresenceReport(("m1", "m2", "m3"), 3)
    assert not presence.add_up([])

    presence.expire(living={"c"})
    assert presence.add_up([])
    assert presence.total == PresenceReport(("m1", "m3"), 1)
    assert set(presence.timed.left_at) == {"m2"}


def test_a_lease_that_is_not_renewed_ends_though_its_process_lives():
    presence = PresenceTracker(clock := ManualClock())
    presence.receive("b", PresenceReport(("m2",), 0))
    clock.seconds += LEASE_SECONDS
    presence.expire(living={"b"})
    assert not presence.elsewhere
