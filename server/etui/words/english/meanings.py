"""Definitions and related words, from WordNet. Two mapped files are searched in place; nothing is loaded.

A line of the senses has a part of speech, synonyms, the offsets of wider and of narrower senses, and a
definition. A line of the sorted index has a key, its senses' offsets, and what it is an irregular form of.
"""

import mmap
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import etui_data
from etui.words.english.endings import OF_PART_OF_SPEECH, PAST, possible_bases
from etui.words.english.little_words import LITTLE_WORD_MEANINGS
from etui.words.english.phrasing import nearness, nearness_of, phrasing
from etui.words.index.bundled import bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry, Kind
from etui.words.index.letters import fold
from etui.words.index.shelf import merit

SENSES_FILE, INDEX_FILE = "senses.tsv", "senses-index.tsv"
OFFSET_DIGITS = 6

_MOST_MENTIONS = 500
"""A word in more definitions than this says little about any of them."""
_NARROWER_LEVELS = 2
_MENTION_DISTANCE = 2
_INHERITED_DISTANCE = 2
"""For the senses of `drink`, when `drunk` has its own."""
_STEP_COST = 12
_NEARNESS_WORTH = 120
"""Both in points of merit: they trade a familiar word against an apt one."""
_USUAL_NEARNESS = 0.1
_NEAR_A_CATEGORY = 0.13
_FEWEST_MEMBERS = 5
_MOST_KINDS = 5000


class Sense(NamedTuple):
    headword: str
    """As WordNet spells the word, or the one that it is a form of."""
    part_of_speech: str
    definition: str
    synonyms: list[str]


class _Record(NamedTuple):
    part_of_speech: str
    words: list[str]
    wider: list[int]
    narrower: list[int]
    definition: str


def senses_of(dictionary: Dictionary, word: str) -> list[Sense]:
    """The usual ones first. Synonyms that `dictionary` bans are left out."""
    key = fold(word)
    senses = [Sense(key, *LITTLE_WORD_MEANINGS[key], [])] if key in LITTLE_WORD_MEANINGS else []
    for base, record in _readings(word):
        others = [one for one in record.words if fold(one) != base]
        allowed = [one for one in others if (entry := dictionary.look_up(one)) is None or entry.score]
        senses.append(Sense(_headword(base, record), record.part_of_speech, record.definition, allowed))
    # Capitals throughout ask for the abbreviation: `WHO`.
    return sorted(senses, key=lambda sense: not (word[1:].isupper() and sense.headword == word))


@lru_cache(maxsize=4)
def related_keys(word: str) -> dict[str, int]:
    """Synonyms, wider and narrower terms, and words whose definition has `word`; inflected as it is.

    Each has its distance: 0 for a synonym in the word's own right, and more for each step away.
    """
    key = fold(word)
    steps = [(_MENTION_DISTANCE, {fold(one) for record in _mentioning(word) for one in record.words})]
    readings = _readings(word)
    has_own = any(base == key for base, _ in readings)
    for base, record in readings:
        levels = [[record]]
        for _ in range(_NARROWER_LEVELS):
            levels.append([_record(offset) for one in levels[-1] for offset in one.narrower])
        levels[1] += map(_record, record.wider)
        for distance, level in enumerate(levels, _INHERITED_DISTANCE * (has_own and base != key)):
            keys = {fold(one) for near in level for one in near.words}
            steps.append(
                (distance, keys if base == key else _inflected_like(key, keys, record.part_of_speech))
            )
    steps.sort(key=lambda step: -step[0])
    return {one: distance for distance, keys in steps for one in keys if one != key}


def members_of(category: str) -> list[str]:
    """The keys of the single words for its kinds, in its first sense that has several: `metals` has iron."""
    for base, record in _readings(category):
        kinds = [record] if record.part_of_speech == "noun" else []
        for kind in kinds:
            kinds += map(_record, kind.narrower) if len(kinds) < _MOST_KINDS else ()
        keys = {fold(word) for kind in kinds[1:] for word in kind.words if word.isalpha()} - {base}
        nearest = sorted(((nearness_of(key, base) or 0, key) for key in keys), reverse=True)
        # A `jenny` is a bird only to WordNet.
        members = [key for near, key in nearest if near >= _NEAR_A_CATEGORY]
        if len(members) >= _FEWEST_MEMBERS:
            return members
    return []


