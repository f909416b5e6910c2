"""How high well-known anagrams rank, and how near the editor's quick search comes to a thorough one.

A hash of the phrase puts each anagram in one of two halves. Tune on the first half only.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.bench import Bench
from benchmarks.figures import Figure, share
from etui.base.budget import Budget
from etui.ide.words.anagrams import QUICK_STEPS
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE
from etui.words.search.anagrams.best import THOROUGH_STEPS, best_anagrams, ranked_anagrams
from etui.words.search.anagrams.query import Anagram, Query, read_query

HALVES = ("tuning", "held-out")
LONG_PHRASES = [
    "To be or not to be, that is the question, whether it is",
    "It was the best of times, it was the worst of times, too",
    "The quick brown fox jumps over the lazy sheepdog",
    "A journey of a thousand miles begins with one step",
    "Four score and seven years ago our fathers brought",
    "All happy families are alike; each unhappy family",
]
_TABLE = Path(__file__).resolve().parents[1] / "known_anagrams.txt"
MENU = 6


class Known(NamedTuple):
    phrase: str
    answer: Anagram

    @property
    def half(self) -> str:
        return HALVES[hashlib.sha256(self.phrase.lower().encode()).digest()[0] % 2]


def known_anagrams() -> list[Known]:
    lines = [line for line in _TABLE.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return [Known(phrase, tuple(answer.split())) for phrase, answer in (line.split(" = ") for line in lines)]


def placed(dictionary: Dictionary, known: Known, limit: int) -> Anagram | None:
    """The answer's words as `etui anagram --limit` prints them, if it does."""
    query = read_query(dictionary, known.phrase)
    wanted = query.identity(known.answer)
    return next(
        (found for found in ranked_anagrams(query, limit)[0] if query.identity(found) == wanted), None
    )


def run(bench: Bench) -> Iterator[Figure]:
    dictionary = bench.dictionary
    for half in HALVES:
        table, in_order = [known for known in known_anagrams() if known.half == half], []
        for words, sizes, limit, goal in (("one or two", (1, 2), 10, 0.95), ("three", (3,), 100, 0.75)):
            found = {known: placed(dictionary, known, limit) for known in table if len(known.answer) in sizes}
            work = f"{half} half: answers of {words} words in the first {limit}"
            yield share(work, sum(map(bool, found.values())), len(found), goal)
            in_order += [
                dictionary.key_of("".join(anagram)) == dictionary.key_of("".join(known.answer))
                for known, anagram in found.items()
                if anagram and anagram[1:]
            ]
        yield share(
            f"{half} half: of those with several words, in their known order",
            sum(in_order),
            len(in_order),
            0.8,
        )
    yield from _quick_against_thorough(dictionary)


def long_queries(dictionary: Dictionary) -> list[Query]:
    return [read_query(dictionary, dictionary.key_of(phrase)[:40]) for phrase in LONG_PHRASES]


def _quick_against_thorough(dictionary: Dictionary) -> Iterator[Figure]:
    queries = long_queries(dictionary)
    quick, thorough = (
        [anagram for query in queries for anagram in best_anagrams(query, MENU, Budget(steps)).anagrams]
        for steps in (QUICK_STEPS, THOROUGH_STEPS)
    )

    def scores(anagram: Anagram) -> list[int]:
        return [entry.score for entry in map(dictionary.look_up, anagram) if entry]

    yield share("40 letters, quick search: places of the menu filled", len(quick), MENU * len(queries), 1)
    if quick and thorough:
        clean = sum(min(scores(anagram)) >= CLEAN_SCORE for anagram in quick)
        yield share(f"40 letters, quick search: every word scores {CLEAN_SCORE} or more", clean, len(quick))
        for work, measure in (
            ("words in an answer", len),
            ("score of a word", lambda words: mean(scores(words))),
        ):
            means = (f"{mean(map(measure, anagrams)):.1f}" for anagrams in (quick, thorough))
            yield Figure(f"40 letters, quick against thorough: mean {work}", next(means), next(means))
