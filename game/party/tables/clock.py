"""How long a turn may take."""

from game.party.state import Room, Table

LONGEST_TURN_SECONDS = 300
LAST_DEAL_TURN_SECONDS = 20
AT_ONCE = 0  # a time that has always passed
RESULT_MS = 6_000  # how long people look at a result before the screen goes on


def turn_seconds(room: Room, table: Table) -> int:
    """The longest that any awaited player is allowed, or 0 for no limit.

    In a match there is always a limit, since every other table waits for this one.
    """
    round_, usual = table.live_round, room.settings.turn_seconds
    if round_ is None:
        return 0
    seconds = usual
    own = {one.id: one.turn_seconds for one in room.members if one.turn_seconds is not None}
    if own and usual:
        awaited = table.rulebook.waiting_for(round_.state)
        allowed = [own.get(one.member, usual) for one in round_.players if one.seat in awaited]
        seconds = 0 if 0 in allowed else max([usual, *allowed])
    longest = LAST_DEAL_TURN_SECONDS if table.last_deal else LONGEST_TURN_SECONDS
    return min(seconds or longest, longest) if room.match_is_on else seconds
