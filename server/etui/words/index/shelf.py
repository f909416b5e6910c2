"""All the entries of one length, sorted, with no object per word."""

from array import array
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Self

from etui.words.index.bits import Column, rows_of
from etui.words.index.entry import CLEAN_SCORE, FAMILIAR, MAX_SCORE, Entry, Kind
from etui.words.index.letter_index import LetterIndex

_KINDS = tuple(Kind)
# Clean entries lead. Among them, ten points of score are worth a hundredfold frequency.
_MERIT_OF_SCORE = bytes(
    [score * 3 // 2 for score in range(CLEAN_SCORE)]
    + [100 + (score - CLEAN_SCORE) * 6 // 5 for score in range(CLEAN_SCORE, MAX_SCORE + 1)]
).ljust(256, b"\0")
_MERIT_OF_FAMILIARITY = bytes(familiarity * 4 // 5 for familiarity in range(256))


def merit(entry: Entry) -> int:
    """What a search that shows its likeliest results first sorts by."""
    if not entry.familiarity:
        return entry.score
    return _MERIT_OF_SCORE[entry.score] + _MERIT_OF_FAMILIARITY[entry.familiarity]


class Shelf:
    """Row `i` has the key `keys[i * length:][:length]`; keys rise and none repeats.

    `displays` is a run of lines, and `display_starts[i]` is where row `i`'s begins, or 0 if it has none.
    Either every row has a familiarity, or none has.
    """

    def __init__(
        self,
        length: int,
        keys: str,
        scores: bytes,
        kinds: bytes,
        displays: str,
        display_starts: "array[int]",
        familiarities: bytes,
    ) -> None:
        self.length = length
        self.keys = keys
        self.scores = scores
        self.kinds = kinds
        self.displays = displays
        self.display_starts = display_starts
        self.familiarities = familiarities
        self._scoring: dict[int, int] = {}

    @classmethod
    def of_entries(cls, entries: Sequence[Entry]) -> Self:
        """`entries` are sorted, of one length, and not empty."""
        starts, lines, end = array("I"), ["\n"], 1
        for entry in entries:
            starts.append(end if entry.display else 0)
            if entry.display:
                lines.append(entry.display + "\n")
                end += len(lines[-1])
        keys, scores, kinds, _, familiarities = zip(*entries, strict=True)
        text, displays = "".join(keys), "".join(lines)
        return cls(len(keys[0]), text, bytes(scores), bytes(kinds), displays, starts, bytes(familiarities))

    def __len__(self) -> int:
        return len(self.scores)

    @property
    def has_familiarities(self) -> bool:
        return any(self.familiarities[:1])

    def key_at(self, row: int) -> str:
        return self.keys[row * self.length : (row + 1) * self.length]

    def entries(self, rows: Iterable[int]) -> list[Entry]:
        # Every search ends here, so the loop reads locals and skips Entry's Python-level constructor.
        keys, length, scores, kinds = self.keys, self.length, self.scores, self.kinds
        displays, starts, familiarities = self.displays, self.display_starts, self.familiarities
        new = tuple.__new__
        return [
            new(
                Entry,
                (
                    keys[row * length : row * length + length],
                    scores[row],
                    _KINDS[kinds[row]],
                    displays[start : displays.index("\n", start)] if (start := starts[row]) else "",
                    familiarities[row],
                ),
            )
            for row in rows
        ]

    def entries_in(self, rows: int) -> list[Entry]:
        return self.entries(rows_of(rows)) if rows else []

    def holding_at(self, start: int, letters: str) -> int:
        rows = self.letters.all_rows
        for place, letter in enumerate(letters, start):
            rows &= self.letters.at(place, letter)
            if not rows:
                break
        return rows

    def first_row_from(self, key: str, low: int = 0) -> int:
        """The first row at or after `low` whose key is not below `key`, by binary search."""
        high = len(self)
        # Invariant: the rows passed over below `low` are below `key`, and no row from `high` on is.
        while low < high:
            middle = (low + high) // 2
            if self.key_at(middle) < key:
                low = middle + 1
            else:
                high = middle
        return low

    def row_of(self, key: str) -> int | None:
        row = self.first_row_from(key)
        return row if self.key_at(row) == key else None

    def starting_with(self, prefix: str) -> int:
        if not prefix:
            return self.letters.all_rows
        first = self.first_row_from(prefix)
        end = self.first_row_from(prefix + "\U0010ffff", first)
        return ((1 << end - first) - 1) << first

    def scoring(self, min_score: int) -> int:
        """The rows that score at least `min_score`. A score of 0 means never, whatever is asked."""
        if min_score not in self._scoring:
            self._scoring[min_score] = self.score_column.at_least(max(min_score, 1))
        return self._scoring[min_score]

    def of_kinds(self, kinds: Collection[Kind]) -> int:
        rows = 0
        for kind in kinds:
            rows |= self._kind_rows[kind]
        return rows

    @cached_property
    def letters(self) -> LetterIndex:
        return LetterIndex(self.keys, self.length)

    @cached_property
    def score_column(self) -> Column:
        return Column.of_bytes(self.scores)

    @cached_property
    def rank_column(self) -> Column:
        """By score, and then by familiarity."""
        return Column.of_bytes(self.familiarities, self.scores)

    @cached_property
    def merit_column(self) -> Column:
        """Each row's `merit`."""
        if not self.has_familiarities:
            return self.score_column
        parts = self.scores.translate(_MERIT_OF_SCORE), self.familiarities.translate(_MERIT_OF_FAMILIARITY)
        # No sum passes 255, so the bytes of two big numbers add up side by side.
        return Column.of_bytes(sum(map(int.from_bytes, parts)).to_bytes(len(self)))

    @cached_property
    def familiar(self) -> int:
        """The clean, ordinary words that nearly everyone knows; without familiarities, all that are clean."""
        known = Column.of_bytes(self.familiarities).at_least(FAMILIAR * self.has_familiarities)
        return known & self.scoring(CLEAN_SCORE) & self._kind_rows[Kind.WORD]

    @cached_property
    def _kind_rows(self) -> list[int]:
        column = Column.of_bytes(self.kinds)
        return [column.equal_to(kind) for kind in Kind]
