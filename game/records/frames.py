"""A recorded round as a row of frames for the analysis board, with every hand open."""

from typing import Any

from msgspec.structs import asdict

from game.moves import Move
from game.records.format import Record
from game.records.rerun import Rerun

Frame = dict[str, object]


def replay_of(record: Record) -> dict[str, object]:
    """All that a page needs to show the round again."""
    return {"record": record, "frames": frames_of(record)}


def frames_of(record: Record) -> list[Frame]:
    """The deal, and then the table after each move. Raises `Flaw`."""
    rerun = Rerun(record)
    *in_play, last = [(rerun.opening, None), *rerun.steps()]
    points = {player.seat: player.points for player in record.players}
    return [*(frame_of(rerun, *step) for step in in_play), frame_of(rerun, *last, points)]


def frame_of(
    rerun: Rerun, state: Any, move: Move | None, points: dict[int, int] | None = None
) -> Frame:
    """The table after a move. `points` are given once the round has ended."""
    game, ended = rerun.game, points is not None
    players = [
        {
            "seat": seat,
            "points": points[seat] if points else None,
            **asdict(game.public_player(state, seat, ended)),
            "own": game.private(state, seat, ended),
        }
        for seat in rerun.seats
    ]
    return {
        "move": move,
        "phase": "done" if ended else game.phase(state),
        "round": {
            **asdict(game.public_round(state, ended)),
            "waiting_for": () if ended else game.waiting_for(state),
            "players": players,
        },
    }
