"""The clues section: `A1. text ~ ANSWER`, and `A1 ^Key: value` for a clue's own metadata."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from etui.grid.slots import Direction, Label
from etui.puzzle.syntax.problems import Code, Problem
from etui.puzzle.syntax.text import Span

UNUSED = "Unused"
"""Stands in place of the label of a clue whose entry has left the grid."""

_LABEL = r"(?:[AD] ?\d{1,4}|\d{1,4}(?:[ -]?(?:across|down|ac|dn)|-?[AD]|\ [AD](?=[.:,]))?)(?![\w'’])"
_HEAD = re.compile(
    rf"\s*({UNUSED}(?=\.| \^)|{_LABEL}(?:\s*[,/&]\s*{_LABEL}){{0,20}})(?:\s*(\^)|[.:)]|(?=\s|$))", re.I
)
_BARE_HEAD = re.compile(r"\s*(\d+)()")
_SPELT_OUT = re.compile(r"\d+ [A-Za-z]+")
_GROUP_TITLE = re.compile(r"[\s#*]*(across|down)[\s:*]*", re.I)
_ANSWER = re.compile(r"(?:(?<=\s)~(?=\s|$)|(?<![\\{])~(?= ?[A-Z.]+$))")


class ClueField(NamedTuple):
    key: str
    value: str
    label_span: Span
    value_span: Span


class Clue(NamedTuple):
    labels: tuple[Label, ...]
    """Several for a linked answer, in its order; none for an unused clue."""
    text: str
    """As written, with its markup and escapes."""
    answer: str
    """As written; perhaps empty, or with dots."""
    label_span: Span
    text_span: Span
    answer_span: Span | None
    """None if the line has no `~`."""
    fields: tuple[ClueField, ...] = ()

    @property
    def line(self) -> int:
        return self.label_span.start.line

    @property
    def is_blank_form(self) -> bool:
        """Whether the line is just as formatting writes one for a slot without a clue: `A1.  ~ CAT`."""
        is_spaced = self.answer_span and self.answer_span.start.column - self.label_span.end.column == len(
            ".  ~ "
        )
        return (
            bool(is_spaced)
            and len(self.labels) == 1
            and not (self.text or self.fields)
            and self.answer == self.answer.upper()
        )

    @property
    def name(self) -> str:
        return ", ".join(label.name for label in self.labels) or UNUSED


def read_clues(lines: Sequence[str], rows: Iterable[int]) -> tuple[list[Clue], list[Problem]]:
    clues: list[Clue] = []
    problems: list[Problem] = []
    latest: dict[Label | None, int] = {}
    group: Direction | None = None
    heads = {row: _HEAD.match(lines[row].rstrip()) for row in rows}
    habits = _habits([head for head in heads.values() if head])
    for row, found in heads.items():
        line = lines[row].rstrip()
        if titled := group_titled(line):
            group = titled
            continue
        head = found and _meant(found, group, habits)
        labels = head and _labels(head[1], group)
        first = labels[0] if labels else None
        if head and labels is not None and not head[2]:
            latest[first] = len(clues)
            clues.append(_clue(labels, line, row, head))
        elif head and labels is not None and first in latest and ":" in line[head.end() :]:
            owner = clues[latest[first]]
            clues[latest[first]] = owner._replace(fields=(*owner.fields, _field(line, row, head)))
        elif line:
            form = "“A1 ^Key: value”, below its clue" if head and head[2] else "“A1. Clue ~ ANSWER”"
            message = f"This line is ignored: write it as {form}."
            problems.append(Problem(Code.UNREADABLE_CLUE, Span.on(row, 0, len(line)), message))
    return clues, problems


class _Habits(NamedTuple):
    """How most lines of the section start. Each is above 0 if more do than do not."""

    marked: int
    """With a stop, colon or bracket after the label."""
    spelt_out: int
    """With a word for the direction: `3 Down`."""


def _habits(heads: Sequence[re.Match[str]]) -> _Habits:
    marked = sum(map(_is_marked, heads))
    spelt_out = sum(bool(_SPELT_OUT.match(head[1])) for head in heads)
    return _Habits(2 * marked - len(heads), 2 * spelt_out - len(heads))


def _is_marked(head: re.Match[str]) -> bool:
    return head.end() > head.end(1)


def _meant(head: re.Match[str], group: Direction | None, habits: _Habits) -> re.Match[str] | None:
    """Text can look like a label: `3 Down payments` under a title, or the remark `A 5 letter idea`."""
    line, rest = head.string, head.string[head.end() :]
    runs_on = not _is_marked(head) and rest.lstrip()[:1].islower()
    if group and _SPELT_OUT.fullmatch(head[1]) and not (_is_marked(head) and rest[:1] in ("", " ")):
        by_others = habits.spelt_out - 1
        if by_others < 0 or (not by_others and not rest.startswith(" ")) or (not by_others and runs_on):
            return _BARE_HEAD.match(line)
    is_odd = habits.marked >= 0 or re.match(r"[AD] \d", head[1], re.I)
    return None if runs_on and is_odd and not _ANSWER.search(rest) else head


def looks_like_clues(lines: Iterable[str]) -> bool:
    """Whether most of these lines start with a label, or any has an answer too."""
    heads = [_HEAD.match(line) for line in lines if line.strip()]
    has_answer = any(head and _ANSWER.search(head.string, head.end()) for head in heads)
    return has_answer or 2 * sum(map(bool, heads)) > len(heads)


def group_titled(line: str) -> Direction | None:
    """For a line that only says "Across" or "Down"."""
    title = _GROUP_TITLE.fullmatch(line[:100])
    return Direction(title[1][0].upper()) if title else None


def read_labels(text: str) -> tuple[Label, ...]:
    head = _HEAD.fullmatch(text)
    return (head and _labels(head[1], None)) or ()


def _labels(head: str, group: Direction | None) -> tuple[Label, ...] | None:
    """A bare number runs as the label before it, or as the group's title says; with neither, None."""
    labels = []
    for part in [] if head.lower() == UNUSED.lower() else re.split("[,/&]", head):
        letters = "".join(filter(str.isalpha, part))
        group = Direction(letters[0].upper()) if letters else group
        if group is None:
            return None
        labels.append(Label(group, int("".join(filter(str.isdigit, part)))))
    return tuple(labels)


def _clue(labels: tuple[Label, ...], line: str, row: int, head: re.Match[str]) -> Clue:
    tildes = list(_ANSWER.finditer(line, head.end()))
    text, text_span = _trimmed(line, row, head.end(), tildes[-1].start() if tildes else len(line))
    answer, answer_span = _trimmed(line, row, tildes[-1].end(), len(line)) if tildes else ("", None)
    return Clue(labels, text, answer, Span.on(row, *head.span(1)), text_span, answer_span)


def _field(line: str, row: int, head: re.Match[str]) -> ClueField:
    colon = line.index(":", head.end())
    value, value_span = _trimmed(line, row, colon + 1, len(line))
    return ClueField(line[head.end() : colon].strip(), value, Span.on(row, *head.span(1)), value_span)


def _trimmed(line: str, row: int, start: int, end: int) -> tuple[str, Span]:
    """An empty text stands after the first space, where it would be typed."""
    piece = line[start:end]
    text = piece.strip()
    start += piece.index(text[0]) if text else min(len(piece), 1)
    return text, Span.on(row, start, start + len(text))
