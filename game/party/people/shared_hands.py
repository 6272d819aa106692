"""Who watches whose hand. Only its owner can allow that, and only to someone with no seat."""

from game.party.draft import Draft
from game.party.state import RealTable, Room, SharedHand
from game.text import N_


def why_not_watch_any(room: Room, watcher: str) -> str | None:
    if not room.settings.hand_watching:
        return N_("The host has switched off watching hands.")
    own = room.table_of(watcher)
    member = room.member_by_id(watcher)
    if member is None or not member.in_room or (own and watcher in own.seats):
        return N_("Only someone without a seat can watch a hand.")
    return None


def why_not_watch(room: Room, watcher: str, player: str) -> str | None:
    if reason := why_not_watch_any(room, watcher):
        return reason
    table = room.table_of(player)
    if table is None or player not in table.seats or isinstance(table, RealTable):
        return N_("They have no cards to show.")
    for other in room.tables.values():
        round_ = other.live_round
        if round_ and (round_.player_for(watcher) or round_.watched.get(watcher, player) != player):
            return N_("You have seen another hand. Wait until that round is over.")
    return None


def watch_of(room: Room, watcher: str) -> SharedHand | None:
    return next((watch for watch in room.shared_hands if watch.watcher == watcher), None)


def stop_all_of(draft: Draft, member_id: str) -> None:
    """End their watching of a hand, and everyone's watching of theirs."""
    watches = draft.room.shared_hands
    draft.room.shared_hands = tuple(
        one for one in watches if member_id not in (one.watcher, one.player)
    )


def settle(draft: Draft) -> None:
    """After every change: end what is no longer allowed, and note who has seen which hand."""
    room = draft.room
    kept = []
    for watch in room.shared_hands:
        table = room.table_of(watch.player)
        if table is None or table.number != watch.table:
            continue
        if why_not_watch(room, watch.watcher, watch.player):
            continue
        kept.append(watch)
        round_ = table.live_round
        if not (watch.allowed and round_ and round_.player_for(watch.player)):
            continue
        if watch.watcher not in round_.watched:
            copy = draft.table(table.number).round
            assert copy is not None
            copy.watched = {**copy.watched, watch.watcher: watch.player}
    if len(kept) < len(room.shared_hands):
        room.shared_hands = tuple(kept)
