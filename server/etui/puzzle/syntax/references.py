"""What a clue's text says about the puzzle: the entries that it refers to, and its enumeration."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from etui.grid.slots import Direction, Label
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.text import Span

_NUMBER = r"(?<![\w.,$£€])\d{1,4}"
_AND = r"(?:,\s*(?:and\s+|or\s+|&\s*)?|\s+(?:and|or|&)\s+|/)"
# "17-Across", "5dn", "5 Down", "17-, 23- and 40-Across". Not "5 down" or "3D", which are prose.
_DIRECTED = re.compile(
    rf"((?:{_NUMBER}-{_AND}){{0,20}}{_NUMBER})(?:[-\u2011–](?i:(across|down))|\s?(Across|Down|ACROSS|DOWN)|(ac|dn))\b"
)
_SEE = re.compile(rf"^\W*(?i:see)\s+({_NUMBER})(?:\s?(?i:(across|down|ac|dn|a|d)))?\W*(?:\([\d, -]+\))?$")
ENUMERATION = re.compile(r"\((\d{1,3}(?:[,\-–'’. ] ?\d{1,3}){0,30})\)\s*$")
_COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_IN_WORDS = re.compile(
    rf"\((\d{{1,3}})[,;:]? *(?:(\d|{'|'.join(_COUNTS)}) *(?:words?|wds?\.?)|hyph\w*\.?)\)\s*$", re.I
)


class Reference(NamedTuple):
    number: int
    direction: Direction | None
    """None in a bare `See 5`."""
    span: Span
    """Of the number alone."""
    direction_span: Span | None
    """Of the word for the direction, which the numbers of a list share."""

    def candidates(self) -> list[Label]:
        return [Label(way, self.number) for way in Direction if self.direction in (None, way)]


class Enumeration(NamedTuple):
    lengths: tuple[int, ...]
    span: Span
    """With its brackets."""


def references_in(clue: Clue) -> Iterator[Reference]:
    see = _SEE.match(clue.text) if len(clue.text) < 100 else None
    for found in [see] if see else _DIRECTED.finditer(clue.text):
        word = found.lastindex if found.lastindex != 1 else None
        direction = Direction(found[word][0].upper()) if word else None
        direction_span = _within(clue, *found.span(word)) if word else None
        for number in re.compile(r"\d+").finditer(clue.text, *found.span(1)):
            yield Reference(int(number[0]), direction, _within(clue, *number.span()), direction_span)


def labels_in(text: str) -> list[Label]:
    """The slots that a clue's text names with their direction."""
    nowhere = Span.on(0, 0, 0)
    references = references_in(Clue((), text, "", nowhere, nowhere, None))
    return [Label(one.direction, one.number) for one in references if one.direction]


def enumeration_of(clue: Clue) -> Enumeration | None:
    """A closing `(3,4)`. A year such as `(1984)` is none."""
    found = ENUMERATION.search(clue.text, max(len(clue.text) - 200, 0))
    if found is None:
        return None
    return Enumeration(tuple(map(int, re.findall(r"\d+", found[1]))), _within(clue, *found.span()))


def worded_enumeration_of(clue: Clue) -> tuple[Enumeration, int] | None:
    """A closing `(7, two words)`, and that count; 0 for `hyphenated`."""
    found = _IN_WORDS.search(clue.text, max(len(clue.text) - 200, 0))
    if found is None:
        return None
    count = (found[2] or "0").lower()
    return Enumeration((int(found[1]),), _within(clue, *found.span())), int(
        count
    ) if count.isdigit() else _COUNTS.index(count) + 1


def only_points(clue: Clue) -> bool:
    """As `See 5` does."""
    return len(clue.text) < 100 and bool(_SEE.match(clue.text))


def _within(clue: Clue, start: int, end: int) -> Span:
    line, offset = clue.text_span.start
    return Span.on(line, offset + start, offset + end)
