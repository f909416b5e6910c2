"""Telling a pattern from the prose round it: where it starts and ends, and how sure we are that it is one."""

import re
from collections.abc import Sequence
from enum import Enum

from etui.puzzle.notes.tokens import APOSTROPHES, Token, is_letter, run_at, stands_alone
from etui.puzzle.syntax.text import Point, Span
from etui.words.index.letters import fold, in_case_of, is_mark

_MARKS = ".?*@#[]^/…~-" + APOSTROPHES
_WILDCARD = re.compile(r"^/|^[^/~]*[.?*@#\[…]|^~[^\W\d]")
_CHOICE = r"\[\^?[^\[\].?*@#/…~]*\]"
# A dash, or a bracket that holds no choice of letters, belongs to the sentence.
_BREAK = re.compile(rf"({_CHOICE})|--+|[\[\]]")
_OPEN_CHOICE = re.compile(r"(?<=\[)\^?[\w-]*")
# What a sentence may hold after the cursor: a stop, a closing quote, the end of an emphasis.
_CLOSING = re.compile(r"[*'’]*(?:\.|\.{3}|…|\?+)?[*'’]*(?:[-/].*|(?<=['’])s\W*)?")
_BOLD_END = re.compile(r"\*{2,}[.?]?$")
_EMPHASIS_END = re.compile(r"[.?…]*(\*+)|[^*]*[^\s*](\*+)(?!\w)")
_STARS = re.compile(r"\*+(?=\S)|(?<=\S)\*+")
_EMPHASIS_REACH = 1000

_MARKUP = re.compile(
    r"""\*+ | \*+\w[^*]*\**[.?]? | \#+ | \#\w+ | @\w+  # bullets, emphasis, headings, tags
      | \[\w*\]?[.?]? | \d+\. | /+                     # [sic], numbered lists
    """,
    re.VERBOSE,
)
_PUNCTUATION = re.compile(
    r"""[\w'’-]*(\*+[.?]?|[.?…]{1,3}\**|\w\.{4})  # A small case.  Why?  Wait...  of an emphasis*
      | ([A-Z][a-z]?\.)+([A-Z][a-z]?)?[.?]?       # U.S.A.  Ph.D.  J.R.R.
      | [\d.*]*\d[\d.*]*\??                       # 3.14
      | [.?]\w[.?]? | \w+[@\#] | ~.*
      | \w*\[(\w|e?s|\d+)\]\w*[.?]? | \w*\[[\w-]* # [T]he  word[s]
    """,
    re.VERBOSE,
)
_DOTTED_ABBREVIATIONS = (
    "a.d. a.k.a. a.m. a.s.a.p. b.c. d.c. e.g. f.y.i. i.e. l.a. n.b. n.y. o.k. p.m. p.s. q.e.d. q.v. "
    "r.s.v.p. t.v. u.k. u.s.a. v.i.p. w.r.t."
)
_LOOSE_PROSE = re.compile(
    r"""\w*(\.\.\.|…)\w+[.?]? | \.\w+[.?]?
      | [\w'’-]+([.?*@\#][\w'’-]+)+[.?]?  # notes.txt  me@home  c.t
      | .*/.*
    """,
    re.VERBOSE,
)


class Certainty(Enum):
    SURE = "nothing else looks like this"
    IF_IT_FITS = "might be a file's name or a run-on sentence, but those seldom fit a word"
    ON_REQUEST = "ordinary punctuation or Markdown"


def pattern_at(lines: Sequence[str], point: Point, *, is_cursor: bool = False) -> Token | None:
    """The pattern that `point` touches. What could be punctuation after a typing cursor is left out."""
    run = run_at(lines, point, lambda character: is_letter(character) or character in _MARKS)
    text, offset = run.text, run.span.start.column
    at, start, end = point.column - offset, 0, len(text)
    for mark in _BREAK.finditer(text):
        is_being_typed = mark.end() <= at and _OPEN_CHOICE.fullmatch(text, mark.end(), at)
        if not mark[1] and not is_being_typed:
            start, end = (mark.end(), end) if mark.end() <= at else (start, min(mark.start(), end))
    if is_cursor and at > start and _CLOSING.fullmatch(text, at, end):
        end = at
    line = lines[point.line]
    start, end = _without_emphasis(line, offset + start, offset + end)
    found = Token(line[start:end], Span.on(point.line, start, end))
    return found if _WILDCARD.match(found.text) and (start <= point.column <= end or not is_cursor) else None


def _without_emphasis(line: str, start: int, end: int) -> tuple[int, int]:
    """Quotes and dashes at the ends go, and stars that open an emphasis round a pattern."""
    quotes = APOSTROPHES + "-"
    start = end - len(line[start:end].lstrip(quotes))
    end = start + len(line[start:end].rstrip(quotes))
    stars = end - start - len(line[start:end].lstrip("*"))
    if closing := _BOLD_END.search(line, start + stars, end):
        end = closing.start()
    is_inside_one = len(_STARS.findall(line, max(start - _EMPHASIS_REACH, 0), start)) % 2
    closer = None if is_inside_one else _EMPHASIS_END.match(line, end, end + _EMPHASIS_REACH)
    opening = min(stars, len(closer[1] or closer[2])) if closer else stars - stars % 2
    return (start + opening if _WILDCARD.match(line[start + opening : end]) else start), end


def last_part(pattern: Token) -> Token | None:
    """Of `half-b..t`, the part after the hyphen."""
    head, hyphen, part = pattern.text.rpartition("-")
    if not hyphen or _WILDCARD.match(head) or not _WILDCARD.match(part):
        return None
    row, end = pattern.span.end
    return Token(part, Span.on(row, end - len(part), end))


def certainty(lines: Sequence[str], pattern: Token) -> Certainty:
    """For a pattern in the notes."""
    text = "".join(character for character in pattern.text if not is_mark(character))
    if re.search(r".~\w", text):
        return Certainty.SURE
    if _MARKUP.fullmatch(text):
        return Certainty.ON_REQUEST
    if stands_alone(lines, pattern):
        return Certainty.SURE
    is_abbreviation = any(known.startswith(text.lower()) for known in _DOTTED_ABBREVIATIONS.split())
    if is_abbreviation or _PUNCTUATION.fullmatch(text):
        return Certainty.ON_REQUEST
    return Certainty.IF_IT_FITS if _LOOSE_PROSE.fullmatch(text) else Certainty.SURE


def in_place_of(pattern: str, word: str, keep_letters: str = "") -> str:
    """`word` in the pattern's letter case, and with the hyphens and apostrophes that were typed in it."""
    shape = re.split("[/~]", pattern)[0].replace("…", "...")
    pieces = re.findall(rf"{_CHOICE}|.", shape)
    sizes = [1 if piece[0] in "[.?@#" else len(fold(piece, keep_letters)) for piece in pieces]
    letters = [*word, ""]
    for at, piece in enumerate(pieces):
        if piece in APOSTROPHES + "-" and not ("*" in pieces[:at] and "*" in pieces[at:]):
            place = len(word) - sum(sizes[at:]) if "*" in pieces[:at] else sum(sizes[:at])
            letters[place] = letters[place][:-1] + piece + letters[place][-1:]
    # A choice or a rack may be in another case than the letters that stand in the word.
    return in_case_of(shape if re.search(r"\w", shape) else pattern.partition("~")[0], "".join(letters))
