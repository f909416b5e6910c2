"""Which part of the file each line belongs to."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from etui.puzzle.syntax.clues import group_titled, looks_like_clues

_HEADING = re.compile(r"\ufeff?[ \t]*##[ \t]+(?=[^\s#.])")


class Section(Enum):
    HEADING = "heading"
    METADATA = "metadata"
    GRID = "grid"
    CLUES = "clues"
    """Also clues under `## Across` or `## Down`, and those titles."""
    NOTES = "notes"
    """Also text under any other heading, or under none."""


_NAMED = {section.value: section for section in (Section.METADATA, Section.GRID, Section.CLUES)}


def sections_of(lines: Sequence[str]) -> list[Section]:
    headings = {
        row: found for row, line in enumerate(lines) if "##" in line and (found := _HEADING.match(line))
    }
    sections = [Section.NOTES] * next(iter(headings), len(lines))
    for start, end in pairwise([*headings, len(lines)]):
        if group_titled(lines[start]) and looks_like_clues(lines[start + 1 : end]):
            sections += [Section.CLUES] * (end - start)
        else:
            name = lines[start][headings[start].end() :].strip().lower()
            sections += [Section.HEADING] + [_NAMED.get(name, Section.NOTES)] * (end - start - 1)
    return sections
