"""The model-labelled grades: a line holds an entry's spelling, a tab, its digit and perhaps a mark."""

import re
from pathlib import Path
from typing import NamedTuple

from etui.words.index.letters import fold

FOLDER = Path(__file__).parent.parent / "grades"
NOT_FILL = 20
"""Also the score of what only a dictionary vouches for."""

_LINE = re.compile(r"([^\t]+)\t([0-7])([af]?)")


class Grade(NamedTuple):
    text: str
    score: int
    mark: str = ""
    """`a` for an abbreviation that is not in capitals, `f` for foreign."""


def read_grades(folder: Path = FOLDER) -> dict[str, Grade]:
    """By key. A key has one line in one file."""
    grades: dict[str, Grade] = {}
    for path in sorted(folder.glob("*.tsv")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            parts = _LINE.fullmatch(line)
            if parts is None:
                raise ValueError(f"{path.name}, line {number}: expected a spelling, a tab and a grade")
            if (key := fold(parts[1])) in grades:
                raise ValueError(f"{path.name}, line {number}: {key.upper()} has a grade already")
            grades[key] = Grade(parts[1], 10 * int(parts[2]), parts[3])
    return grades
