"""Slurs and obscenities stay in the list at 0, so that they can be told from unknown words."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from etui.words.index.entry import Entry
from etui.words.index.letters import fold

TABLE = Path(__file__).with_name("offensive.toml")
_MOST_FOR_COARSE = 10


@dataclass(frozen=True)
class Offence:
    never: set[str]
    never_within: re.Pattern[str]
    innocent: re.Pattern[str]
    never_together: set[str]
    weak: set[str]
    dropped: set[str]
    harmless: set[str]

    def marked_down(self, entry: Entry) -> Entry:
        ceiling = self._ceiling(entry.key, entry.spelling)
        return entry if ceiling is None else entry._replace(score=min(entry.score, ceiling))

    def _ceiling(self, key: str, text: str) -> int | None:
        if key in self.harmless:
            return None
        words = [fold(word) for word in re.split("[ -]", text.replace("'s", ""))]
        if not self.never.isdisjoint([key, *words]) or key in self.never_together:
            return 0
        if any(self.never_within.search(word) and not self.innocent.fullmatch(word) for word in words):
            return 0
        return None if self.weak.isdisjoint([key, *words]) else _MOST_FOR_COARSE


def read_offence(marked_in_wordnet: Iterable[str]) -> Offence:
    table = {name: terms.split() for name, terms in tomllib.loads(TABLE.read_text("utf-8")).items()}
    harmless = _with_plurals(table["harmless"])
    return Offence(
        never=_with_plurals([*table["never"], *map(fold, marked_in_wordnet)]) - harmless,
        never_within=re.compile("|".join(table["never_within"])),
        innocent=re.compile("|".join(table["innocent"])),
        never_together=_with_plurals(table["never_together"]),
        weak=_with_plurals(table["weak"]),
        dropped=set(table["dropped"]),
        harmless=harmless,
    )


def _with_plurals(terms: list[str]) -> set[str]:
    plurals = (form for term in terms for form in (_with_s(term), re.sub("man$", "men", term)))
    return {*terms, *plurals}


def _with_s(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"
