"""Wordplay that picks its letters out of other words: hidden, alternate and first letters."""

import re
from collections.abc import Iterator

from etui.base.budget import Budget
from etui.words.english.spelling import words_in
from etui.words.ideas.hidden_words import hiding, spaced_as
from etui.words.ideas.parts import Parts, Play
from etui.words.index.entry import Entry

_FEWEST_LETTERS = 3
_SHORT_ANSWER = 5
_SHORT_COST = 8
"""For each letter below that: a short answer is hidden everywhere."""


def hidden(parts: Parts, min_score: int, budget: Budget) -> Iterator[Play]:
    for entry, shown in hiding(parts.dictionary, parts.answer, min_score, budget):
        yield from _as_it_stands(parts, entry, shown)


def alternate_letters(parts: Parts, budget: Budget) -> Iterator[Play]:
    size = len(parts.answer)
    for length, start in ((2 * size - 1, 0), (2 * size, 0), (2 * size, 1), (2 * size + 1, 1)):
        if (shelf := parts.dictionary.shelves.get(length)) is None or size < _FEWEST_LETTERS:
            continue
        rows = shelf.letters.all_rows
        for at, letter in enumerate(parts.answer):
            rows &= shelf.letters.at(start + 2 * at, letter)
        for entry in shelf.entries_in(rows):
            budget.spend(1)
            shown = "".join(one.upper() if at % 2 == start else one for at, one in enumerate(entry.key))
            yield from _as_it_stands(parts, entry, spaced_as(words_in(parts.dictionary, entry), shown))


def first_letters(parts: Parts, budget: Budget) -> Iterator[Play]:
    initials = re.compile("\n(" + r"[^\s-]*[ -]".join(map(re.escape, parts.answer)) + r"[^\s-]*)(?=\n)", re.I)
    for shelf in parts.dictionary.shelves.values() if len(parts.answer) >= _FEWEST_LETTERS else ():
        budget.spend(1)
        for entry in filter(None, map(parts.dictionary.look_up, initials.findall(shelf.displays))):
            yield from _as_it_stands(
                parts, entry, " ".join(map(str.capitalize, words_in(parts.dictionary, entry)))
            )


def _as_it_stands(parts: Parts, entry: Entry, shown: str) -> Iterator[Play]:
    if part := parts.of_entry(entry):
        yield Play(part.cost + _SHORT_COST * max(_SHORT_ANSWER - len(parts.answer), 0), shown, (entry.key,))