def nearest_first(entries: Iterable[Entry], word: str) -> list[Entry]:
    """Of entries that are related to `word`, the nearest and most familiar first."""
    model, distances = phrasing(), related_keys(word)
    sought = model.meaning(model.word(fold(word)))

    def worth(entry: Entry) -> float:
        meaning = model.meaning(model.word(entry.key))
        near = _USUAL_NEARNESS if sought is None or meaning is None else nearness(sought, meaning)
        return merit(entry) + _NEARNESS_WORTH * near - _STEP_COST * distances[entry.key]

    return sorted(entries, key=worth, reverse=True)


def _headword(base: str, record: _Record) -> str:
    return max((one for one in record.words if fold(one) == base), key=str.islower)


def _readings(word: str) -> list[tuple[str, _Record]]:
    """An ordinary word is not read as a name or an abbreviation, unless it is written as one."""
    key, entry = fold(word), bundled().look_up(word)
    records = list(_records_for(key))
    if key not in LITTLE_WORD_MEANINGS and not (entry and entry.kind is Kind.WORD):
        return records
    plain = [pair for pair in records if _headword(*pair).islower()]
    if key in LITTLE_WORD_MEANINGS:
        plain = [(base, record) for base, record in plain if base == key or record.part_of_speech == "verb"]
        return plain + [pair for pair in records if word[1:].isupper() and _headword(*pair) == word]
    names = [pair for pair in records if pair not in plain and (pair[0] == key or not plain)]
    return sorted(plain + names, key=lambda pair: word.islower() or _headword(*pair) != word)


def _records_for(key: str) -> Iterator[tuple[str, _Record]]:
    own, irregular = _index_line(key)
    regular = [
        (part, base)
        for part, endings in OF_PART_OF_SPEECH.items()
        for base in possible_bases(key, endings)
        if base[1:]
    ]
    # A word with senses of its own is seldom a chance form of another: "number" is not more numb.
    derived = [(part, base) for part, base in regular if not (own and part == "adj")]
    inherited, settled = [], set()
    for part, base in irregular + derived:
        if part not in settled and base != key:
            found = [
                (base, record)
                for record in map(_record, _index_line(base)[0])
                if record.part_of_speech == part
            ]
            inherited += found
            settled |= {part} if found else set()
    records = [(key, _record(offset)) for offset in own]
    # The first sense of each reading comes before the lesser senses of any.
    yield from records[:1] + inherited[:1] + records[1:] + inherited[1:]


def _inflected_like(model: str, keys: Iterable[str], part: str) -> set[str]:
    """Every spelling that the rules allow; the word list decides which exist."""
    every = OF_PART_OF_SPEECH.get(part, ())
    # An irregular form of a verb is a past one.
    endings = [pair for pair in every if pair[0][-1] == model[-1]] or (PAST if part == "verb" else every)
    return {key.removesuffix(lost) + ending for key in keys for ending, lost in endings if key.endswith(lost)}


def _mentioning(word: str) -> list[_Record]:
    text, wanted = _mapped(SENSES_FILE), " ".join(word.lower().split()).encode()
    # The literal comes first, so that the search runs at the speed of a plain find.
    mention = re.compile(rb"%b(?<!\w%b)s?\b[^\t\n]*\n" % (re.escape(wanted), re.escape(wanted)))
    hits = list(islice(mention.finditer(text), _MOST_MENTIONS + 1)) if wanted else []
    return (
        [] if len(hits) > _MOST_MENTIONS else [_record(text.rfind(b"\n", 0, hit.start()) + 1) for hit in hits]
    )


def _index_line(key: str) -> tuple[list[int], list[tuple[str, str]]]:
    text, wanted = _mapped(INDEX_FILE), key.encode()

    def key_round(at: int) -> bytes:
        start = text.rfind(b"\n", 0, at) + 1
        return text[start : text.find(b"\t", start)]

    start = bisect_left(range(len(text)), wanted, key=key_round)
    if start == len(text) or key_round(start) != wanted:
        return [], []
    _, offsets, forms = _fields(text, start)
    return _offsets(offsets), [(part, base) for part, base in re.findall(r"(\w+):(\w+)", forms)]


def _record(offset: int) -> _Record:
    part, words, wider, narrower, definition = _fields(_mapped(SENSES_FILE), offset)
    return _Record(part, words.split(","), _offsets(wider), _offsets(narrower), definition)


def _fields(text: mmap.mmap, start: int) -> list[str]:
    return text[start : text.find(b"\n", start)].decode().split("\t")


def _offsets(digits: str) -> list[int]:
    return [int(digits[at : at + OFFSET_DIGITS], 16) for at in range(0, len(digits), OFFSET_DIGITS)]


@cache
def _mapped(name: str) -> mmap.mmap:
    with Path(etui_data.__file__).with_name(name).open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
