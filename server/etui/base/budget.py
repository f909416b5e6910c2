"""A limit on a search, in steps, so that the same call gives the same answer on every machine."""

import sys
import time


class BudgetSpent(Exception):
    """Unwinds a search from however deep it is."""


class Budget:
    """A step is about one candidate word looked at. Another thread may call `cancel`."""

    def __init__(
        self, steps: int = sys.maxsize, *, seconds: float | None = None, within: "Budget | None" = None
    ) -> None:
        """It also ends after `seconds`, and when the budget that it is `within` does."""
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._within = within
        self.steps = steps
        self._used = 0
        self._cancelled = False

    @property
    def used(self) -> int:
        return self._used

    @property
    def spent(self) -> bool:
        late = self._deadline is not None and time.monotonic() > self._deadline
        return self._cancelled or self._used > self.steps or late or bool(self._within and self._within.spent)

    def spend(self, steps: int) -> None:
        self._used += steps
        if self._cancelled or self._used > self.steps or ((self._deadline or self._within) and self.spent):
            raise BudgetSpent

    def cancel(self) -> None:
        self._cancelled = True
