"""Something wrong with a file, as a value."""

from enum import Enum, StrEnum
from typing import NamedTuple

from etui.puzzle.text import Span


class Severity(Enum):
    ERROR = "error"
    WARNING = "warning"
    HINT = "hint"


class Code(StrEnum):
    """Writers name these in settings and files, so a value never changes."""

    NOT_AN_ANAGRAM = "not-an-anagram"


class Problem(NamedTuple):
    code: Code
    span: Span
    message: str
    severity: Severity = Severity.WARNING
