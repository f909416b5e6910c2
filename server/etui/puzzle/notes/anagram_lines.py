"""Anagrams in the making: lines of the notes such as `astronomer = moon`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from etui.puzzle.syntax.problems import Code, Problem
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Span
from etui.words.index.letters import fold
from etui.words.search.rack import MAX_RACK

_LONGEST_LINE = 8 * MAX_RACK
_FEWEST_LETTERS = 3
_SLIP_SHARE = 0.3
"""A right side with a larger share of foreign letters is a definition, not a slip."""
# A bullet or a label may come before; an enumeration or a remark after.
_ANAGRAM_LINE = re.compile(r"(?:\s*(?:[-*+]|\d+\.)\s|[^=:]*:\s)?([^=+<>|:]+)=([^=+<>|:(]*)(?:[(=].*)?")
_WORD = re.compile(r"[^\W_][\w\u0300-\u036f]*")
_SLOT = re.compile(r"\d+[ -]?(?:across|down|ac|dn|a|d)|[ad] ?\d+", re.IGNORECASE)
_PATTERN = re.compile(r"[\[@#~]|[.?*]{2}\w|\w[?*]\w")


class AnagramLine(NamedTuple):
    left: str
    right: str
    right_span: Span
    """Without the white space round it; empty, and at the end of that space, if nothing is written yet."""
    missing: str
    """The left's letters that the right has yet to use, sorted."""
    surplus: str
    """The right's letters that the left cannot supply, sorted."""


def read_anagram_line(line: str, number: int, keep_letters: str = "") -> AnagramLine | None:
    """None if the line is plainly something else, such as `A = 1` or `ETUI = needle case`."""
    parts = _ANAGRAM_LINE.fullmatch(line) if "=" in line and len(line) <= _LONGEST_LINE else None
    if parts is None:
        return None
    left, right = parts[1].strip(), parts[2].strip()
    start = parts.end(2) - len(parts[2].lstrip())
    if whole := _finished_within(left, right, keep_letters):
        return AnagramLine(*whole, Span.on(number, start, start + len(whole[1])), "", "")
    if _SLOT.fullmatch(left) or _PATTERN.search(right):
        return None
    have, used = Counter(fold(left, keep_letters)), Counter(fold(right, keep_letters))
    if not _FEWEST_LETTERS <= have.total() <= MAX_RACK or not any(map(str.isalpha, have)):
        return None
    missing, surplus = ("".join(sorted(letters.elements())) for letters in (have - used, used - have))
    if len(surplus) > used.total() * _SLIP_SHARE or any(map(str.isdigit, surplus)):
        return None
    return AnagramLine(left, right, Span.on(number, start, start + len(right)), missing, surplus)


def _finished_within(left: str, right: str, keep_letters: str) -> tuple[str, str] | None:
    """In a sentence, the words on either side of the `=` that are anagrams of each other."""
    beginnings = {
        "".join(sorted(fold(right[: word.end()], keep_letters))): right[: word.end()]
        for word in _WORD.finditer(right)
    }
    for word in _WORD.finditer(left):
        letters = "".join(sorted(fold(left[word.start() :], keep_letters)))
        if len(letters) >= _FEWEST_LETTERS and letters in beginnings:
            return left[word.start() :], beginnings[letters]
    return None


def anagram_lines(
    lines: Sequence[str], sections: Sequence[Section], rows: range, keep_letters: str
) -> Iterator[AnagramLine]:
    for row in rows:
        if sections[row] is Section.NOTES and (anagram := read_anagram_line(lines[row], row, keep_letters)):
            yield anagram


def slip_in(anagram: AnagramLine) -> Problem | None:
    if not anagram.surplus:
        return None
    message = f"Not an anagram of “{anagram.left}”. Surplus: {', '.join(anagram.surplus)}."
    if anagram.missing:
        message += f" Missing: {', '.join(anagram.missing)}."
    return Problem(Code.NOT_AN_ANAGRAM, anagram.right_span, message, names=(anagram.left,))
