"""A limit on a search, in steps, so that the same call gives the same answer on every machine."""

import sys


class BudgetSpent(Exception):
    """Unwinds a search from however deep it is."""


class Budget:
    """A step is about one candidate word looked at. Another thread may call `cancel`."""

    def __init__(self, steps: int = sys.maxsize) -> None:
        self.steps = steps
        self._used = 0
        self._cancelled = False

    @property
    def spent(self) -> bool:
        return self._cancelled or self._used > self.steps

    def spend(self, steps: int) -> None:
        self._used += steps
        if self._cancelled or self._used > self.steps:
            raise BudgetSpent

    def cancel(self) -> None:
        self._cancelled = True
