"""The words that may go into a grid, as a table per length with a bitset per place and letter."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import log
from threading import Lock
from typing import NewType, cast

from etui.base.errors import EtuiError
from etui.words.index.bits import Column, rows_of, without
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import FAMILIAR, MAX_SCORE, Kind

_MOST_LETTERS = 256
_EASE_WEIGHT = 50
"""Score points that a word gains when its letters are, on average, e times as common."""
_LETTER_SAMPLE = 20_000
_MOST_UNIONS = 2000
_MOST_UNION_BITS = 10_000_000
"""Both per place: trades memory for not joining the same letters' sets again."""
_MOST_TABLES = 100

_TIRESOME = {Kind.NAME: 2, Kind.ABBREVIATION: 4, Kind.FOREIGN: 4}
"""Points off a word's worth: an editor passes one of these, but not a corner of them."""
_UNFAMILIAR = 3
_KIND_COSTS = bytes(_TIRESOME.get(Kind(code), 0) if code < len(Kind) else 0 for code in range(256))
_FAMILIARITY_COSTS = bytes(_UNFAMILIAR * (0 < familiarity < FAMILIAR) for familiarity in range(256))

WordId = NewType("WordId", int)
"""A word's row in its table."""


def word_ids(rows: int, limit: int | None = None) -> list[WordId]:
    return cast(list[WordId], rows_of(rows, limit))


class Table:
    """Words of one length, the most promising first: high scores, and letters that cross easily.

    A word's *worth* is its score, less a little if it is unfamiliar, a name or an abbreviation.
    Letters are small codes, the same in all tables of one `WordTables`. A set of letters is a mask of them.
    """

    def __init__(
        self, length: int, keys: list[str], scores: bytes, worths: bytes, codes: dict[int, int]
    ) -> None:
        self.length = length
        text = "".join(keys)
        for letter in sorted(set(text)):
            codes.setdefault(ord(letter), len(codes))
        if len(codes) > _MOST_LETTERS:
            raise EtuiError(f"grids need a word list of at most {_MOST_LETTERS} different letters")
        order = _most_promising_first(text.translate(codes).encode("latin-1"), length, worths)
        self._text = "".join(map(keys.__getitem__, order))
        self._codes = codes
        self.coded = self._text.translate(codes).encode("latin-1")
        self.scores = bytes(map(scores.__getitem__, order))
        self.worths = bytes(map(worths.__getitem__, order))
        self.all_rows = (1 << len(keys)) - 1
        columns = [Column.of_bytes(self.coded[place::length]) for place in range(length)]
        self.having = [[column.equal_to(code) for code in range(len(codes))] for column in columns]
        """`having[place][code]` is the set of rows with that letter there."""
        self.letters = [sum(1 << code for code, rows in enumerate(sets) if rows) for sets in self.having]
        self.unions: list[dict[int, int]] = [{} for _ in range(length)]
        self._worth_at_least: dict[int, int] = {}

    def key(self, row: WordId) -> str:
        return self._text[row * self.length : (row + 1) * self.length]

    def fitting(self, pattern: str) -> int:
        rows = self.all_rows
        for place, letter in enumerate(pattern):
            if letter != ".":
                rows &= self.with_letter(place, letter)
        return rows

    def with_letter(self, place: int, letter: str) -> int:
        sets = self.having[place]
        code = self._codes.get(ord(letter), len(sets))
        return sets[code] if code < len(sets) else 0

    def worth_at_least(self, worth: int) -> int:
        if worth not in self._worth_at_least:
            self._worth_at_least[worth] = self._worth_column.at_least(worth)
        return self._worth_at_least[worth]

    def scoring(self, score: int) -> int:
        return self._score_column.at_least(score)

    @cached_property
    def _score_column(self) -> Column:
        return Column.of_bytes(self.scores)

    def best(self, rows: int) -> WordId:
        return WordId(self._worth_column.highest(rows, 1)[0])

    @cached_property
    def _worth_column(self) -> Column:
        return Column.of_bytes(self.worths)

    def having_any(self, place: int, letters: int) -> int:
        """Also remembers the answer in `unions`, where a hot loop may look first."""
        sets, known, rows = self.having[place], self.unions[place], 0
        others = without(self.letters[place], letters)
        by_exclusion = others.bit_count() < letters.bit_count()
        for code in codes_in(others if by_exclusion else letters):
            rows |= sets[code]
        if by_exclusion:
            rows ^= self.all_rows
        if len(known) >= _MOST_UNIONS or len(known) * len(self.scores) > _MOST_UNION_BITS:
            known.clear()
        known[letters] = rows
        return rows


