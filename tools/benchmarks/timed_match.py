"""How late a timed match ends, and how much of it people spend waiting, at human speeds.

    python -m tools.benchmarks.timed_match [--people N] [--minutes N] [--runs N]

The real room plays Classic Doudizhu with its default settings, on a simulated clock. The easy bot
chooses people's moves. Their speeds are assumed, not measured: see the constants below.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from game.party import BotMove, bot_turns, sight_of
from game.party.state import DealtTable, Member, Podium
from game.party.tables import waits
from tests.support.party import Party, crowd

# Times are log-normal. These are the medians in seconds, and the spreads of their logarithms.
MOVE_SECONDS, READY_SECONDS, SPREAD = 3.5, 5, 0.8
SPREAD_OF_PEOPLE = 0.35  # each person is quicker or slower by one factor, all match
FORGETS_READY = 0.1  # the share of breaks that someone sits out in full

Task = tuple[int, Callable[[], None]]  # when someone acts, and what they do


class Simulation:
    def __init__(self, people: int, minutes: int, seed: int) -> None:
        self.party: Party = crowd(people, seed=seed)
        self.waited_ms: Counter[str] = Counter()  # by what was awaited, added up over all people
        self.played_out: set[tuple[int, int]] = set()  # the rounds that time cut short
        self._random = Random(seed)
        self._slowness = {
            one.id: self._random.lognormvariate(0, SPREAD_OF_PEOPLE)
            for one in self.party.room.members
        }
        self._tasks: dict[object, Task] = {}
        self.party.send("ann", "start_match", minutes=minutes)

    def run(self) -> None:
        """Play until the podium is on the screens."""
        party = self.party
        while party.room.mode != Podium(of_match=True, shown=True):
            self._plan()
            act_at, act = min(self._tasks.values(), key=lambda task: task[0], default=(None, None))
            tick_at = party.due_at()
            next_at = max(party.now, min(at for at in (act_at, tick_at) if at is not None))
            self._count_waits(next_at - party.now)
            party.now = next_at
            if act and (tick_at is None or tick_at > next_at):
                act()
            else:
                party.wait(0)

    def _count_waits(self, passed_ms: int) -> None:
        room = self.party.room
        for table in room.dealt_tables:
            people = sum(not one.bot for one in room.seated_at(table))
            self.waited_ms[waits.wait_at(room, table).awaited] += people * passed_ms
            if table.time_is_up:
                self.played_out.add((table.number, table.deals))

    def _plan(self) -> None:
        """Everyone who has something to do has one task, which keeps its time while it is due."""
        room, before = self.party.room, self._tasks
        self._tasks = {}
        for table in room.dealt_tables:
            wait = waits.wait_at(room, table)
            for member in room.seated_at(table):
                if member.id in wait.whom and wait.awaited != "podium":
                    key = (table.step, wait.awaited, member.id)
                    self._tasks[key] = before.get(key) or self._task(table, member)

    def _task(self, table: DealtTable, member: Member) -> Task:
        party = self.party
        if not table.in_play:
            forgets = self._random.random() < FORGETS_READY
            at = self._after(member, 1000 if forgets else READY_SECONDS)
            return at, partial(party.send, member.guest, "ready")
        if member.bot or table.time_is_up:
            pause_ms = 100 if table.time_is_up else int(party.room.settings.bot_seconds * 1000)
            return party.now + pause_ms, partial(self._move_as_bot, table.number)
        return self._after(member, MOVE_SECONDS), partial(self._move, table, member)

    def _after(self, member: Member, median_seconds: float) -> int:
        slowness = self._slowness[member.id] * self._random.lognormvariate(0, SPREAD)
        return self.party.now + int(median_seconds * slowness * 1000)

    def _move(self, table: DealtTable, member: Member) -> None:
        sight = sight_of(self.party.room, member.id)
        move = table.rulebook.choose(sight, self._random.getrandbits(32), "easy")
        self.party.send(member.guest, move.type, choice=move.choice, cards=move.cards)

    def _move_as_bot(self, number: int) -> None:
        table, turn = self.party.room.tables[number], bot_turns(self.party.room, number)[0]
        assert turn.sight is not None
        move = table.rulebook.choose(turn.sight, self._random.getrandbits(32), "easy")
        self.party.apply(BotMove(turn.step, move, number))


def report(simulation: Simulation) -> str:
    party, waited = simulation.party, simulation.waited_ms
    match, whole = party.room.match, simulation.waited_ms.total()
    assert match is not None
    assert match.clock is not None
    rounds = sum(not record.void for record in party.records)
    deals = [line.deals for line in match.standings]
    deal_seconds = waited["move"] / sum(deals) / 1000
    return (
        f"podium {(party.now - match.clock.ends_ms) / 1000:+.0f} s from the set time; "
        f"waiting {1 - waited['move'] / whole:.1%} ({waited['break'] / whole:.1%} between deals); "
        f"{min(deals)} to {max(deals)} deals a person, of {deal_seconds:.0f} s; "
        f"bots finished {len(simulation.played_out)} of {rounds} rounds"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=30)
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    for seed in range(options.runs):
        simulation = Simulation(options.people, options.minutes, seed)
        simulation.run()
        print(f"Run {seed + 1}: {report(simulation)}", flush=True)


if __name__ == "__main__":
    main()
