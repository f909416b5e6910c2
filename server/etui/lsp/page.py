"""One version of an open document, and the conversion between its places and LSP's."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TypeVar, cast

from lsprotocol import types as lsp

from etui.puzzle.sections import Section, sections_of
from etui.puzzle.text import Edit, Point, Span, split_lines

T = TypeVar("T")

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_MOST_KEYS = 8
"""Editors gather a few fast keys into one change."""


class Page:
    """Never changes: an edit makes a new page."""

    def __init__(self, uri: str, version: int, text: str, encoding: str, earlier: "Page | None") -> None:
        self.uri = uri
        self.version = version
        self.text = text
        self._codec, self._unit = _CODECS[encoding]
        self._earlier_text = earlier.text if earlier else None
        self._was_completed = False
        self._follows_completion = bool(earlier and earlier._was_completed)
        self._remembered: dict[str, tuple[object, Any]] = {}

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

    def comes_with_a_letter(self, cursor: Point) -> bool:
        """Call it for each completion request. LSP marks one for a typed letter as it does Ctrl+Space.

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

    def point(self, position: lsp.Position) -> Point:
        """Clamped to the text."""
        if position.line >= len(self.lines):
            return Point(len(self.lines) - 1, len(self.lines[-1]))
        before = self.lines[position.line][: position.character]
        if not before.isascii():
            units = before.encode(self._codec, "replace")[: position.character * self._unit]
            before = units.decode(self._codec, "ignore")
        return Point(position.line, len(before))

    def span(self, selection: lsp.Range) -> Span:
        return Span(*sorted((self.point(selection.start), self.point(selection.end))))

    def position(self, point: Point) -> lsp.Position:
        return lsp.Position(point.line, self.units(self.lines[point.line][: point.column]))

    def units(self, text: str) -> int:
        """Its length as the client counts."""
        return len(text.encode(self._codec, "replace")) // self._unit

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.start), self.position(span.end))

    def text_edits(self, edits: Iterable[Edit]) -> list[lsp.TextEdit]:
        return [lsp.TextEdit(self.range(edit.span), edit.text) for edit in edits]
