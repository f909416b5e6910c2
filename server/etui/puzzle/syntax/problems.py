"""Something wrong with a file, as a value."""

from enum import Enum, StrEnum
from typing import NamedTuple

from etui.puzzle.syntax.text import Edit, Span
from etui.words.index.entry import CLEAN_SCORE


class Severity(Enum):
    """The gravest first."""

    ERROR = "error"
    WARNING = "warning"
    HINT = "hint"


class Code(StrEnum):
    """Writers name these in settings and files, so a value never changes."""

    BAD_METADATA = "bad-metadata"
    BAD_DESIGN = "bad-design"
    GRID_TOO_LARGE = "grid-too-large"
    RAGGED_ROW = "ragged-row"
    STRAY_CHARACTER = "stray-character"
    UNREADABLE_CLUE = "unreadable-clue"
    ASYMMETRY = "asymmetry"
    UNCHECKED_CELL = "unchecked-cell"
    SHORT_WORD = "short-word"
    TOO_MANY_WORDS = "too-many-words"
    TOO_MANY_BLOCKS = "too-many-blocks"
    DISCONNECTED_GRID = "disconnected-grid"
    UNFINISHED_GRID = "unfinished-grid"
    NO_FIT = "no-fit"
    UNKNOWN_ENTRY = "unknown-entry"
    LOW_SCORE = "low-score"
    REPEATED_ENTRY = "repeated-entry"
    SHARED_WORD = "shared-word"
    THEME_IN_FILL = "theme-in-fill"
    MISSING_CLUE = "missing-clue"
    ORPHANED_CLUE = "orphaned-clue"
    DOUBLED_CLUE = "doubled-clue"
    UNUSED_CLUE = "unused-clue"
    WRONG_ANSWER = "wrong-answer"
    ANSWER_IN_CLUE = "answer-in-clue"
    WRONG_ENUMERATION = "wrong-enumeration"
    ROOT_IN_CLUE = "root-in-clue"
    ENUMERATION_WORDS = "enumeration-words"
    MISSING_ENUMERATION = "missing-enumeration"
    WRONG_DEFINITION = "wrong-definition"
    BAD_REFERENCE = "bad-reference"
    WRONG_FODDER = "wrong-fodder"
    REUSED_CLUE = "reused-clue"
    NO_HEADINGS = "no-headings"
    NOT_AN_ANAGRAM = "not-an-anagram"
    TOO_MANY_PROBLEMS = "too-many-problems"


class Standards(NamedTuple):
    """What the writer's settings ask of the checks."""

    min_score: int = CLEAN_SCORE
    max_words: int = 0
    """0 is no limit, here and for blocks."""
    max_blocks: int = 0
    off: tuple[str, ...] = ()


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]


class Problem(NamedTuple):
    code: Code
    span: Span
    message: str
    severity: Severity = Severity.WARNING
    fixes: tuple[Fix, ...] = ()
    names: tuple[str, ...] = ()
    """What an `Allow:` line may call it by."""
