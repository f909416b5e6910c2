"""A key can be read in several ways (`polish`, `Polish`). This settles on one entry for it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from etui.words.entry import CLEAN_SCORE, Entry, Kind
from etui.words.letters import fold

_KEY = re.compile("[a-z0-9]{1,25}")
# A doubtful word that scores this much is in real use as one word.
_IN_USE_SCORE = 40
# Shorter words match a phrase by chance: `goon`, `go on`.
_SHORTEST_CLOSED_UP = 6


@dataclass(frozen=True)
class Reading:
    text: str
    kind: Kind
    score: int
    # Found by counting in running text, with no dictionary to vouch for it.
    is_mined: bool = False
    # Only the largest dictionaries hold it, and they close up phrases: `icecream`.
    is_doubtful: bool = False


def merge(readings: Iterable[Reading]) -> list[Entry]:
    by_key = defaultdict(list)
    for reading in readings:
        key = fold(reading.text)
        if _KEY.fullmatch(key) and not key.isdigit():
            by_key[key].append(reading)
    return [_entry(key, found) for key, found in sorted(by_key.items())]


def _entry(key: str, readings: list[Reading]) -> Entry:
    clean = [reading for reading in readings if reading.score >= CLEAN_SCORE]
    if len(key) >= _SHORTEST_CLOSED_UP and any(r.kind is Kind.PHRASE and not r.is_mined for r in clean):
        readings = [r for r in readings if not r.is_doubtful or r.score >= _IN_USE_SCORE]

    def preference(reading: Reading) -> tuple[bool | int | str, ...]:
        is_trusted = reading.score >= CLEAN_SCORE or not reading.is_mined
        text = reading.text
        # The text and kind come last only so that the order of the readings never matters.
        plainness = (text == key, "-" not in text, text, reading.kind)
        return (reading.kind is Kind.WORD, is_trusted, reading.score, not reading.is_mined, *plainness)

    best = max(readings, key=preference)
    # A rare word spelt like a well-known name is still clean fill, but takes none of the name's rank.
    score = max(best.score, CLEAN_SCORE) if clean else best.score
    return Entry(key, score, best.kind, "" if best.text == key else best.text)
