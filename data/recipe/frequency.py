"""How often a single word is met, and how much of that belongs to each way of capitalising it.

Frequencies are on the Zipf scale: log10 of uses per billion words.
"""

import gzip
import importlib
import json
import math
import site
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from etui.words.index.letters import fold

UNSEEN = 0.5  # wordfreq stops at 1.0.
# In informal text, up to this share of a spelling's uses turn up in another case: `john`, `House`, `STOP`.
_MISCASED = 0.2
# What a spelling keeps of its count even when miscasing could explain all of it.
_LEAST_KEPT = 0.05


class Case(Enum):
    LOWER = 0
    TITLE = 1
    UPPER = 2

    @staticmethod
    def of(text: str) -> "Case":
        if text.islower():
            return Case.LOWER
        return Case.UPPER if 2 * sum(map(str.isupper, text)) > len(text) else Case.TITLE


@dataclass(frozen=True)
class Frequencies:
    # Lower-case word -> Zipf frequency of all its capitalisations together.
    totals: dict[str, float]
    # Lower-case word -> spelling -> probability.
    spellings: dict[str, dict[str, float]]

    def total(self, text: str) -> float:
        return self.totals.get(self._as_counted(text), UNSEEN)

    def zipf(self, text: str, ignoring: Case | None = None) -> float:
        """The frequency of this very spelling: `ted`, to spread hay, gets little of `Ted`."""
        word = self._as_counted(text)
        if word not in self.spellings:
            return self.total(word)
        counts = {case: 0.0 for case in Case if case is not ignoring}
        for spelling, probability in self.spellings[word].items():
            if (case := Case.of(spelling)) in counts:
                counts[case] += probability
        everything = sum(counts.values())
        if not everything:
            return self.total(word)
        meant = {
            case: max(count - _MISCASED * (everything - count), _LEAST_KEPT * count, everything / 1000)
            for case, count in counts.items()
        }
        return max(self.total(word) + math.log10(meant[Case.of(text)] / sum(meant.values())), UNSEEN)

    def _as_counted(self, text: str) -> str:
        """English mostly drops its accents, so `épée` is counted as `epee`."""
        return text.lower() if text.isascii() else fold(text)

    def usual_spelling(self, word: str) -> str:
        found = self.spellings[word]
        return max(found, key=found.__getitem__)


def read_frequencies(pypi: Path) -> Frequencies:
    site.addsitedir(str(pypi))
    msgpack = importlib.import_module("msgpack")
    # After a header, one list of words for each hundredth of a Zipf point, from 9 downwards.
    _, *bands = msgpack.unpackb(gzip.decompress((pypi / "wordfreq/data/large_en.msgpack.gz").read_bytes()))
    totals = {word: 9 - index / 100 for index, band in enumerate(bands) for word in band}

    cased = gzip.decompress((pypi / "spacy_lookups_data/data/en_lexeme_prob.json.gz").read_bytes())
    spellings: dict[str, dict[str, float]] = {}
    for spelling, log_probability in json.loads(cased).items():
        if spelling.lower() in totals:
            spellings.setdefault(spelling.lower(), {})[spelling] = math.exp(log_probability)
    return Frequencies(totals, spellings)
