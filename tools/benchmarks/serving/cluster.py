"""Two workers on PostgreSQL and Redis. All four share the servers' core."""

import secrets
from contextlib import ExitStack

import psutil

from tests.support.services import NotInstalled, Postgres, Redis
from tools.benchmarks.serving.processes import SERVER_CORE, Generator, Paizhuo


def cluster(bench):
    """Each worker has a port of its own, so that the generator decides who connects to which."""
    with ExitStack() as stack:
        try:
            database, redis = (stack.enter_context(kind()) for kind in (Postgres, Redis))
        except NotInstalled as missing:
            return {"skipped": str(missing)}
        services = {"postgres": database.process.pid, "redis": redis.process.pid}
        for service in map(psutil.Process, services.values()):
            for process in service, *service.children():
                process.cpu_affinity([SERVER_CORE])
        shared = {
            "DATABASE_URL": database.url,
            "REDIS_URL": redis.url,
            "PAIZHUO_SECRET_KEY": secrets.token_urlsafe(50),
        }
        python = bench.python("postgres")
        workers = [stack.enter_context(Paizhuo(python, **shared)) for _ in range(2)]
        return {
            "split": play(bench.plan, workers, services, split=True),
            "together": play(bench.plan, workers, services, split=False),
        }


def play(plan, workers, services, split):
    """With `split`, every table has seats on both workers: the dearest case."""
    with Generator(*workers) as load:
        load.do("open", count=plan.few_rooms, split=split)
        load.do("saturate", seconds=plan.warm_seconds / 2)
        seconds = plan.paced_seconds / 3
        return {
            "saturated": load.measure("saturate", services, seconds=seconds),
            "paced": load.measure("pace", services, seconds=seconds, per_second=4),
        }
