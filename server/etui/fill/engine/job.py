"""One request for a fill, and one try at it. Plain values, so that they can cross to a worker process."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum
from random import Random
from sys import maxsize
from typing import NamedTuple

from etui.base.budget import Budget, BudgetSpent
from etui.fill.engine.network import Network, SlotId, State, open_slots
from etui.fill.engine.room import UNIT
from etui.fill.engine.rules import Rules
from etui.fill.engine.search import LAZY_ABOVE, Search
from etui.fill.engine.word_tables import tables_of
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.words.index.dictionary import Dictionary

_OLD_WORD_BONUS = 20 * UNIT
_MOST_TROUBLE = 4
_MOST_SLOTS_BY_LETTERS = 16
"""Letters win where every slot crosses every other, as in an open square. In a whole grid words do."""
_TIGHT = 300
"""Words in the tightest slot. With more, a fill is likelier than a proof, and words find it sooner."""
_FIRST_LETTER_FAILURES = 400


class Job(NamedTuple):
    grid: Grid
    rules: Rules
    squares: frozenset[Square] | None = None
    """Fill the slots in which one of these is empty; None for all."""
    seed: int = 0
    earlier: Grid | None = None
    """A fill that the new one must differ from."""
    stay_close: bool = False
    """Whether to keep the earlier fill's words where possible, rather than to shun them."""

    def network(self, dictionary: Dictionary) -> tuple[Network, list[SlotId]]:
        """The slots to fill and their crossings, which must stay fillable; and the numbers of the first."""
        grid = self.grid

        def through(squares: Iterable[Square]) -> set[Slot]:
            return {slot for square in squares if not grid[square].letters for slot in grid.slots_at(square)}

        wanted = through(grid.cells if self.squares is None else self.squares)
        touched = through(square for slot in wanted for square in slot.squares)
        slots = [slot for slot in open_slots(grid) if slot in touched]
        network = Network(grid, slots, tables_of(dictionary, self.rules.min_score), self.rules)
        return network, [one for one in network.ids if slots[one] in wanted]

    def is_new(self, letters: Mapping[Square, str]) -> bool:
        earlier = self.earlier
        return earlier is None or any(earlier[square].letters != new for square, new in letters.items())


class Verdict(Enum):
    FILLED = "filled"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"


class Outcome(NamedTuple):
    verdict: Verdict
    letters: dict[Square, str]
    failures: Counter[Slot]
    """How often each slot was where the search failed."""

    @property
    def trouble(self) -> list[Slot]:
        return [slot for slot, _ in self.failures.most_common(_MOST_TROUBLE)]


def attempt(dictionary: Dictionary, job: Job, number: int, budget: Budget, variety: int = 1) -> Outcome:
    """The same job, number and steps give the same outcome on every machine."""
    network, scope = job.network(dictionary)
    state = network.start()
    wordless = [slot for slot, size in zip(network.slots, state.sizes, strict=True) if not size]
    if conflict := network.settle(state, LAZY_ABOVE):
        return Outcome(
            Verdict.IMPOSSIBLE, {}, Counter(wordless or [network.slots[at] for at in conflict[:2]])
        )

    def is_new(filled: State) -> bool:
        return job.is_new(network.letters(filled, scope))

    old_words = filter(None, map(job.earlier.entry, job.earlier.slots)) if job.earlier else ()
    bonuses = dict.fromkeys(old_words, _OLD_WORD_BONUS if job.stay_close else -_OLD_WORD_BONUS)
    search = Search(
        network,
        scope,
        Random(f"{job.seed} {number}"),
        bonuses=bonuses,
        accept=is_new,
        variety=variety,
        letter_failures=_letter_failures(job, [state.sizes[slot] for slot in scope], number),
    )
    try:
        filled = search.solve(state, budget)
    except BudgetSpent:
        verdict = Verdict.UNDECIDED
    else:
        if filled:
            return Outcome(Verdict.FILLED, network.letters(filled, scope), Counter())
        verdict = Verdict.IMPOSSIBLE
    return Outcome(verdict, {}, +Counter(dict(zip(network.slots, search.failures, strict=False))))


def _letter_failures(job: Job, sizes: list[int], number: int) -> int:
    """A small, tight job gets a short try by letters, which settles most proofs; so does each odd attempt."""
    if (
        len(sizes) > _MOST_SLOTS_BY_LETTERS
        or min(sizes, default=0) > _TIGHT
        or job.earlier
        or job.rules.prefer
    ):
        return 0
    return maxsize if number % 2 else _FIRST_LETTER_FAILURES * (not number)
