"""Counting or listing every fill: a queue of parts, searched side by side in short tasks.

A task hands back what it did not reach, which joins the queue. Results are taken in the queue's order, so
fills come in one order on any machine, and the queue at any moment is all that is needed to go on.
"""

import json
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from etui.base.budget import Budget, BudgetSpent
from etui.base.errors import WorkerLost
from etui.fill.engine.enumeration import Part, explore
from etui.fill.engine.job import Job
from etui.fill.runners.filler import Filler

_STEPS_PER_TASK = 400_000
_MOST_TASKS = 256
"""Work is split until the queue is this long: the most workers that can be kept busy."""
_PIECES = 8
_MOST_LOSSES = 5
"""Of workers, with no result between them."""


@dataclass
class Progress:
    found: int = 0
    queue: deque[list[Part]] = field(default_factory=lambda: deque([[()]]))

    def as_json(self) -> str:
        return json.dumps([self.found, list(self.queue)])

    @classmethod
    def from_json(cls, text: bytes) -> Self:
        found, queue = json.loads(text)
        return cls(found, deque([tuple(map(tuple, part)) for part in parts] for parts in queue))


def every_fill(
    filler: Filler, job: Job, progress: Progress, budget: Budget, *, listing: bool
) -> Iterator[list[tuple[str, ...]]]:
    """A batch for each task, which `progress` then includes, until the queue or the budget ends."""
    queue, losses = progress.queue, 0
    while queue and not budget.spent:
        tasks = [
            (partial(explore, job=job, parts=parts, listing=listing), _STEPS_PER_TASK) for parts in queue
        ]
        try:
            for found, fills, rest in filler.in_order(tasks, budget):
                queue.popleft()
                pieces = min(len(rest), _PIECES if len(queue) < _MOST_TASKS else 1)
                queue.extend(rest[at::pieces] for at in range(pieces))
                progress.found, losses = progress.found + found, 0
                yield fills
        except BudgetSpent:
            return
        except WorkerLost:
            if (losses := losses + 1) > _MOST_LOSSES:
                raise
