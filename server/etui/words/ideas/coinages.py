"""New phrases from familiar ones, by a change to one word: BED AND BREAKFAST gives BRED AND BREAKFAST."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from heapq import nlargest
from operator import itemgetter

from etui.base.budget import Budget
from etui.words.english.little_words import LITTLE_WORD_MEANINGS
from etui.words.english.phrasing import EDGE, nearness_of, phrasing
from etui.words.english.roots import is_slight_change
from etui.words.ideas.idea import Idea, liveliness
from etui.words.ideas.phrases import Phrase, phrases_by_word
from etui.words.index.bits import Column
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE, Entry, Kind

Change = Callable[[str], Iterable[str]]
"""What a word may become. Most of it will be no word."""

_KNOWN = 50
_MOST_BASES = 12
"""Of the phrases with one word, the liveliest so many are tried."""
_MOST_WEIGHED = 4000
_SHORTEST = 3
_DISTANCE_WORTH = 25
_SENSE_WORTH = 45
"""For a new word that has to do with the rest of the phrase: there is then something to clue."""
_GRAMMAR_WORTH = 0.9
_SAME_CLASS_WORTH = 8
_LITTLE_WORD_COST = 16
_NAME_COST = 5
_LISTED_COST = 8
_PLAIN_WORD = 64
"""The familiarity past which a new word gains nothing: the commonest have the least colour."""


def coinages(dictionary: Dictionary, change: Change, min_score: int, budget: Budget) -> Iterator[Idea]:
    known, found = real_words(dictionary), list[tuple[float, Phrase, str, Entry]]()
    for old, phrases in phrases_by_word(dictionary, min_score).items():
        budget.spend(1)
        news = [known[key] for key in sorted(known.keys() & change(old)) if key != old]
        bases = (
            nlargest(_MOST_BASES, ((liveliness(one[0]), one) for one in phrases), key=itemgetter(0))
            if news
            else []
        )
        for new in news:
            # One spelling of a name for another changes nothing.
            worth = _word_worth(old, new) - _LITTLE_WORD_COST * (
                new.kind is known.get(old, new).kind is Kind.NAME
            )
            found += [(lively + worth, base, old, new) for lively, base in bases]
    is_trivial = cache(is_slight_change)
    for worth, (base, words), old, new in sorted(found, key=itemgetter(0), reverse=True)[:_MOST_WEIGHED]:
        budget.spend(1)
        if new.key not in words and not is_trivial(old, new.key):
            at = words.index(old)
            coined = [*words[:at], new.key, *words[at + 1 :]]
            spelling, listed = " ".join(coined), dictionary.look_up("".join(coined))
            if listed is None or listed.score >= CLEAN_SCORE // 2:
                worth += _fit(words, at, new.key) - _LISTED_COST * bool(listed)
                entry = Entry("".join(coined), base.score, Kind.PHRASE, spelling)
                yield Idea(
                    entry,
                    f"{base.display or ' '.join(words)} → {spelling.upper()}",
                    worth,
                    (old, new.key, base.key),
                )


@lru_cache(maxsize=1)
def real_words(dictionary: Dictionary) -> dict[str, Entry]:
    """The clean words and names that solvers know."""
    entries = []
    for shelf in dictionary.shelves.values():
        known = Column.of_bytes(shelf.familiarities).at_least(_KNOWN * shelf.has_familiarities)
        entries += shelf.entries_in(
            known & shelf.scoring(CLEAN_SCORE) & shelf.of_kinds((Kind.WORD, Kind.NAME))
        )
    return {entry.key: entry for entry in entries}


def _word_worth(old: str, new: Entry) -> float:
    model = phrasing()
    little = sum(word in LITTLE_WORD_MEANINGS or len(word) < _SHORTEST for word in (old, new.key))
    return (
        min(new.familiarity, _PLAIN_WORD)
        - _DISTANCE_WORTH * max(nearness_of(old, new.key) or 0, 0)
        + _SAME_CLASS_WORTH * (model.word(old).word_class == model.word(new.key).word_class)
        - _LITTLE_WORD_COST * little
        - _NAME_COST * (new.kind is Kind.NAME)
    )


def _fit(words: list[str], at: int, new: str) -> float:
    """Whether it still reads as English, and makes some sense."""
    model, rest = phrasing(), words[:at] + words[at + 1 :]
    before, after = (
        model.word(words[place]) if 0 <= place < len(words) else EDGE for place in (at - 1, at + 1)
    )
    grammar = sum(
        min(model.affinity(*pair), 3) for pair in ((before, model.word(new)), (model.word(new), after))
    )
    senses = [nearness_of(new, word) or 0 for word in rest if word not in LITTLE_WORD_MEANINGS]
    return _GRAMMAR_WORTH * grammar + _SENSE_WORTH * max(senses, default=-0.2)
