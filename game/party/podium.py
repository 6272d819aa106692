"""Putting up the podium and taking it down. No table deals while it is up."""

from msgspec.structs import replace

from game.party.draft import Draft


def show(draft: Draft) -> None:
    """Whoever was ready has to say so again if the evening goes on."""
    draft.room.podium = True
    for number in draft.room.tables:
        draft.table(number).ready = ()


def hide(draft: Draft) -> None:
    room = draft.room
    room.podium = False
    if room.match and room.match.on_podium:
        room.match = replace(room.match, on_podium=False)


def restart_breaks(draft: Draft) -> None:
    """After a pause or a podium, a match gives each of its breaks the whole time again."""
    if match := draft.room.running_match:
        draft.room.match = replace(match, break_began_ms=draft.moment.now_ms)
        for number in draft.room.tables:
            draft.note_progress(draft.table(number))
