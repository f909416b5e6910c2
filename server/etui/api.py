"""The searches for other programs: text in, text out."""

import os
import warnings
from collections.abc import Iterator, Sequence

from etui.words.index.bundled import BUNDLED, bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.letters import kept_letters
from etui.words.lists.loading import layers_for, load_layers
from etui.words.search import match as matching
from etui.words.search import subwords as subwording
from etui.words.search.anagrams.best import ranked_anagrams
from etui.words.search.anagrams.every import every_anagram
from etui.words.search.anagrams.query import read_query
from etui.words.search.pattern import read_pattern
from etui.words.search.rack import read_rack


def load(*lists: str | os.PathLike[str], keep_letters: str = "") -> Dictionary:
    """Word lists laid over one another, later scores winning; `"default"` is the bundled one.

    A line that cannot be read gives a warning, and a file that cannot an `EtuiError`.
    """
    dictionary, notes = load_layers(
        layers_for([os.fspath(source) for source in lists] or [BUNDLED], kept_letters(keep_letters))
    )
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return dictionary


def match(
    pattern: str, *, words: Dictionary | None = None, min_score: int = 1, by_score: bool = False
) -> list[str]:
    """The words that fit `pattern`, in dictionary order or best first."""
    words = bundled() if words is None else words
    found = matching.match(words, read_pattern(pattern, words.keep_letters), min_score=min_score)
    return [entry.spelling for entry in (found.best(len(found)) if by_score else found)]


def subwords(
    letters: str,
    *,
    words: Dictionary | None = None,
    min_score: int = 1,
    min_length: int = subwording.MIN_LENGTH,
    require: str = "",
    reuse: bool = False,
) -> dict[int, list[str]]:
    """The words that `letters` make, by length, shortest first. `?` is a blank."""
    words = bundled() if words is None else words
    rack = read_rack(letters, words.keep_letters)
    found = subwording.subwords(
        words, rack, min_length=min_length, min_score=min_score, require=require, reuse=reuse
    )
    return {length: [entry.spelling for entry in group] for length, group in found.by_length().items()}


def anagrams(
    phrase: str,
    *,
    words: Dictionary | None = None,
    min_score: int = 1,
    min_length: int = 1,
    max_words: int = 0,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    limit: int | None = 50,
) -> Iterator[tuple[str, ...]]:
    """The best `limit` anagrams of `phrase`; with `limit=None` all of them, lazily, by rising word count."""
    query = read_query(
        bundled() if words is None else words,
        phrase,
        max_words=max_words,
        min_length=min_length,
        min_score=min_score,
        include=[include] if isinstance(include, str) else include,
        exclude=[exclude] if isinstance(exclude, str) else exclude,
    )
    return every_anagram(query) if limit is None else iter(ranked_anagrams(query, limit)[0])
