"""What a seat's turns tell of its cards, and of how it plays. It mirrors the trainer's table.h."""

from typing import NamedTuple

from game.doudizhu.bot.position import Position, allied
from game.doudizhu.faces import ORDER, RANKS


class Habits(NamedTuple):
    # Faces that the seat would have played by now if it had them and always played its lowest:
    # those below one of its leads, and those that would have beaten a single more cheaply.
    skipped: set[str]
    surprises: int  # its plays that held a face which it had skipped before
    covers: int  # how often it has beaten a partner's play


def habits_of(position: Position, seat: int) -> Habits:
    skipped: set[str] = set()
    surprises = covers = 0
    for turn in position.turns:
        if turn.seat != seat:
            continue
        play, to_beat = turn.play, turn.to_beat
        natural = set(play.held if play else "") - set(position.wild or "")
        surprises += bool(natural & skipped)
        if to_beat is None:
            skipped.update(ORDER[: min(map(RANKS.__getitem__, natural), default=len(ORDER))])
        elif allied(seat, turn.holder):
            covers += play is not None
        elif to_beat.kind == "single":
            answer = play.rank if play and play.kind == "single" else len(ORDER)
            skipped.update(ORDER[to_beat.rank + 1 : answer])
    return Habits(skipped, surprises, covers)
