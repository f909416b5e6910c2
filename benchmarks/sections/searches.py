"""Patterns and subwords in process, against scans of the same list."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from heapq import nlargest
from statistics import median_low
from typing import NamedTuple

from benchmarks.bench import Bench
from benchmarks.figures import Figure, faster, multiple, require_same
from benchmarks.timing import in_turns, processor_time
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Kind
from etui.words.search.match import match
from etui.words.search.pattern import read_pattern
from etui.words.search.rack import read_rack
from etui.words.search.subwords import MIN_LENGTH, subwords

DOTTED = """
    c.t ... ..e. q.... .a.e. bi..r. b.nary ....ing ....... s......s ..z..... re.......
    .....tion .e..e..e.. ..........s un.......... ...x......... ...............
"""
RICH = {
    "*ing": ".*ing",
    "un*able": "un.*able",
    "[bcd]@#@#": "[bcd][aeiou][^aeiou0-9][aeiou][^aeiou0-9]",
    "*q[^u]*": ".*q[^u].*",
    "*a*a*a*a*a*a*b": ".*a.*a.*a.*a.*a.*a.*b",
}
"""Each with its regular expression."""
RACKS = ["house", "letters", "dormitory", "constructor", "encyclopaedia", "straightforward"]
_BEST = 100
_GOAL = 100


class _Race(NamedTuple):
    text: str
    ours: float
    baseline: float

    def figure(self, work: str, goal: float | None) -> Figure:
        return faster(f"{work} (`{self.text}`)", self.ours, self.baseline, goal)


def run(bench: Bench) -> Iterator[Figure]:
    ranks = {entry.key: (entry.score, entry.familiarity) for entry in bench.entries}
    keys = list(ranks)

    def by_regex(pattern: str) -> list[str]:
        fits = re.compile(RICH.get(pattern, pattern)).fullmatch
        return nlargest(_BEST, filter(fits, keys), key=ranks.__getitem__)

    best_matches = partial(_best_matches, bench.dictionary)
    races = [_race(pattern, best_matches, by_regex, rounds=3) for pattern in DOTTED.split()]
    yield from _median_and_worst(f"best {_BEST} of {len(races)} dotted patterns", races, _GOAL)
    races = [_race(pattern, best_matches, by_regex, rounds=3) for pattern in RICH]
    yield from _median_and_worst(
        f"best {_BEST} of {len(RICH)} patterns with `*`, `[]`, `@`, `#`", races, None
    )
    many, few = (partial(best_matches, "*a" * stars + "*b") for stars in (12, 6))
    many()
    times = in_turns(5, partial(processor_time, many, 10), partial(processor_time, few, 10))
    yield multiple("`*a*a…*b` with twelve `*a`, against six", times[0], times[1], at_most=4)

    words = [entry.key for entry in bench.entries if entry.kind is Kind.WORD and len(entry.key) >= MIN_LENGTH]
    ours, scan = partial(_subwords, bench.dictionary), partial(_by_counter, words)
    races = [_race(rack, ours, scan, rounds=1) for rack in RACKS]
    yield from _median_and_worst(f"all subwords of {len(RACKS)} racks of 5 to 15 letters", races, _GOAL)


def _best_matches(dictionary: Dictionary, pattern: str) -> list[str]:
    return [entry.key for entry in match(dictionary, read_pattern(pattern)).best(_BEST)]


def _subwords(dictionary: Dictionary, letters: str) -> list[str]:
    groups = subwords(dictionary, read_rack(letters)).by_length()
    return [entry.key for group in groups.values() for entry in group]


def _by_counter(words: list[str], letters: str) -> list[str]:
    rack = Counter(letters)
    return [word for word in words if len(word) <= len(letters) and Counter(word) <= rack]


def _race(text: str, ours: Callable[[str], object], baseline: Callable[[str], object], rounds: int) -> _Race:
    require_same(ours(text), baseline(text), text)
    times = in_turns(
        rounds, lambda: processor_time(lambda: ours(text), 20), lambda: processor_time(lambda: baseline(text))
    )
    return _Race(text, *times)


def _median_and_worst(work: str, races: list[_Race], goal: float | None) -> Iterator[Figure]:
    by_ratio = {race.baseline / race.ours: race for race in races}
    yield by_ratio[median_low(by_ratio)].figure(f"{work}, median", goal)
    yield by_ratio[min(by_ratio)].figure(f"{work}, worst", goal)
