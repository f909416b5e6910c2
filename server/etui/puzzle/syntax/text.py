"""Places in a text, and changes to it. Lines and columns count from 0; a column counts code points."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

MAX_CHARACTERS = 4_000_000
MAX_BYTES = 4 << 20

# Not str.splitlines, which also breaks at U+2028, U+0085 and form feed, where editors do not.
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


class Point(NamedTuple):
    line: int
    column: int


class Span(NamedTuple):
    start: Point
    end: Point

    @classmethod
    def on(cls, line: int, start: int, end: int) -> Self:
        return cls(Point(line, start), Point(line, end))

    def touches(self, other: "Span") -> bool:
        return self.start <= other.end and other.start <= self.end


class Edit(NamedTuple):
    span: Span
    text: str


def split_lines(text: str) -> list[str]:
    return _LINE_BREAK.split(text) if "\r" in text else text.split("\n")


def line_end_of(text: str) -> str:
    first = _LINE_BREAK.search(text)
    return first[0] if first else "\n"


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """As an editor would. The edits do not overlap, and inserts at one place keep their order."""
    line_starts = [0, *(line_break.end() for line_break in _LINE_BREAK.finditer(text))]
    pieces, done = [], 0
    for (start, end), new_text in sorted(edits, key=lambda edit: edit.span):
        pieces += [text[done : line_starts[start.line] + start.column], new_text]
        done = line_starts[end.line] + end.column
    return "".join([*pieces, text[done:]])
