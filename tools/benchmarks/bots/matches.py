"""Whom a match makes champion, under each way of scoring it, and whether a bad habit can win one.

    OPENBLAS_NUM_THREADS=1 python -m tools.benchmarks.bots.matches [--rules PRESET] [--rounds N]

Ten bots of each level play 200 matches of 4 stages of 3 deals, at tables drawn afresh for each
stage. A bot remembers nothing between rounds, so each table's rounds are drawn from a pool that
was played and judged beforehand, among those with the same levels.
Four players need twelve bots of each level, to fill their tables.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import fmean, quantiles, variance
from typing import NamedTuple, get_args

from game.doudizhu import scoring, turns
from game.interface import LEVELS
from game.match.plan import Plan, Scoring
from game.match.standings import MatchTally
from game.records.format import RecordedPlayer
from tools.benchmarks.bots.figures import mean_and_error, print_head, print_row
from tools.benchmarks.bots.played import (
    GAME,
    HABITS,
    PRESETS,
    REDEAL_SEEDS,
    Played,
    mixed_rounds,
    played,
)

MATCHES, STAGES, DEALS = 200, 4, 3


class Result(NamedTuple):
    player: str
    points: int
    skill: float


class Judged(NamedTuple):
    seed: int
    results: list[Result]  # by seat
    ms: float  # the CPU time that the critic took


def judge(round_: Played) -> Judged:
    state, start = round_.opening(), time.process_time()
    figures = GAME.analyse(state, round_.moves).figures
    ms = 1000 * (time.process_time() - start)
    for deal in round_.unwanted():  # a match counts these too, as `analyse_deal` explains
        more = GAME.analyse(deal.opening(), deal.moves).figures
        figures = {seat: its.plus(more[seat]) for seat, its in figures.items()}
    for move in round_.moves:
        state, _ = turns.apply(state, move)
    outcome = scoring.outcome(state)
    assert outcome is not None
    seats = enumerate(round_.players)
    results = [Result(who, outcome.points[seat], figures[seat].skill) for seat, who in seats]
    return Judged(round_.seed, results, ms)


def tallies(pool: Sequence[Judged]) -> Iterator[MatchTally]:
    """One for each match. A member's id is their level and a number."""
    by_levels: dict[tuple[str, ...], list[list[Result]]] = defaultdict(list)
    for round_ in pool:
        results = sorted(round_.results, key=lambda result: result.player)
        by_levels[tuple(result.player for result in results)].append(results)
    size, chance = len(pool[0].results), Random(0)
    each = 12 if size == 4 else 10
    members = [f"{level} {number}" for level in LEVELS for number in range(each)]
    for _ in range(MATCHES):
        tally = MatchTally().with_entrants({member: member for member in members})
        for stage in range(1, STAGES + 1):
            order = chance.sample(members, len(members))
            for table, people in enumerate(zip(*[iter(order)] * size, strict=True), start=1):
                seated = sorted(people)
                for _ in range(DEALS):
                    results = chance.choice(by_levels[tuple(one.split()[0] for one in seated)])
                    players = [
                        RecordedPlayer(seat, member, member, (), it.points, skill=it.skill)
                        for seat, (member, it) in enumerate(zip(seated, results, strict=True))
                    ]
                    tally = tally.with_round(stage, table, players)
        yield tally


def print_matches(preset: str, pool: Sequence[Judged]) -> None:
    matches, spreads = list(tallies(pool)), {}
    for way in get_args(Scoring):
        champions, totals = [], defaultdict(list)
        for tally in matches:
            standings = tally.standings(Plan(STAGES, DEALS, scoring=way))
            firsts = [line.member for line in standings if line.place == 1]
            champions.append(fmean(member.startswith("strong") for member in firsts))
            for line in standings:
                totals[line.member.split()[0]].append(line.points)
        spreads[way] = fmean(variance(totals[level]) for level in LEVELS)
        share = "" if way == "places" else f"{spreads[way] / spreads['points']:.2f}"
        means = " / ".join(f"{fmean(totals[level]):.1f}" for level in LEVELS)
        print_row(preset, way, f"{fmean(champions):.1%}", means, f"{spreads[way]:.0f}", share)


def print_habits(pool: Iterable[Judged], count: int) -> None:
    """A habit takes the place of the normal bot in seat 0, with the same deal and company."""
    normal = [round_ for round_ in pool if round_.results[0].player == "normal"][:count]
    print_head("habit", "skill a deal, less the normal bot's", "points, likewise")
    for habit in HABITS:
        tables = [
            (round_.seed % REDEAL_SEEDS, (habit, *(it.player for it in round_.results[1:])))
            for round_ in normal
        ]
        rounds = map(judge, played(habit, PRESETS["classic"], tables))
        pairs = [
            (its.results[0], ours.results[0]) for its, ours in zip(rounds, normal, strict=True)
        ]
        print_row(
            habit,
            mean_and_error([its.skill - ours.skill for its, ours in pairs], 2),
            mean_and_error([its.points - ours.points for its, ours in pairs], 2),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=["classic"])
    parser.add_argument("--rounds", type=int, default=1500, help="in the pool")
    parser.add_argument("--habit-rounds", type=int, default=250)
    args = parser.parse_args()
    pools = {name: list(map(judge, mixed_rounds(name, args.rounds))) for name in args.rules}
    print_head("rules", "scoring", "strong champion", " / ".join(LEVELS), "variance", "of points'")
    for preset, pool in pools.items():
        print_matches(preset, pool)
    print_head("rules", "mean round", "p99")
    for preset, pool in pools.items():
        times = [round_.ms for round_ in pool]
        print_row(preset, f"{fmean(times):.0f} ms", f"{quantiles(times, n=100)[-1]:.0f} ms")
    if "classic" in pools:
        print_habits(pools["classic"], args.habit_rounds)


if __name__ == "__main__":
    main()
