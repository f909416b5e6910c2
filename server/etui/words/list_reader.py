"""A whole word list, from text to shelves.

Most lines of a big list are a plain key and a whole score. Runs of those are split in bulk, and only
the others are read one by one.
"""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice, repeat
from typing import NamedTuple

from etui.errors import EtuiError
from etui.words.dictionary import Dictionary
from etui.words.entry import CLEAN_SCORE, MAX_LENGTH, MAX_SCORE, Kind
from etui.words.list_lines import ends_in_a_number, is_blank, main_separator, read_line, whole_score
from etui.words.shelf import Shelf

_SAMPLED_CHARACTERS = 20_000
_MOST_TITLE_LINES = 10
_BULK_CHARACTERS = 1 << 18
"""Splitting a piece at a time keeps the cells in the processor's cache, and lets other threads run."""
_SCORE_OF = {str(score): score for score in range(MAX_SCORE + 1)}
_HEADINGS = re.compile(
    r'\W*(words?|scores?|entry|entries|answers?|phrases?|terms?|fill)"?\s*([;,\t|:]|\s\w+$|$)', re.I
)


class WordList(NamedTuple):
    dictionary: Dictionary
    notes: list[str]
    """Each line that was left out or is in doubt, as `line 12: ...`."""


def read_list(text: str, keep_letters: str = "") -> WordList:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    reader = _Reader(main_separator(text[:_SAMPLED_CHARACTERS].split("\n")), keep_letters)
    reader.read(text if text.endswith("\n") else text + "\n")
    return WordList(Dictionary(reader.shelves(), keep_letters), reader.notes)


class _Reader:
    def __init__(self, separator: str | None, keep_letters: str) -> None:
        self._separator = separator
        self._keep_letters = keep_letters
        self._scores: dict[str, int] = {}
        self._displays: dict[str, str] = {}
        self.notes: list[str] = []

    def read(self, text: str) -> None:
        at, number = self._skip_titles(text)
        key = f"(?:[A-Z0-9]{{1,{MAX_LENGTH}}}|[a-z0-9]{{1,{MAX_LENGTH}}})"
        score = f"{re.escape(self._separator)}(?:[1-9]?[0-9]|100)" if self._separator else ""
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

    def _read_plain(self, run: str) -> int:
        run = run[1:].lower()
        if self._separator is None:
            keys = run.split("\n")
            self._scores.update(zip(keys, repeat(CLEAN_SCORE)))
            return len(keys)
        cells = run.replace(self._separator, "\n").split("\n")
        self._scores.update(zip(cells[::2], map(_SCORE_OF.__getitem__, cells[1::2]), strict=True))
        return len(cells) // 2

    def _read_unusual(self, line: str, number: int) -> None:
        if is_blank(line):
            return
        try:
            key, display, score = read_line(line, self._separator, self._keep_letters)
        except EtuiError as error:
            self._note(number, line, str(error))
            return
        self._scores[key] = CLEAN_SCORE if score is None else whole_score(score)
        if display:
            self._displays[key] = display
        if score is None and ends_in_a_number(line):
            self._note(number, line, 'was read as a phrase; if the number is a score, put ";" before it')
        elif score is not None and not 0 <= score <= MAX_SCORE:
            self._note(number, line, f"was given {self._scores[key]}: scores run from 0 to {MAX_SCORE}")

    def _skip_titles(self, text: str) -> tuple[int, int]:
        """The offset of the first line after any titles and column headings, and how many came before."""
        lines = text[:_SAMPLED_CHARACTERS].split("\n")
        top = list(islice((row for row, line in enumerate(lines) if not is_blank(line)), _MOST_TITLE_LINES))
        skipped = 0
        for place, (row, next_row) in enumerate(zip(top, top[1:] + top[-1:], strict=True)):
            line, following = lines[row], lines[next_row]
            if self._has_score(line):
                break
            if self._is_heading(line, following):
                skipped = row + 1
                break
            set_apart = next_row > row + 1 and place < len(top) // 2
            wordy = " " in line.strip(" \t;,")
            if (set_apart or wordy) if self._separator else (set_apart and wordy):
                skipped = row + 1
            if set_apart and not self._separator and not _HEADINGS.match(following):
                break
        for row in top:
            if row < skipped:
                self._note(row + 1, lines[row], 'was taken for a title; a "#" before it says so')
        return sum(len(line) + 1 for line in lines[:skipped]), skipped

    def _is_heading(self, line: str, following: str) -> bool:
        heading = _HEADINGS.match(line)
        if not heading or heading[2].strip(" ") in tuple(";,\t|"):
            return bool(heading)
        # Among bare words "word" may be one of them, unless it is written unlike the next.
        return self._separator is not None or (line.istitle() and not following.istitle())

    def _has_score(self, line: str) -> bool:
        try:
            return read_line(line, self._separator, self._keep_letters).score is not None
        except EtuiError:
            return False

    def _note(self, number: int, line: str, remark: str) -> None:
        shown = "".join(character if character.isprintable() else " " for character in line.strip()[:40])
        self.notes.append(f'line {number}: "{shown}" {remark}')

    def shelves(self) -> Iterator[Shelf]:
        keys, shown = sorted(self._scores, key=len), sorted(self._displays, key=len)
        start = 0
        while start < len(keys):
            length = len(keys[start])
            end = bisect_right(keys, length, start, key=len)
            with_display = shown[bisect_left(shown, length, key=len) : bisect_right(shown, length, key=len)]
            yield self._shelf(sorted(keys[start:end]), with_display)
            start = end

    def _shelf(self, keys: list[str], with_display: list[str]) -> Shelf:
        kinds, starts = bytearray(len(keys)), array("I", [0]) * len(keys)
        lines, end = ["\n"], 1
        for key in with_display:
            row, display = bisect_left(keys, key), self._displays[key]
            kinds[row] = Kind.PHRASE if " " in display or "-" in display else Kind.WORD
            starts[row] = end
            lines.append(display + "\n")
            end += len(display) + 1
        scores = bytes(map(self._scores.__getitem__, keys))
        return Shelf(len(keys[0]), "".join(keys), scores, bytes(kinds), "".join(lines), starts)
