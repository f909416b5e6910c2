"""The file's structure: its outline, and what folds."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from etui.ide.document import Document
from etui.ide.results import Symbol
from etui.ide.selection import Selection
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Point, Span

_LONGEST_NAME = 120


def symbols(at: Selection) -> list[Symbol]:
    lines, found = at.document.lines, []
    for rows in _sections(at.document):
        clues = [
            _symbol(lines, f"{clue.name} {clue.answer}", range(clue.line, clue.line + 1), clue.text)
            for clue in at.puzzle.clues
            if clue.line in rows
        ]
        found.append(_symbol(lines, lines[rows.start].strip("\ufeff# \t"), rows)._replace(children=clues))
    return found


def folds(at: Selection) -> list[range]:
    groups = (
        list(group)
        for _, group in groupby(at.puzzle.clues, lambda clue: clue.labels and clue.labels[0].direction)
    )
    ranges = [*_sections(at.document), *(range(clues[0].line, clues[-1].line + 1) for clues in groups)]
    return [rows for rows in ranges if len(rows) > 1]


def _sections(document: Document) -> Iterator[range]:
    """Each from its heading to its last line that is not blank."""
    lines = document.lines
    headings = [row for row, section in enumerate(document.sections) if section is Section.HEADING]
    for start, end in pairwise([*headings, len(lines)]):
        yield range(start, next(row for row in reversed(range(start, end)) if lines[row].strip()) + 1)


def _symbol(lines: Sequence[str], name: str, rows: range, detail: str = "") -> Symbol:
    whole = Span(Point(rows.start, 0), Point(rows[-1], len(lines[rows[-1]])))
    first_line = Span.on(rows.start, 0, len(lines[rows.start]))
    return Symbol(name[:_LONGEST_NAME].strip() or "##", whole, first_line, detail[:_LONGEST_NAME])
