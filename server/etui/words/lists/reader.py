"""A whole word list, from text to shelves.

Most lines of a big list are a plain key and a whole score. Runs of those are split in bulk, and only
the others are read one by one. Keys wait as text, by length, so only one shelf's are ever objects at once.
"""

import re
import unicodedata
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE, MAX_LENGTH, MAX_SCORE, Kind
from etui.words.index.letters import fold
from etui.words.index.shelf import Shelf
from etui.words.lists.lines import (
    QXW_NOTE,
    ends_in_a_number,
    from_qxw_scale,
    has_qxw_scores,
    is_blank,
    main_separator,
    read_line,
    whole_score,
)
from etui.words.lists.notes import Note
from etui.words.lists.titles import read_top

_SAMPLED_CHARACTERS = 20_000
_SAMPLED_LETTERS = 300_000
_BULK_CHARACTERS = 1 << 15
"""Splitting a piece at a time keeps the cells in the processor's cache, and lets other threads run."""
_SCORE_OF = {str(score): score for score in range(MAX_SCORE + 1)}


class WordList(NamedTuple):
    dictionary: Dictionary
    notes: list[Note]
    """Each line that was left out or is in doubt."""


def read_list(text: str, keep_letters: str = "", *, is_personal: bool = False) -> WordList:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    separator = main_separator(text[:_SAMPLED_CHARACTERS].split("\n"))
    # The personal list is written on the usual scale, a line at a time.
    on_qxw_scale = not is_personal and has_qxw_scores(text, separator)
    reader = _Reader(separator or (" " if on_qxw_scale else None), keep_letters, on_qxw_scale=on_qxw_scale)
    reader.read(text if text.endswith("\n") else text + "\n")
    return WordList(Dictionary(reader.shelves(), keep_letters), reader.notes)


class _Pile:
    """The entries of one length in the order read, repeats and all."""

    def __init__(self) -> None:
        self.keys: list[str] = []
        """Those read since the last `compact`."""
        self.scores = bytearray()
        self.displays: dict[str, str] = {}
        self._earlier_keys: list[str] = []

    def compact(self) -> None:
        if self.keys:
            self._earlier_keys.append("\n".join(self.keys))
            self.keys.clear()

    def shelf(self) -> Shelf:
        keys, scores = self._sorted()
        kinds, starts = bytearray(len(keys)), array("I", [0]) * len(keys)
        lines, end = ["\n"], 1
        for key, display in self.displays.items():
            row = bisect_left(keys, key)
            kinds[row] = Kind.PHRASE if " " in display or "-" in display else Kind.WORD
            starts[row] = end
            lines.append(display + "\n")
            end += len(display) + 1
        return Shelf(
            len(keys[0]), "".join(keys), scores, bytes(kinds), "".join(lines), starts, bytes(len(keys))
        )

    def _sorted(self) -> tuple[list[str], bytes]:
        """An initial at a time, because no other thread can run during a sort. Later scores win."""
        self.compact()
        as_read = chain.from_iterable(text.split("\n") for text in self._earlier_keys)
        by_initial: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for key, score in zip(as_read, self.scores, strict=True):
            by_initial[key[0]][key] = score
        keys, scores = [], bytearray()
        for _, score_of in sorted(by_initial.items()):
            in_order = sorted(score_of)
            keys += in_order
            scores.extend(map(score_of.__getitem__, in_order))
        return keys, bytes(scores)