class WordTables:
    """Builds each table on first use. Threads may share it."""

    def __init__(self, dictionary: Dictionary, min_score: int) -> None:
        self.dictionary = dictionary
        self._min_score = min_score
        self._codes: dict[int, int] = {}
        self._tables: dict[tuple[int, tuple[str, ...]], Table] = {}
        self._lock = Lock()

    def table(self, length: int, preferred: Sequence[str] = ()) -> Table:
        """Preferred words are in it with the top score, whatever the list says of them."""
        wanted = tuple(sorted({key for key in preferred if len(key) == length}))
        with self._lock:
            if (length, wanted) not in self._tables:
                if len(self._tables) >= _MOST_TABLES:
                    self._tables.clear()
                self._tables[length, wanted] = self._build(length, wanted)
            return self._tables[length, wanted]

    def letters_in(self, mask: int) -> str:
        alphabet = list(self._codes)
        return "".join(sorted(chr(alphabet[code]) for code in codes_in(mask)))

    def _build(self, length: int, preferred: Sequence[str]) -> Table:
        keys, scores, worths = [], b"", b""
        if shelf := self.dictionary.shelves.get(length):
            text, rows = shelf.keys, rows_of(shelf.scoring(self._min_score))
            keys = [text[row * length : row * length + length] for row in rows]
            worths = scores = bytes(map(shelf.scores.__getitem__, rows))
            if shelf.has_familiarities:
                by_kind, by_rarity = (
                    shelf.kinds.translate(_KIND_COSTS),
                    shelf.familiarities.translate(_FAMILIARITY_COSTS),
                )
                worths = bytes(
                    [
                        max(score - by_kind[row] - by_rarity[row], 1)
                        for row, score in zip(rows, scores, strict=True)
                    ]
                )
        # A digit in a grid is a rebus, so R2D2 cannot be written there.
        if preferred or not "".join(keys).isalpha():
            marks = dict(zip(keys, zip(scores, worths, strict=True), strict=True))
            marks |= dict.fromkeys(preferred, (MAX_SCORE, MAX_SCORE))
            keys = list(filter(str.isalpha, marks))
            scores, worths = (bytes(marks[key][at] for key in keys) for at in (0, 1))
        return Table(length, keys, scores, worths, self._codes)


@lru_cache(maxsize=2)
def tables_of(dictionary: Dictionary, min_score: int) -> WordTables:
    return WordTables(dictionary, min_score)


@lru_cache(maxsize=1 << 16)
def codes_in(letters: int) -> tuple[int, ...]:
    return tuple(rows_of(letters))


def _most_promising_first(coded: bytes, length: int, scores: bytes) -> list[int]:
    sample = coded[:: len(coded) // _LETTER_SAMPLE * length + 1]
    counts = [sample.count(code) + 1 for code in range(max(sample, default=0) + 1)]
    commonest = max(counts)
    # Each word's ease is summed in its own byte of one big number. The unit is half a point.
    most = 255 // length
    ease = [max(most - round(2 * _EASE_WEIGHT * log(commonest / count) / length), 0) for count in counts]
    to_ease = bytes(ease).ljust(256, b"\0")
    total = sum(int.from_bytes(coded[place::length].translate(to_ease), "little") for place in range(length))
    promise = [
        2 * score + bonus for score, bonus in zip(scores, total.to_bytes(len(scores), "little"), strict=True)
    ]
    return sorted(range(len(scores)), key=promise.__getitem__, reverse=True)
