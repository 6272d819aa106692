"""Low-priority processes that think, started when first needed."""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

import game
from game import thinking
from game.interface import Advice, Analysis, Level, Sight
from game.moves import Move
from game.records.analysis import analyse_deal
from game.records.format import Record
from game.records.review import Judgement, review
from rooms.live.bots.fair_queue import FairQueue

WORKER_COMMAND = (sys.executable, "-m", "rooms.live.bots.worker")
MOST_WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
MOVE_SECONDS = 5.0
HINT_SECONDS = 10.0
STUCK_SECONDS = 20.0  # after this a worker is killed, and the next question gets a new one

STOP, HINT, MOVE = range(3)  # in order of urgency: a person waits for a hint
Job = tuple[bytes, Future[Any]]  # a pickled question, and where its answer goes


class BotFailed(Exception):
    """The bot raised, died or took too long. The text is fit for a log."""


class BotPool:
    """Puts questions to the worker processes.

    Each worker has a thread that talks to it, since Windows' selector loop has no pipes.

    Each question has an `owner`, such as an address. Owners take turns, so one who runs many tables
    of bots slows only their own.
    """

    def __init__(self) -> None:
        self.failures = 0
        self._jobs: FairQueue[Job | None] = FairQueue()  # None stops a thread
        self._threads = 0
        self._unanswered = 0

    async def choose(self, sight: Sight, seed: int, owner: str, level: Level = "strong") -> Move:
        """Raises `BotFailed`, as do the other questions."""
        question = thinking.choose, (sight, seed, level)
        move: Move = await self._ask(MOVE, owner, question, MOVE_SECONDS)
        return move

    async def advise(self, sight: Sight, owner: str) -> Advice:
        advice: Advice = await self._ask(HINT, owner, (thinking.advise, (sight,)), HINT_SECONDS)
        return advice

    async def review(self, record: Record, seat: int, owner: str) -> list[Judgement]:
        judgements: list[Judgement] = await self._ask(
            MOVE, owner, (review, (record, seat)), HINT_SECONDS
        )
        return judgements

    async def analyse(
        self, record: Record, owner: str, voided: Sequence[Record] = ()
    ) -> Analysis | None:
        question = analyse_deal, (record, voided)
        analysis: Analysis | None = await self._ask(MOVE, owner, question, HINT_SECONDS)
        return analysis

    def close(self) -> None:
        for _ in range(self._threads):
            self._jobs.put(None, STOP, "")
        self._threads = 0

    async def _ask(self, urgency: int, owner: str, question: object, seconds: float) -> Any:
        answer: Future[Any] = Future()
        self._jobs.put((pickle.dumps(question), answer), urgency, owner)
        self._unanswered += 1
        if self._threads < min(self._unanswered, MOST_WORKERS):
            self._threads += 1
            threading.Thread(target=self._serve, name="bot", daemon=True).start()
        try:
            async with asyncio.timeout(seconds):
                succeeded, result = await asyncio.wrap_future(answer)
        except TimeoutError:
            succeeded, result = False, f"no answer in {seconds:g} s"
        finally:
            self._unanswered -= 1
        if not succeeded:
            self.failures += 1
            raise BotFailed(result)
        return result

    def _serve(self) -> None:
        worker: subprocess.Popen[bytes] | None = None
        while job := self._jobs.get():
            question, answer = job
            if not answer.set_running_or_notify_cancel():
                continue
            try:
                if not worker or worker.poll() is not None:
                    _end(worker)
                    worker = _start_worker()
                answer.set_result(_exchange(worker, question))
            except Exception as error:
                _end(worker)
                answer.set_result((False, f"its process ended ({type(error).__name__})"))
        _end(worker)


def _start_worker() -> subprocess.Popen[bytes]:
    low_priority = 0
    if sys.platform == "win32":
        low_priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        WORKER_COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(game.__file__).parents[1],  # `-m` imports from here, in a checkout too
        env={**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        creationflags=low_priority,
    )


def _exchange(worker: subprocess.Popen[bytes], question: bytes) -> Any:
    assert worker.stdin
    assert worker.stdout
    watchdog = threading.Timer(STUCK_SECONDS, worker.kill)
    watchdog.start()
    try:
        worker.stdin.write(question)
        worker.stdin.flush()
        return pickle.load(worker.stdout)
    finally:
        watchdog.cancel()


def _end(worker: subprocess.Popen[bytes] | None) -> None:
    if worker:
        with suppress(OSError), worker:
            worker.kill()
