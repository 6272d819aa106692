import pytest

from tests.faults import storm

pytestmark = pytest.mark.slow


def test_no_answered_move_is_lost_in_one_fault_of_each_kind(cluster):
    counts = storm.run(cluster, faults=len(storm.FAULTS), seed=1)
    assert all(counts[fault] == 1 for fault in storm.FAULTS)
    assert counts["rounds verified"] >= storm.ROOMS
