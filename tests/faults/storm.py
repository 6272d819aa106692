"""Plays 20 rooms on two processes while things fail, and then checks that nothing was lost.

    python -m tests.faults.storm --faults 100 --seed 1

The seed fixes the faults and their order. The deals and the timing are the real thing.
"""

import argparse
import asyncio
import random
import shutil
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress

from tests.faults.rooms import Match, Party, Room
from tests.support.cluster import Cluster
from tests.support.server import eventually
from tests.support.services import Postgres, Redis

ROOMS = 20
PARTIES = (Party, Party, Match)  # of the rooms, those that have three tables
GAMES = [("doudizhu", {}), ("niu", {"banker": "grab_seen"})]
FAULTS = ["kill_process", "freeze_process", "restart_redis", "restart_postgres", "drop_sockets"]
MOVES_BETWEEN_FAULTS = 60
STUCK_SECONDS = 120


class Storm:
    """A fault need not be over before the next one begins."""

    def __init__(self, cluster, seed):
        self.cluster = cluster
        self.random = random.Random(seed)
        games = [GAMES[number % len(GAMES)] for number in range(ROOMS - len(PARTIES))]
        kinds = [(kind, GAMES[0]) for kind in PARTIES] + [(Room, game) for game in games]
        self.rooms = [
            kind(cluster.servers, random.Random(f"{seed} {number}"), *game)
            for number, (kind, game) in enumerate(kinds)
        ]
        self.players = [player for room in self.rooms for player in room.players]
        self.faults = Counter()
        self.busy = defaultdict(asyncio.Lock)  # one fault at a time for each victim

    @property
    def moves(self):
        return sum(len(room.answered) for room in self.rooms)

    async def blow(self, faults):
        async with asyncio.TaskGroup() as players:
            playing = [players.create_task(player.play()) for player in self.players]
            async with asyncio.TaskGroup() as troubles:
                for fault in self.plan(faults):
                    await self.let_play()
                    self.faults[fault] += 1
                    victim, seconds = (
                        self.random.choice(self.cluster.servers),
                        self.random.uniform(0, 3),
                    )
                    troubles.create_task(getattr(self, fault)(victim, seconds))
            async with asyncio.timeout(STUCK_SECONDS):
                for room in self.rooms:
                    room.last_round = True
                for room in self.rooms:
                    await room.finish()
            for task in playing:
                task.cancel()

    def plan(self, count):
        """Each kind comes equally often."""
        rounds = (self.random.sample(FAULTS, len(FAULTS)) for _ in range(count))
        return [fault for kinds in rounds for fault in kinds][:count]

    async def let_play(self):
        target = self.moves + MOVES_BETWEEN_FAULTS
        await asyncio.to_thread(eventually, lambda: self.moves >= target, STUCK_SECONDS)

    async def kill_process(self, server, seconds):
        def start():
            with suppress(AssertionError):  # it gives up if PostgreSQL is down just now
                return server.start()

        async with self.busy[server]:
            server.kill()
            await asyncio.to_thread(eventually, start, STUCK_SECONDS)

    async def freeze_process(self, server, seconds):
        async with self.busy[server]:
            server.freeze()
            try:
                await asyncio.sleep(2 * seconds)
            finally:
                server.thaw()

    async def restart_redis(self, _, seconds):
        await self.restart(self.cluster.redis, seconds)

    async def restart_postgres(self, _, seconds):
        await self.restart(self.cluster.postgres, seconds)

    async def restart(self, service, seconds):
        async with self.busy[service]:
            await asyncio.to_thread(service.crash)
            await asyncio.sleep(seconds)
            await asyncio.to_thread(service.start)

    async def drop_sockets(self, _, seconds):
        for player in random.Random(seconds).sample(self.players, len(self.players) // 2):
            player.drop_socket()


def run(cluster, faults, seed):
    """Raises if anything went wrong, and gives the counts otherwise."""
    storm = Storm(cluster, seed)
    asyncio.run(storm.blow(faults))
    rounds = [room.verify() for room in storm.rooms]
    assert all(rounds), "A room finished no round."
    assert " ERROR rooms.live" not in cluster.log, "A room raised: see the servers' logs."
    return {
        **storm.faults,
        "rounds verified": sum(rounds),
        "answered moves, each recorded once": storm.moves,
        "changes of table": sum(room.table_changes for room in storm.rooms),
        "versions compared": sum(len(room.tables_seen) for room in storm.rooms),
        "commands answered with unavailable": sum(room.unavailable for room in storm.rooms),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    started = time.monotonic()
    folder = tempfile.mkdtemp(prefix="paizhuo-storm-")
    print(f"If anything goes wrong, the servers' logs stay in {folder}.", flush=True)
    with Postgres() as postgres, Redis() as redis, Cluster(folder, postgres, redis) as cluster:
        counts = run(cluster, args.faults, args.seed)
    shutil.rmtree(folder)
    for name, number in counts.items():
        print(f"{number:>7}  {name.replace('_', ' ')}")
    print(f"Nothing was lost in {args.faults} faults and {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
