import pytest

from rooms.clock import now_ms
from rooms.models import ScreenRow
from rooms.store import screens


@pytest.mark.django_db
def test_a_code_runs_out_and_is_cleared_away():
    code, secret = screens.add_screen()
    ScreenRow.objects.update(shown_ms=now_ms() - screens.WAIT_MS)
    assert not screens.send(code, "/r/K7M4QX/tv/")
    assert screens.destination_of(code, secret) is None
    screens.add_screen()
    assert ScreenRow.objects.count() == 1
