"""Which rows of a fixed-width text have a letter at a place, or hold it so many times."""

from itertools import count, takewhile

from etui.words.index.bits import Column

_CACHED_LETTERS = 40
"""Room for an alphabet, yet a script of thousands of characters cannot fill the memory."""
_CACHED_SETS_PER_PLACE = 8
"""Trades memory against building a set again, which takes one operation per bit of the letter."""


class LetterIndex:
    """Builds each set on first use. Threads may share it: at worst a set is built twice."""

    def __init__(self, keys: str, length: int) -> None:
        self._keys = keys
        self._length = length
        self._columns: dict[int, Column] = {}
        self._at: dict[tuple[int, str], int] = {}
        self._holding: dict[str, list[int]] = {}
        self.all_rows = (1 << len(keys) // length) - 1

    def at(self, place: int, letter: str) -> int:
        rows = self._at.get((place, letter))
        if rows is None:
            if len(self._at) > _CACHED_SETS_PER_PLACE * self._length:
                self._at.clear()
            rows = self._at[place, letter] = self._column(place).equal_to(ord(letter))
        return rows

    def any_at(self, place: int, letters: str) -> int:
        rows = 0
        for letter in letters:
            rows |= self.at(place, letter)
        return rows

    def holding(self, letter: str, times: int = 1) -> int:
        """The rows with `letter` at least `times` times."""
        by_times = self._holding.get(letter)
        if by_times is None:
            if len(self._holding) > _CACHED_LETTERS:
                self._holding.clear()
            places = (self._column(place).equal_to(ord(letter)) for place in range(self._length))
            counts = Column.counting(places, self.all_rows)
            by_times = self._holding[letter] = list(takewhile(bool, map(counts.at_least, count())))
        return by_times[times] if times < len(by_times) else 0

    def _column(self, place: int) -> Column:
        if place not in self._columns:
            letters = self._keys[place :: self._length]
            if letters.isascii():
                self._columns[place] = Column.of_bytes(letters.encode())
            else:
                points = letters.encode("utf-32-le")
                self._columns[place] = Column.of_bytes(points[::4], points[1::4], points[2::4])
        return self._columns[place]
