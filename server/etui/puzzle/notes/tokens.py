"""The word or phrase at the cursor."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from etui.puzzle.syntax.text import Point, Span
from etui.words.index.letters import is_mark
from etui.words.search.pattern import MAX_PATTERN

_REACH = 4 * MAX_PATTERN
"""How far from the cursor a token is followed: past every limit, yet cheap on a huge line."""
APOSTROPHES = "'’"


class Token(NamedTuple):
    text: str
    span: Span


def word_at(lines: Sequence[str], point: Point) -> Token | None:
    """The word or jumble that the cursor touches, with any apostrophes inside it."""
    token = run_at(lines, point, lambda character: is_letter(character) or character in APOSTROPHES)
    word = token.text.strip(APOSTROPHES)
    if not any(map(str.isalpha, word)):
        return None
    start = token.span.start.column + token.text.index(word)
    return Token(word, Span.on(point.line, start, start + len(word)))


def phrase_in(lines: Sequence[str], selection: Span) -> Token | None:
    """The selection without the white space round it; or, with nothing selected, the word at the cursor."""
    start, end = selection
    if start == end:
        return word_at(lines, start)
    rows = list(lines[start.line : end.line + 1])
    rows[-1] = rows[-1][: end.column]
    rows[0] = " " * start.column + rows[0][start.column :]
    used = [number for number, row in enumerate(rows) if row.strip()]
    if not used:
        return None
    first, last = rows[used[0]], rows[used[-1]]
    span = Span(
        Point(start.line + used[0], len(first) - len(first.lstrip())),
        Point(start.line + used[-1], len(last.rstrip())),
    )
    return Token(" ".join(rows).strip(), span)


def stands_alone(lines: Sequence[str], token: Token) -> bool:
    return lines[token.span.start.line].strip().lstrip("\ufeff") == token.text


def is_letter(character: str) -> bool:
    # A variation selector is a mark, but belongs to the emoji before it.
    return character.isalnum() or (is_mark(character) and not "\ufe00" <= character <= "\ufe0f")


def run_at(lines: Sequence[str], point: Point, belongs: Callable[[str], bool]) -> Token:
    line = lines[point.line]
    start = end = point.column
    while start > max(point.column - _REACH, 0) and belongs(line[start - 1]):
        start -= 1
    while end < min(point.column + _REACH, len(line)) and belongs(line[end]):
        end += 1
    return Token(line[start:end], Span.on(point.line, start, end))
