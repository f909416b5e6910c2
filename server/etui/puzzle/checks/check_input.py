"""What a check is given."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.puzzle.answers import grid_answer, slots_of
from etui.puzzle.archive import UsedClue
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.grid_text import GridText
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code, Fix, Problem, Severity, Standards
from etui.puzzle.syntax.text import Span
from etui.words.index.dictionary import Dictionary

Earlier = Callable[[str], Iterable[UsedClue]]
"""The clues that other puzzles have given an answer."""


class CheckInput(NamedTuple):
    puzzle: Puzzle
    text: GridText
    grid: Grid
    dictionary: Dictionary
    standards: Standards
    earlier: Earlier

    def names_of(self, slot: Slot) -> tuple[str, ...]:
        """The entry first, because it outlasts renumbering."""
        entry = self.grid.entry(slot)
        return (*([entry.upper()] if entry else []), str(slot.label), slot.name)

    def placed_clues(self) -> Iterator[tuple[Clue, str]]:
        """Each with the grid's letters for it."""
        return ((clue, letters) for clue in self.puzzle.clues if (letters := grid_answer(self.puzzle, clue)))

    def at_slot(
        self, code: Code, slot: Slot, message: str, severity: Severity = Severity.WARNING, *fixes: Fix
    ) -> Problem:
        return Problem(code, self.puzzle.span_of(slot), message, severity, fixes, self.names_of(slot))

    def at_clue(
        self, code: Code, clue: Clue, span: Span, message: str, severity: Severity, *fixes: Fix
    ) -> Problem:
        slots = slots_of(self.puzzle, clue)
        names = self.names_of(slots[0]) if slots else tuple(map(str, clue.labels))
        return Problem(code, span, message, severity, fixes, names + ((clue.answer,) if clue.answer else ()))

    def at_grid(self, code: Code, message: str, severity: Severity = Severity.WARNING) -> Problem:
        return Problem(code, self.text.span_of(Square(0, 0)), message, severity)
