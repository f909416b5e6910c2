"""Inlay hints: the workbench's letters, and the enumerations that clues lack."""

from collections.abc import Iterator

from etui.ide.results import Hint
from etui.ide.selection import Selection
from etui.ide.words.workbench import letters_left
from etui.puzzle.answers import enumeration_for, slots_of
from etui.puzzle.syntax.references import enumeration_of, worded_enumeration_of
from etui.puzzle.syntax.text import Edit, Span


def hints(at: Selection) -> list[Hint]:
    return [*letters_left(at), *_enumerations(at)]


def _enumerations(at: Selection) -> Iterator[Hint]:
    puzzle, (first, last) = at.puzzle, at.span
    for clue in [] if puzzle.grid_problems else puzzle.clues:
        if (
            first.line <= clue.line <= last.line
            and slots_of(puzzle, clue)
            and not (enumeration_of(clue) or worded_enumeration_of(clue))
        ):
            label, end = (
                enumeration_for(puzzle, clue, at.dictionary),
                clue.text_span.end,
            )
            yield Hint(end, label, [Edit(Span(end, end), f" {label}")])
