"""A rack: letters to make words from, perhaps with blanks."""

from collections import Counter
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.words.index.bits import Column
from etui.words.index.letters import fold
from etui.words.index.shelf import Shelf

BLANK = "?"
MAX_RACK = 64


class Rack(NamedTuple):
    letters: str
    blanks: int = 0

    @property
    def size(self) -> int:
        return len(self.letters) + self.blanks

    def rows_made(self, shelf: Shelf) -> int:
        """The rows that need no letter more often than the rack holds it, blanks standing in."""
        if shelf.length > self.size:
            return 0
        # A word uses the second E tile exactly when it holds two Es, so this counts the tiles it uses.
        uses_tile = (
            shelf.letters.holding(letter, times)
            for letter, held in Counter(self.letters).items()
            for times in range(1, min(held, shelf.length) + 1)
        )
        return Column.counting(uses_tile, shelf.letters.all_rows).at_least(shelf.length - self.blanks)

    def rows_made_with_reuse(self, shelf: Shelf) -> int:
        """As `rows_made`, but a letter serves any number of times. A blank still fills one place."""
        distinct = "".join(set(self.letters))
        covered = (shelf.letters.any_at(place, distinct) for place in range(shelf.length))
        return Column.counting(covered, shelf.letters.all_rows).at_least(shelf.length - self.blanks)


def read_rack(text: str, keep_letters: str = "") -> Rack:
    rack = Rack(fold(text, keep_letters), text.count(BLANK))
    if not rack.size:
        raise EtuiError("there are no letters to make words from")
    if rack.size > MAX_RACK:
        raise EtuiError(f"a rack holds at most {MAX_RACK} letters, and this one has {rack.size:,}")
    return rack
