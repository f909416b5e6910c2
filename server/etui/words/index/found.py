"""What a search found, counted and ranked without making an object for every word."""

from collections.abc import Callable, Collection, Iterable, Iterator
from heapq import merge
from operator import attrgetter
from typing import Any

from etui.words.index.bits import Column, without
from etui.words.index.entry import Entry
from etui.words.index.shelf import Shelf, merit


class Found:
    """Some rows of some shelves, shortest shelf first."""

    def __init__(self, rows_by_shelf: Iterable[tuple[Shelf, int]]) -> None:
        self._parts = [(shelf, rows) for shelf, rows in rows_by_shelf if rows]

    def __bool__(self) -> bool:
        return bool(self._parts)

    def __len__(self) -> int:
        return sum(rows.bit_count() for _, rows in self._parts)

    def __and__(self, other: "Found") -> "Found":
        theirs = dict(other._parts)
        return Found((shelf, rows & theirs.get(shelf, 0)) for shelf, rows in self._parts)

    def __iter__(self) -> Iterator[Entry]:
        """In dictionary order."""
        return iter(merge(*(shelf.entries_in(rows) for shelf, rows in self._parts)))

    def among(self, keys: Collection[str]) -> "Found":
        def rows_on(shelf: Shelf) -> int:
            rows = (shelf.row_of(key) for key in keys if len(key) == shelf.length)
            return sum(1 << row for row in rows if row is not None)

        return Found((shelf, rows & rows_on(shelf)) for shelf, rows in self._parts)

    def by_familiarity(self) -> tuple["Found", "Found"]:
        """The words that nearly everyone knows, and the rest."""
        familiar = Found((shelf, rows & shelf.familiar) for shelf, rows in self._parts)
        return familiar, Found((shelf, without(rows, shelf.familiar)) for shelf, rows in self._parts)

    def best(self, count: int) -> list[Entry]:
        """The highest scores first; equals by familiarity, then shortest first, then in dictionary order."""
        return self._top(count, attrgetter("rank_column"), attrgetter("score", "familiarity"))

    def likeliest(self, count: int) -> list[Entry]:
        """As `best`, but a word that everyone knows may come before a livelier one that few do."""
        return self._top(count, attrgetter("merit_column"), merit)

    def likeliest_of_each_length(self, count: int) -> list[Entry]:
        return [entry for group in self.by_length().values() for entry in group.likeliest(count)]

    def by_length(self) -> dict[int, "Found"]:
        return {shelf.length: Found([(shelf, rows)]) for shelf, rows in self._parts}

    def _top(
        self, count: int, column_of: Callable[[Shelf], Column], key: Callable[[Entry], Any]
    ) -> list[Entry]:
        entries: list[Entry] = []
        for shelf, rows in self._parts:
            entries += shelf.entries(sorted(column_of(shelf).highest(rows, count)))
        entries.sort(key=key, reverse=True)
        return entries[:count]
