"""How large and how long each measurement is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    servers: tuple[str, ...] = ("daphne", "whole", "boardgame", "floor")
    few_rooms: int = 50
    many_rooms: int = 500
    warm_seconds: float = 2
    windows: int = 30
    window_seconds: float = 0.5
    paced_runs: int = 3
    paced_seconds: float = 12
    party_tables: int = 40
    party_moves: int = 500
    screen_seconds: float = 60
    old_rounds: int = 10_000
    rounds_a_window: int = 4
    watchers: int = 500
    bot_tables: int = 20
    idle_tables: int = 3334
    idle_seconds: float = 12
    leaving_seconds: float = 3
    returning_tables: int = 1000
    page_loads: int = 5
    drawn_moves: int = 60
    remembered_rounds: int = 500


FULL = Plan()
# For the main figures, in five to ten minutes.
BRIEF = Plan(servers=("daphne", "boardgame"), windows=16, paced_seconds=6, screen_seconds=30)
# Only shows that everything still runs.
QUICK = Plan(
    few_rooms=2,
    many_rooms=4,
    warm_seconds=0.05,
    windows=1,
    window_seconds=0.15,
    paced_runs=1,
    paced_seconds=0.3,
    party_tables=2,
    party_moves=10,
    screen_seconds=0.2,
    old_rounds=20,
    rounds_a_window=1,
    watchers=30,
    bot_tables=1,
    idle_tables=4,
    idle_seconds=0.1,
    leaving_seconds=0.1,
    returning_tables=2,
    page_loads=1,
    drawn_moves=2,
    remembered_rounds=10,
)
