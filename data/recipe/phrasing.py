"""The model of word order, from running text's word pairs and the list's own phrases."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate, pairwise
from math import log10
from pathlib import Path
from zlib import crc32

from etui.words.english.little_words import LITTLE_WORD_MEANINGS
from etui.words.english.phrasing import CLASSES, EDGE_CLASS, FORMAT, NEUTRAL
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE, Entry, Kind
from etui.words.index.letters import fold
from etui.words.index.packed import joined, numbers
from etui.words.index.shelf import merit
from recipe.ngrams import END, START, Ngrams
from recipe.sources import Sources
from recipe.word_classes import word_classes

_WORDS = 60_000
_LONGEST_WORD = 15
_PAIRS = 350_000
# Anagrams read more like titles and set phrases than like talk, so these count for as much as the text.
_PHRASES_SHARE = 0.5
# A pair of classes that was never seen is this much rarer than chance, and no rarer.
_SMOOTHING = 0.01
# The list's phrases are not counted in text, so a pair in one is taken to be this far above its classes.
_LISTED_PAIR_AFFINITY = 15
_LEAST_OWN_AFFINITY = 4

_Pairs = dict[tuple[str, str], float]
"""The share of all pairs that each has. An empty word is the edge of a phrase."""


def phrasing_file(
    words: Dictionary, sources: Sources, wordnet_folder: Path, meaning_bits: Callable[[Sequence[str]], bytes]
) -> bytes:
    entries = _vocabulary(words, sources)
    classes = word_classes(entries, sources.wordnet, wordnet_folder) | {"": EDGE_CLASS}
    in_text, in_phrases = _pairs_in_text(sources.ngrams, classes), _pairs_in_phrases(words, classes)
    of_classes = _class_affinities(in_text, in_phrases, classes)
    own = _own_affinities(in_text, classes, of_classes)
    # Little words meet everything, and the text has counted their pairs well.
    listed = (pair for pair in in_phrases if all(pair) and LITTLE_WORD_MEANINGS.keys().isdisjoint(pair))
    own |= {pair: max(own.get(pair, 0), _LISTED_PAIR_AFFINITY) for pair in listed}

    # Of two keys with one checksum, the commoner is kept.
    by_checksum = dict(sorted({crc32(entry.key.encode()): entry for entry in reversed(entries)}.items()))
    number_of = {entry.key: number for number, entry in enumerate(by_checksum.values())}
    pairs = sorted(
        (number_of[first], number_of[second], affinity)
        for (first, second), affinity in own.items()
        if first in number_of and second in number_of
    )
    counts = Counter(first for first, _, _ in pairs)
    sections = [
        numbers("I", by_checksum).tobytes(),
        bytes(classes[key] for key in number_of),
        numbers("I", accumulate((counts[number] for number in number_of.values()), initial=0)).tobytes(),
        numbers("H", (second for _, second, _ in pairs)).tobytes(),
        bytes(affinity for _, _, affinity in pairs),
        bytes(affinity + NEUTRAL for affinity in of_classes),
        meaning_bits([entry.spelling for entry in by_checksum.values()]),
    ]
    return joined(FORMAT, [sections])


def _vocabulary(words: Dictionary, sources: Sources) -> list[Entry]:
    """Commonest first."""
    single = [
        entry for entry in words if entry.kind in (Kind.WORD, Kind.NAME) and len(entry.key) <= _LONGEST_WORD
    ]
    return sorted(
        nlargest(_WORDS, single, key=merit), key=lambda entry: -sources.frequencies.zipf(entry.spelling)
    )


def _pairs_in_text(ngrams: Ngrams, known: Mapping[str, int]) -> _Pairs:
    pairs: _Pairs = {}
    for words, chance in ngrams.conditional.items():
        if len(words) == 2:
            first, second = ("" if word in (START, END) else word for word in words)
            if first in known and second in known:
                # Sentences start as often as they end.
                pairs[first, second] = 10 ** (chance + ngrams.conditional[(first or END,)])
    total = sum(pairs.values())
    return {pair: share / total for pair, share in pairs.items()}


def _pairs_in_phrases(words: Dictionary, known: Mapping[str, int]) -> _Pairs:
    counts: Counter[tuple[str, str]] = Counter()
    for entry in words:
        keys = list(map(fold, entry.display.replace("-", " ").split()))
        if entry.score >= CLEAN_SCORE and len(keys) > 1 and all(key in known for key in keys):
            counts.update(pairwise(["", *keys, ""]))
    total = counts.total()
    return {pair: count / total for pair, count in counts.items()}


def _class_affinities(in_text: _Pairs, in_phrases: _Pairs, classes: Mapping[str, int]) -> list[int]:
    joint = [[0.0] * CLASSES for _ in range(CLASSES)]
    for pairs, weight in ((in_text, 1 - _PHRASES_SHARE), (in_phrases, _PHRASES_SHARE)):
        for (first, second), share in pairs.items():
            joint[classes[first]][classes[second]] += weight * share
    before, after = list(map(sum, joint)), list(map(sum, zip(*joint, strict=True)))
    return [
        round(10 * log10(_SMOOTHING + (share and share / (before[first] * after[second]))))
        for first, shares in enumerate(joint)
        for second, share in enumerate(shares)
    ]


def _own_affinities(
    in_text: _Pairs, classes: Mapping[str, int], of_classes: Sequence[int]
) -> dict[tuple[str, str], int]:
    """For the pairs that their classes explain worst."""
    before: defaultdict[str, float] = defaultdict(float)
    after: defaultdict[str, float] = defaultdict(float)
    for (first, second), share in in_text.items():
        before[first] += share
        after[second] += share
    own = {}
    for (first, second), share in in_text.items():
        expected = of_classes[classes[first] * CLASSES + classes[second]]
        beyond = round(10 * log10(share / (before[first] * after[second]))) - expected
        if first and second and beyond >= _LEAST_OWN_AFFINITY:
            own[first, second] = beyond
    return {pair: own[pair] for pair in nlargest(_PAIRS, own, key=lambda pair: in_text[pair] * own[pair])}
