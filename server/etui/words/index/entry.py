"""One entry of a word list."""

from enum import IntEnum
from typing import NamedTuple

CLEAN_SCORE = 50
"""Clean fill, as in published lists; also what an entry without a score gets."""
MAX_SCORE = 100
FAMILIAR = 54
"""From this familiarity on, nearly every reader knows a word."""
STRANGE = 15
"""The familiarity of an entry that the bundled list has never heard of."""
MAX_LENGTH = 50
"""The longest key: the side of the largest grid."""
_WELL_KNOWN = 60


class Kind(IntEnum):
    WORD = 0
    NAME = 1
    ABBREVIATION = 2
    PHRASE = 3
    FOREIGN = 4


class Entry(NamedTuple):
    key: str
    """Letters and digits in one case: what goes into a grid."""
    score: int = CLEAN_SCORE
    """How welcome it is in a grid."""
    kind: Kind = Kind.WORD
    display: str = ""
    """The spelling where it differs from the key (`ice cream`, `O'Hare`), else empty."""
    familiarity: int = 0
    """How many readers know it, from 1 to 100; 0 where only a user's list has it, which does not say."""

    @property
    def spelling(self) -> str:
        return self.display or self.key


def is_obscure(entry: Entry | None) -> bool:
    """A name, abbreviation or foreign word that a solver may not know, and cannot work out."""
    return (
        entry is not None
        and entry.kind not in (Kind.WORD, Kind.PHRASE)
        and 0 < entry.familiarity < _WELL_KNOWN
    )
