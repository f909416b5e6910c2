"""One entry of a word list."""

from enum import IntEnum
from typing import NamedTuple

CLEAN_SCORE = 50
"""Clean fill, as in published lists; also what an entry without a score gets."""
MAX_SCORE = 100
MAX_LENGTH = 50
"""The longest key: the side of the largest grid."""


class Kind(IntEnum):
    WORD = 0
    NAME = 1
    ABBREVIATION = 2
    PHRASE = 3


class Entry(NamedTuple):
    key: str
    """Letters and digits in one case: what goes into a grid."""
    score: int = CLEAN_SCORE
    kind: Kind = Kind.WORD
    display: str = ""
    """The spelling where it differs from the key (`ice cream`, `O'Hare`), else empty."""

    @property
    def spelling(self) -> str:
        return self.display or self.key
