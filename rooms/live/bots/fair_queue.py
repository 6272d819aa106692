"""A queue in which no owner's jobs can crowd out another's."""

import threading
from collections import deque
from typing import Generic, TypeVar

Job = TypeVar("Job")


class FairQueue(Generic[Job]):
    """The lowest `priority` goes first, and within it the owners take turns. For any thread."""

    def __init__(self) -> None:
        self._lines: dict[int, dict[str, deque[Job]]] = {}  # by priority, then by owner
        self._has_jobs = threading.Condition()

    def put(self, job: Job, priority: int, owner: str) -> None:
        with self._has_jobs:
            self._lines.setdefault(priority, {}).setdefault(owner, deque()).append(job)
            self._has_jobs.notify()

    def get(self) -> Job:
        """Blocks until there is a job."""
        with self._has_jobs:
            self._has_jobs.wait_for(lambda: self._lines)
            priority = min(self._lines)
            owners = self._lines[priority]
            owner = next(iter(owners))
            jobs = owners.pop(owner)
            job = jobs.popleft()
            if jobs:
                owners[owner] = jobs  # behind all the others
            elif not owners:
                del self._lines[priority]
            return job