def _plain_key(text: str, keep_letters: str) -> str:
    """A regular expression for the words of `text` that are in one case, and are keys once in lower case."""
    lower, upper = "a-z0-9", "A-Z0-9"
    if not text.isascii() and unicodedata.is_normalized("NFC", text):
        # A letter that the sample misses only sends its lines the slow way.
        sample = set(text[:: len(text) // _SAMPLED_LETTERS + 1])
        # `re` would search letters past U+FFFF one by one.
        for letter in (letter for letter in sample if "\x7f" < letter <= "\uffff" and letter.isalnum()):
            # Twice, because a capital sigma has another lower case at the end of a word.
            if (letter * 2).lower() == fold(letter, keep_letters) * 2:
                lower += letter if letter == letter.lower() else ""
                upper += letter if letter == letter.upper() else ""
    return f"(?:[{upper}]{{1,{MAX_LENGTH}}}|[{lower}]{{1,{MAX_LENGTH}}})"


class _Reader:
    def __init__(self, separator: str | None, keep_letters: str, *, on_qxw_scale: bool) -> None:
        self._on_qxw_scale = on_qxw_scale
        self._separator = separator
        self._keep_letters = keep_letters
        self._piles: defaultdict[int, _Pile] = defaultdict(_Pile)
        self.notes = [Note(0, QXW_NOTE)] * on_qxw_scale

    def read(self, text: str) -> None:
        at, number = self._skip_titles(text)
        key = _plain_key(text, self._keep_letters)
        score = f"{re.escape(self._separator)}(?:[1-9]?[0-9]|100)" if self._separator else ""
        key = "(?!)" if self._on_qxw_scale else key
        unusual_lines = re.compile(rf"\n(?!{key}{score}\n)(.*)")
        while at < len(text):
            end = text.find("\n", at + _BULK_CHARACTERS) + 1 or len(text)
            # Plain runs and unusual lines alternate; each plain line follows its line break.
            pieces = unusual_lines.split("\n" + text[at:end])
            for plain, unusual in zip(pieces[::2], pieces[1::2], strict=False):
                if plain:
                    number += self._read_plain(plain)
                number += 1
                self._read_unusual(unusual, number)
            at, number = end, number - 1
            for pile in self._piles.values():
                pile.compact()

    def _read_plain(self, run: str) -> int:
        run = run[1:].lower()
        if self._separator is None:
            keys = run.split("\n")
            self._add(keys, repeat(CLEAN_SCORE))
            return len(keys)
        cells = run.replace(self._separator, "\n").split("\n")
        self._add(cells[::2], map(_SCORE_OF.__getitem__, cells[1::2]))
        return len(cells) // 2

    def _add(self, keys: Iterable[str], scores: Iterable[int]) -> None:
        piles = self._piles
        for key, score in zip(keys, scores, strict=False):
            pile = piles[len(key)]
            pile.keys.append(key)
            pile.scores.append(score)

    def _read_unusual(self, line: str, number: int) -> None:
        if is_blank(line):
            return
        try:
            key, display, score = read_line(line, self._separator, self._keep_letters)
        except EtuiError as error:
            self._note(number, line, str(error))
            return
        score = from_qxw_scale(score or 0) if self._on_qxw_scale else score
        given = CLEAN_SCORE if score is None else whole_score(score)
        self._add([key], [given])
        if display:
            self._piles[len(key)].displays[key] = display
        if score is None and ends_in_a_number(line):
            self._note(number, line, 'was read as a phrase; if the number is a score, put ";" before it')
        elif score is not None and not 0 <= score <= MAX_SCORE:
            self._note(number, line, f"was given {given}: scores run from 0 to {MAX_SCORE}")

    def _skip_titles(self, text: str) -> tuple[int, int]:
        """The offset of the first line after any titles and column headings, and how many came before."""
        lines = text[:_SAMPLED_CHARACTERS].split("\n")
        titles, doubtful = read_top(lines, self._separator)
        for row in titles:
            self._note(row + 1, lines[row], 'was taken for a title; a "#" before it says so')
        for row in doubtful:
            self._note(row + 1, lines[row], 'was read as an entry; if it is a title, put "#" before it')
        skipped = titles[-1] + 1 if titles else 0
        return sum(len(line) + 1 for line in lines[:skipped]), skipped

    def _note(self, number: int, line: str, remark: str) -> None:
        shown = "".join(character if character.isprintable() else " " for character in line.strip()[:40])
        self.notes.append(Note(number, f'"{shown}" {remark}'))

    def shelves(self) -> Iterator[Shelf]:
        while self._piles:
            yield self._piles.popitem()[1].shelf()
