"""Which part of the file each line belongs to."""

import re
from collections.abc import Sequence
from enum import Enum

_HEADING = re.compile(r"\ufeff?[ \t]*##[ \t]+(?=[^\s#.])")


class Section(Enum):
    HEADING = "heading"
    METADATA = "metadata"
    GRID = "grid"
    CLUES = "clues"
    NOTES = "notes"
    """Also text under any other heading, or under none."""


_NAMED = {section.value: section for section in (Section.METADATA, Section.GRID, Section.CLUES)}


def sections_of(lines: Sequence[str]) -> list[Section]:
    sections, current = [], Section.NOTES
    for line in lines:
        if "##" in line and (heading := _HEADING.match(line)):
            current = _NAMED.get(line[heading.end() :].strip().lower(), Section.NOTES)
            sections.append(Section.HEADING)
        else:
            sections.append(current)
    return sections
