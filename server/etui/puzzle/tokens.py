"""The word, phrase or pattern at the cursor, and how sure we are that a pattern is not just prose."""

import re
from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from etui.puzzle.text import Point, Span
from etui.words.letters import is_mark
from etui.words.pattern import MAX_PATTERN

_REACH = 4 * MAX_PATTERN
"""How far from the cursor a token is followed: past every limit, yet cheap on a huge line."""
_PATTERN_MARKS = ".?*@#[]^/…~"
_APOSTROPHES = "'’"

_WILDCARD = re.compile(r"^/|^[^/~]*[.?*@#\[…]")
_MARKUP = re.compile(
    r"""\*+ | \*+\w[^*]*\**[.?]? | \#+ | \#\w+ | @\w+  # bullets, emphasis, headings, tags
      | \[\w*\]?[.?]? | \d+\. | /+                     # [sic], numbered lists
    """,
    re.VERBOSE,
)
_PUNCTUATION = re.compile(
    r"""\w*[.?…]{1,3} | \w+\.{4}        # A small case.  Why?  Wait...
      | (\w\.|[A-Z][a-z]\.)+\w?[.?]?    # e.g.  U.S.A.  Ph.D.
      | [\d.]*\d[\d.]*\??               # 3.14
      | [.?]\w[.?]?
    """,
    re.VERBOSE,
)
_LOOSE_PROSE = re.compile(r"\w*(\.\.\.|…)\w+[.?]? | \w{2,}([.?]\w+)+[.?]? | \.\w+[.?]?", re.VERBOSE)


class Certainty(Enum):
    SURE = "nothing else looks like this"
    IF_IT_FITS = "might be a file's name or a run-on sentence, but those seldom fit a word"
    ON_REQUEST = "ordinary punctuation or Markdown"


class Token(NamedTuple):
    text: str
    span: Span


def word_at(lines: Sequence[str], point: Point) -> Token | None:
    """The word or jumble that the cursor touches, with any apostrophes inside it."""
    token = _run_at(lines, point, lambda character: _is_letter(character) or character in _APOSTROPHES)
    word = token.text.strip(_APOSTROPHES)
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


def pattern_at(lines: Sequence[str], point: Point) -> Token | None:
    """The run of pattern characters that the cursor touches, if it has a wildcard."""
    token = _run_at(lines, point, lambda character: _is_letter(character) or character in _PATTERN_MARKS)
    return token if _WILDCARD.match(token.text) else None


def stands_alone(lines: Sequence[str], token: Token) -> bool:
    return lines[token.span.start.line].strip().lstrip("\ufeff") == token.text


def certainty(lines: Sequence[str], pattern: Token) -> Certainty:
    """For a pattern in the notes."""
    text = "".join(character for character in pattern.text if not is_mark(character))
    if re.search(r"~\w", text):
        return Certainty.SURE
    if _MARKUP.fullmatch(text):
        return Certainty.ON_REQUEST
    if stands_alone(lines, pattern):
        return Certainty.SURE
    if any(mark in text for mark in "*@#[]/"):
        return Certainty.SURE if re.search(r"[.?]{2}[^.?*\]]", text) else Certainty.ON_REQUEST
    if _PUNCTUATION.fullmatch(text):
        return Certainty.ON_REQUEST
    return Certainty.IF_IT_FITS if _LOOSE_PROSE.fullmatch(text) else Certainty.SURE


def _is_letter(character: str) -> bool:
    # A variation selector is a mark, but belongs to the emoji before it.
    return character.isalnum() or (is_mark(character) and not "\ufe00" <= character <= "\ufe0f")


def _run_at(lines: Sequence[str], point: Point, belongs: Callable[[str], bool]) -> Token:
    line = lines[point.line]
    start = end = point.column
    while start > max(point.column - _REACH, 0) and belongs(line[start - 1]):
        start -= 1
    while end < min(point.column + _REACH, len(line)) and belongs(line[end]):
        end += 1
    return Token(line[start:end], Span.on(point.line, start, end))
