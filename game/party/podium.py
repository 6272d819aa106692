"""Putting up the podium and taking it down. No table deals while it is up."""

from msgspec.structs import replace

from game.party.draft import Draft
from game.party.state import FreePlay, Podium, Room
from game.party.tables.clock import RESULT_MS


def put_up(draft: Draft, *, of_match: bool = False, shown: bool = True) -> None:
    """Whoever was ready has to say so again if the evening goes on."""
    draft.room.mode = Podium(of_match, shown and not draft.room.in_play)
    draft.room.host_acted_ms = draft.moment.now_ms
    for table in draft.all_dealt():
        table.ready = ()


def take_down(draft: Draft) -> None:
    if isinstance(draft.room.mode, Podium):
        draft.room.mode = FreePlay()


def shown_at(room: Room) -> int | None:
    """When a podium that waits for the last rounds comes on the screens."""
    if isinstance(room.mode, Podium) and not room.mode.shown:
        return results_read_at(room, RESULT_MS)
    return None


def show(draft: Draft) -> None:
    assert isinstance(draft.room.mode, Podium)
    draft.room.mode = replace(draft.room.mode, shown=True)


def results_read_at(room: Room, reading_ms: int) -> int | None:
    """When every table has had this long for its last result. None while a round is in play."""
    if room.in_play:
        return None
    return max((table.last_progress_ms for table in room.dealt_tables), default=0) + reading_ms
