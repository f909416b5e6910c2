"""A loaded word list: one shelf per length."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Self

from etui.words.index.entry import Entry
from etui.words.index.letters import fold
from etui.words.index.shelf import Shelf


class Dictionary:
    """Never changes once made, so threads share it and a reload is a plain swap."""

    def __init__(self, shelves: Iterable[Shelf], keep_letters: str = "") -> None:
        self.shelves = {shelf.length: shelf for shelf in sorted(shelves, key=lambda shelf: shelf.length)}
        self.keep_letters = keep_letters

    @classmethod
    def from_entries(cls, entries: Iterable[Entry], keep_letters: str = "") -> Self:
        """Of two entries with one key, the later wins."""
        ordered = sorted({entry.key: entry for entry in entries}.values())
        ordered.sort(key=_length)
        return cls((Shelf.of_entries(list(group)) for _, group in groupby(ordered, _length)), keep_letters)

    def __len__(self) -> int:
        return sum(map(len, self.shelves.values()))

    def __iter__(self) -> Iterator[Entry]:
        for shelf in self.shelves.values():
            yield from shelf.entries(range(len(shelf)))

    @property
    def has_familiarities(self) -> bool:
        """Whether it is English, as far as etui knows."""
        return any(shelf.has_familiarities for shelf in self.shelves.values())

    def key_of(self, text: str) -> str:
        return fold(text, self.keep_letters)

    def look_up(self, text: str) -> Entry | None:
        """The entry for `text`, even if it scores 0."""
        key = self.key_of(text)
        shelf = self.shelves.get(len(key))
        if shelf is None or (row := shelf.row_of(key)) is None:
            return None
        return shelf.entries([row])[0]


def _length(entry: Entry) -> int:
    return len(entry.key)
