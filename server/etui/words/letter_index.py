"""Which rows of a fixed-width text have a letter at a place, or hold it so many times."""

from etui.words.bits import Column

_CACHED_SETS_PER_PLACE = 64
"""Room for any alphabet, yet a script of thousands of characters cannot fill the memory."""


class LetterIndex:
    """Builds each set on first use. Threads may share it: at worst a set is built twice."""

    def __init__(self, keys: str, length: int) -> None:
        self._keys = keys
        self._length = length
        self._columns: dict[int, Column] = {}
        self._at: dict[tuple[int, str], int] = {}
        self._holding: dict[tuple[str, int], int] = {}
        self.all_rows = (1 << len(keys) // length) - 1

    def at(self, place: int, letter: str) -> int:
        rows = self._at.get((place, letter))
        if rows is None:
            if len(self._at) > _CACHED_SETS_PER_PLACE * self._length:
                self._at.clear()
                self._holding.clear()
            rows = self._at[place, letter] = self._column(place).equal_to(ord(letter))
        return rows

    def any_at(self, place: int, letters: str) -> int:
        rows = 0
        for letter in letters:
            rows |= self.at(place, letter)
        return rows

    def holding(self, letter: str, times: int = 1) -> int:
        """The rows with `letter` at least `times` times."""
        rows = self._holding.get((letter, times))
        if rows is None:
            places = (self.at(place, letter) for place in range(self._length))
            rows = self._holding[letter, times] = Column.counting(places, self.all_rows).at_least(times)
        return rows

    def _column(self, place: int) -> Column:
        if place not in self._columns:
            letters = self._keys[place :: self._length]
            if letters.isascii():
                self._columns[place] = Column.of_bytes(letters.encode())
            else:
                points = letters.encode("utf-32-le")
                self._columns[place] = Column.of_bytes(points[::4], points[1::4], points[2::4])
        return self._columns[place]
