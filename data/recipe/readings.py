"""A key can be read in several ways (`polish`, `Polish`). This settles on one entry for it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from etui.words.entry import Entry, Kind
from etui.words.letters import fold
from recipe.scale import CLEAN

_KEY = re.compile("[a-z0-9]{1,25}")


@dataclass(frozen=True)
class Reading:
    text: str
    kind: Kind
    score: int
    # Found by counting in running text, with no dictionary to vouch for it.
    mined: bool = False


def merge(readings: Iterable[Reading]) -> list[Entry]:
    by_key = defaultdict(list)
    for reading in readings:
        key = fold(reading.text)
        if _KEY.fullmatch(key) and not key.isdigit():
            by_key[key].append(reading)
    return [_entry(key, found) for key, found in sorted(by_key.items())]


def _entry(key: str, readings: list[Reading]) -> Entry:
    # A chance run of words (`a las`, `to m`) says nothing about a dictionary's entry with the same letters.
    readings = [r for r in readings if not r.mined or r.score >= CLEAN] or readings
    best = max(readings, key=lambda r: (r.kind is Kind.WORD, not r.mined, r.score, r.text == key, r.text))
    # A rare word spelt like a well-known name is still clean fill, but takes none of the name's rank.
    is_clean = any(reading.score >= CLEAN for reading in readings)
    score = max(best.score, CLEAN) if is_clean else best.score
    return Entry(key, score, best.kind, "" if best.text == key else best.text)
