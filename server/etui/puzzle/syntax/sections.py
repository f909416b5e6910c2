"""Which part of the file each line belongs to."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from etui.puzzle.syntax.clues import group_titled, looks_like_clues
from etui.puzzle.syntax.grid_text import rows_in

_HEADING = re.compile(r"\ufeff?[ \t]*##[ \t]+(?=[^\s#.])")


class Section(Enum):
    HEADING = "heading"
    METADATA = "metadata"
    GRID = "grid"
    DESIGN = "design"
    """Only with a `<style>` block: the heading alone begins notes."""
    START = "start"
    """Only in the grid's shape, and with something left to solve."""
    CLUES = "clues"
    """Also clues under `## Across` or `## Down`, and those titles."""
    NOTES = "notes"
    """Also text under any other heading, or under none."""

    @property
    def has_words(self) -> bool:
        return self in (Section.METADATA, Section.CLUES, Section.NOTES)


_NAMED = {section.value: section for section in (Section.METADATA, Section.GRID, Section.CLUES)}


def sections_of(lines: Sequence[str]) -> list[Section]:
    headings = {
        row: found for row, line in enumerate(lines) if "##" in line and (found := _HEADING.match(line))
    }
    sections = [Section.NOTES] * next(iter(headings), len(lines))
    layers: list[tuple[str, range]] = []
    for start, end in pairwise([*headings, len(lines)]):
        if group_titled(lines[start]) and looks_like_clues(lines[start + 1 : end]):
            sections += [Section.CLUES] * (end - start)
        else:
            name = lines[start][headings[start].end() :].strip().lower()
            sections += [Section.HEADING] + [_NAMED.get(name, Section.NOTES)] * (end - start - 1)
            layers += [(name, range(start + 1, end))] * (name in ("design", "start"))
    if layers:
        _find_layers(lines, sections, layers)
    return sections


def _find_layers(lines: Sequence[str], sections: list[Section], layers: list[tuple[str, range]]) -> None:
    """The first of each kind counts."""
    grid = rows_in(lines, (row for row, section in enumerate(sections) if section is Section.GRID))
    found: dict[Section, range] = {}
    for name, numbers in layers if grid else ():
        if name == "design":
            is_one = any(lines[row].lstrip().lower().startswith("<style>") for row in numbers)
        else:
            rows = rows_in(lines, numbers)
            widths = {len(row.bounds) for row in rows}
            is_one = (
                len(rows) == len(grid) and len(widths) == 1 and widths <= {len(row.bounds) for row in grid}
            )
            is_one = is_one and any("." in lines[row] for row in numbers)
        if is_one:
            found.setdefault(Section(name), numbers)
    for section, numbers in found.items():
        sections[numbers.start : numbers.stop] = [section] * len(numbers)
