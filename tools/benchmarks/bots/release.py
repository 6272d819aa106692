"""The bot against that of an earlier commit, in the play alone or in the bidding alone.

    OPENBLAS_NUM_THREADS=1 python -m tools.benchmarks.bots.release play|bidding [--deals N]

The rival is taken from git history, and runs in a process of its own.
"""

import argparse
import pickle
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

from game.doudizhu import Doudizhu
from game.interface import Level, Outcome, Sight
from game.moves import Move
from game.options import RuleValues
from game.replay import play_move, sight_from, start_round
from tools.benchmarks.bots.figures import (
    DUPLICATE_TITLES,
    TIME_TITLES,
    Player,
    TimedBot,
    duplicate_cells,
    mean_and_error,
    print_head,
    print_row,
)

REPOSITORY = Path(__file__).parents[3]
GAME = Doudizhu()
RULE_SETS: dict[str, dict[str, object]] = {
    "three": {},
    "three-wild": {"wild": True},
    "two": {"players": 2},
    "two-wild": {"players": 2, "wild": True},
    "four": {"players": 4},
}
BIDDINGS: dict[str, dict[str, object]] = {
    "points": {"landlord": "points"},
    "rob": {"landlord": "rob"},
    "rob and double": {"landlord": "rob", "doubling": True},
}

RIVAL_PROGRAM = """
import pickle, sys
from game.doudizhu.bot import choose
while sys.stdin.buffer.peek():
    pickle.dump(choose(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    sys.stdout.flush()
"""


@contextmanager
def bot_of(commit: str, level: Level) -> Iterator[Player]:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "game.zip")
        subprocess.run(
            ["git", "archive", "-o", archive, commit, "game"], cwd=REPOSITORY, check=True
        )
        shutil.unpack_archive(archive, folder)
        command, pipe = [sys.executable, "-c", RIVAL_PROGRAM], subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe) as process:

            def choose(sight: Sight, seed: int) -> Move:
                assert process.stdin
                assert process.stdout
                pickle.dump((sight, seed, level), process.stdin)
                process.stdin.flush()
                move: Move = pickle.load(process.stdout)
                return move

            yield choose


def play_round(rules: RuleValues, seed: int, players: Mapping[int, Player]) -> Outcome:
    seats = sorted(players)
    state = start_round(GAME, rules, seats, seed.to_bytes(32), (), {})
    while (outcome := GAME.outcome(state)) is None:
        sight = sight_from(GAME, rules, state, seats, state.waiting_for[0])
        state, _ = play_move(GAME, state, players[sight.seat](sight, seed))
    return outcome


def duplicate_points(rules: RuleValues, seed: int, ours: Player, rival: Player) -> list[int]:
    """Our side's points as landlord, and as peasants."""

    def landlords_points(landlord: Player, peasant: Player) -> int:
        def choose(sight: Sight, seed: int) -> Move:
            return (landlord if sight.seat == sight.round["landlord"] else peasant)(sight, seed)

        outcome = play_round(rules, seed, dict.fromkeys(range(int(rules["players"])), choose))
        assert outcome.lead is not None
        return outcome.points[outcome.lead]

    return [landlords_points(ours, rival), -landlords_points(rival, ours)]


def points_in_each_seat(rules: RuleValues, seed: int, ours: Player, rival: Player) -> float:
    """Our mean over the seats, with rivals in the others. A deal that nobody wants counts 0."""
    seats = range(int(rules["players"]))
    return statistics.fmean(
        play_round(rules, seed, dict.fromkeys(seats, rival) | {seat: ours}).points[seat]
        for seat in seats
    )


def remembering(player: Player) -> Player:
    """The rounds of one deal share many turns, and each is thought about once."""
    known: dict[object, Move] = {}

    def choose(sight: Sight, seed: int) -> Move:
        if sight.phase != "playing":
            return player(sight, seed)
        turns = tuple(move for move in sight.moves if move.type in ("play", "pass"))
        key = (sight.seat, sight.round["handicap"], turns)
        if key not in known:
            known[key] = player(sight, seed)
        return known[key]

    return choose


def bidding_only(bidder: Player, player: Player) -> Player:
    return lambda sight, seed: (player if sight.phase == "playing" else bidder)(sight, seed)


def print_play(names: Sequence[str], seeds: range, level: Level, rival: Player) -> None:
    print_head("rules", *DUPLICATE_TITLES, *TIME_TITLES)
    for name in names:
        rules, ours = (
            GAME.complete_rules({**RULE_SETS[name], "landlord": "random"}),
            TimedBot(level),
        )
        deals = [duplicate_points(rules, seed, ours, rival) for seed in seeds]
        print_row(name, *duplicate_cells(deals), *ours.cells())


def print_bidding(names: Sequence[str], seeds: range, level: Level, rival: Player) -> None:
    """Our bot plays the cards of every seat, so that only the bidding differs."""
    print_head("rules", *BIDDINGS)
    for name in names:
        ways = [GAME.complete_rules(RULE_SETS[name] | way) for way in BIDDINGS.values()]
        deals = []
        for seed in seeds:
            ours = remembering(TimedBot(level))
            theirs = bidding_only(rival, ours)
            deals.append([points_in_each_seat(rules, seed, ours, theirs) for rules in ways])
        print_row(name, *(mean_and_error(points, 2) for points in zip(*deals, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=("play", "bidding"))
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=["three"])
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other seeds than 0")
    parser.add_argument("--commit", default="HEAD", help="whose bot is the rival")
    parser.add_argument("--level", choices=get_args(Level), default="strong", help="of both bots")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.deals)
    measure = print_play if args.part == "play" else print_bidding
    with bot_of(args.commit, args.level) as rival:
        measure(args.rules, seeds, args.level, rival)


if __name__ == "__main__":
    main()
