"""One version of an open document, and what has been worked out from it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from etui.fill.authorship import Authorship
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.problems import Problem
from etui.puzzle.syntax.sections import Section, sections_of
from etui.puzzle.syntax.text import Point, split_lines

T = TypeVar("T")

_MOST_KEYS = 8
"""Editors gather a few fast keys into one change."""


class Document:
    """Its text never changes: an edit makes a new document."""

    def __init__(
        self,
        text: str,
        uri: str = "",
        version: int = 0,
        path: Path | None = None,
        earlier: "Document | None" = None,
    ) -> None:
        self.text = text
        self.uri = uri
        self.version = version
        self.path = path
        self._earlier_text = earlier.text if earlier else None
        self._was_completed = False
        self._follows_completion = bool(earlier and earlier._was_completed)
        self._remembered: dict[str, tuple[object, Any]] = {}
        self.authorship: Authorship | None = earlier.authorship if earlier else None
        """Once the filler has written in it."""
        self.trouble: list[Problem] = []
        """Where a fill of this very text kept failing."""
        self.follow_authorship()

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.text)

    @cached_property
    def sections(self) -> list[Section]:
        return sections_of(self.lines)

    def remembered(self, name: str, given: object, work: Callable[[], T]) -> T:
        """The result of `work`, which is done again only if what it is `given` has changed."""
        known = self._remembered.get(name)
        if known is None or known[0] != given:
            known = self._remembered[name] = given, work()
        return cast(T, known[1])

    def puzzle(self, keep_letters: str) -> Puzzle:
        return self.remembered("puzzle", keep_letters, lambda: parse(self.text, keep_letters))

    def follow_authorship(self) -> None:
        if self.authorship:
            puzzle = self.puzzle(self.authorship.keep_letters)
            # While a row is ragged, its letters stand in the wrong cells.
            if puzzle.grid and not puzzle.grid_problems:
                self.authorship.observe(puzzle.grid)

    def comes_with_a_letter(self, cursor: Point) -> bool:
        """Call it for each completion request. Editors mark one for a typed letter as they do Ctrl+Space.

        An editor that asks by itself asked at the key before too, and its request is the first for this one.
        """
        is_first, self._was_completed = not self._was_completed, True
        is_after_letter = self.lines[cursor.line][: cursor.column][-1:].isalnum()
        return is_first and self._follows_completion and is_after_letter and self._was_typed_at(cursor)

    def _was_typed_at(self, cursor: Point) -> bool:
        if self._earlier_text is None:
            return False
        grown, before = len(self.text) - len(self._earlier_text), split_lines(self._earlier_text)
        if not 0 <= grown <= _MOST_KEYS or len(before) != len(self.lines):
            return False
        old, new = before[cursor.line], self.lines[cursor.line]
        # In overtype mode a key replaces a character.
        start = max(cursor.column - (grown or 1), 0)
        return (
            old != new and old[:start] == new[:start] and old[cursor.column - grown :] == new[cursor.column :]
        )
