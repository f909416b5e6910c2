"""What a fill must keep to."""

from typing import NamedTuple, Self

from etui.puzzle.syntax.parse import Puzzle
from etui.words.index.entry import CLEAN_SCORE


class Rules(NamedTuple):
    min_score: int = CLEAN_SCORE
    shared_run: int = 0
    """No two entries share this many letters in a row; 0 switches the rule off."""
    theme: tuple[str, ...] = ()
    prefer: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()

    @classmethod
    def of(cls, puzzle: Puzzle, min_score: int, shared_run: int) -> Self:
        words = (tuple(puzzle.words(key)) for key in ("theme", "prefer", "avoid"))
        return cls(min_score, shared_run, *words)
