"""Places in a text, and changes to it. Lines and columns count from 0; a column counts code points."""

import re
from typing import NamedTuple, Self

MAX_CHARACTERS = 4_000_000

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
