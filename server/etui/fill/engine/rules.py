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
    wanted_score: int = 0
    """Above `min_score`, where that has been lowered: as few entries as can be should fall short of it."""

    def relaxed(self, min_score: int) -> Self:
        return self._replace(min_score=min_score, wanted_score=max(self.wanted_score, self.min_score))

    @classmethod
    def of(cls, puzzle: Puzzle, min_score: int, shared_run: int) -> Self:
        theme, prefer, avoid = (tuple(puzzle.words(key)) for key in ("theme", "prefer", "avoid"))
        return cls(min_score, shared_run, theme, prefer, avoid)
