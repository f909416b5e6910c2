"""One version of an open document, and the conversion between its places and LSP's."""

import time
from collections.abc import Iterable
from functools import cached_property

from lsprotocol import types as lsp

from etui.puzzle.sections import Section, sections_of
from etui.puzzle.text import Edit, Point, Span, split_lines

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_KEYSTROKE_SECONDS = 0.15


class Page:
    """Never changes: an edit makes a new page."""

    def __init__(self, uri: str, version: int, text: str, encoding: str, *, typed: bool = False) -> None:
        self.uri = uri
        self.version = version
        self.text = text
        self._codec, self._unit = _CODECS[encoding]
        self._typed_at = time.monotonic() if typed else None

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.text)

    @cached_property
    def sections(self) -> list[Section]:
        return sections_of(self.lines)

    @property
    def just_typed(self) -> bool:
        return self._typed_at is not None and time.monotonic() - self._typed_at < _KEYSTROKE_SECONDS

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
        before = self.lines[point.line][: point.column]
        return lsp.Position(point.line, len(before.encode(self._codec, "replace")) // self._unit)

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.start), self.position(span.end))

    def text_edits(self, edits: Iterable[Edit]) -> list[lsp.TextEdit]:
        return [lsp.TextEdit(self.range(edit.span), edit.text) for edit in edits]
