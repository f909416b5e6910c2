"""Searches for theme entries."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.words.english.meanings import members_of
from etui.words.english.roots import is_slight_change
from etui.words.english.sounds import homophones
from etui.words.english.spelling import words_in
from etui.words.ideas.coinages import Change, coinages, real_words
from etui.words.ideas.hidden_words import hiding, spaced_as
from etui.words.ideas.idea import Idea, liveliness
from etui.words.index.bits import rows_of
from etui.words.index.bundled import bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE, FAMILIAR, MAX_LENGTH, Entry, Kind
from etui.words.index.shelf import Shelf, merit

_MOST_WORDS = 100
_SHORTEST_MEMBER = 3
_HIDDEN_LETTER_WORTH = 6
_LEFTOVER_COST = 10
_MOST_ORDERS = 7
"""Letters in a word that is hidden in any order."""


class Theme(StrEnum):
    ADD = "add"
    DROP = "drop"
    SWAP = "swap"
    SOUND = "sound"
    REVERSE = "reverse"
    SCRAMBLE = "scramble"
    HIDE = "hide"
    STARTS = "starts"
    ENDS = "ends"
    SPLIT = "split"

    @property
    def changes_letters(self) -> bool:
        return self in (Theme.ADD, Theme.DROP, Theme.SWAP)

    @property
    def changes_a_word(self) -> bool:
        """Then its words, if there are any, are what the new word may be."""
        return self in (Theme.SOUND, Theme.REVERSE, Theme.SCRAMBLE)


class ThemeQuery(NamedTuple):
    theme: Theme
    words: Sequence[str]
    coin: bool = False
    """For a change of letters: new phrases, and not pairs of entries."""
    are_categories: bool = False
    """Each word stands for its kinds."""
    backwards: bool = False
    unordered: bool = False
    """Both for a hidden word."""


def theme_ideas(dictionary: Dictionary, query: ThemeQuery, min_score: int, budget: Budget) -> list[Idea]:
    """In no order."""
    theme, keys = query.theme, _keys(dictionary, query)
    ideas: Iterable[Idea]
    if theme.changes_letters:
        old, new = {Theme.ADD: ["", *keys], Theme.DROP: [*keys, ""]}.get(theme, keys)
        if not query.coin:
            return list(set(_pairs(dictionary, old, new, min_score, budget)))
        # Editors want the change made wherever it could be.
        ideas = (
            idea._replace(merit=idea.merit - _LEFTOVER_COST)
            if old and old in idea.entry.key and old not in new
            else idea
            for idea in coinages(dictionary, partial(_changed, old, new), min_score, budget)
        )
    elif theme.changes_a_word:
        change = _word_change(dictionary, theme)
        ideas = coinages(
            dictionary,
            (lambda word: {*keys}.intersection(change(word))) if keys else change,
            min_score,
            budget,
        )
    elif theme is Theme.HIDE:
        ideas = _hidden(dictionary, query, keys, min_score, budget)
    elif theme is Theme.SPLIT:
        ideas = _split(dictionary, keys, min_score, budget)
    else:
        ideas = _edged(dictionary, keys, min_score, budget, at_start=theme is Theme.STARTS)
    return list(set(ideas))


def _keys(dictionary: Dictionary, query: ThemeQuery) -> list[str]:
    theme, keys = query.theme, list(map(dictionary.key_of, query.words))
    wanted = 2 if theme is Theme.SWAP else 1 if theme.changes_letters else len(keys)
    if (not keys and not theme.changes_a_word) or len(keys) != wanted or not all(keys):
        raise EtuiError(
            f"{theme} needs {'the old letters and the new' if theme is Theme.SWAP else 'some letters'}"
        )
    if len(keys) > _MOST_WORDS or max(map(len, keys), default=0) > MAX_LENGTH:
        raise EtuiError(f"a theme search takes at most {_MOST_WORDS} words of up to {MAX_LENGTH} letters")
    if query.unordered and not query.are_categories and max(map(len, keys), default=0) > _MOST_ORDERS:
        raise EtuiError(f"a word to hide in any order has at most {_MOST_ORDERS} letters")
    if not query.are_categories:
        return keys
    members: dict[str, None] = {}
    for word in query.words:
        entries = (bundled().look_up(key) for key in members_of(word) if len(key) >= _SHORTEST_MEMBER)
        clean = [one for one in entries if one and one.score >= CLEAN_SCORE and one.familiarity >= FAMILIAR]
        # Among birds, Martin will be a man; but planets are all names.
        plain = [one for one in clean if one.kind is not Kind.NAME]
        known = [one.key for one in (plain if 2 * len(plain) > len(clean) else clean)]
        if not known:
            raise EtuiError(f'no kinds of "{word}" are known: try a noun such as metal, bird or tree')
        members |= dict.fromkeys(known)
    return list(members)[:_MOST_WORDS]


def _changed(old: str, new: str, word: str) -> list[str]:
    return [
        word[:at] + new + word[at + len(old) :] for at in range(len(word) + 1) if word.startswith(old, at)
    ]


def _word_change(dictionary: Dictionary, theme: Theme) -> Change:
    if theme is Theme.SOUND:
        return lambda word: homophones().get(word, ())
    if theme is Theme.REVERSE:
        return lambda word: [word[::-1]]
    anagrams: dict[str, list[str]] = {}
    for key in real_words(dictionary):
        anagrams.setdefault("".join(sorted(key)), []).append(key)
    return lambda word: anagrams.get("".join(sorted(word)), ())


def _hidden(
    dictionary: Dictionary, query: ThemeQuery, keys: Sequence[str], min_score: int, budget: Budget
) -> Iterator[Idea]:
    for key in keys:
        sought = key[::-1] if query.backwards else key
        for entry, shown in hiding(dictionary, sought, min_score, budget, unordered=query.unordered):
            is_plain = sought == key and key.upper() in shown.replace(" ", "")
            worth = liveliness(entry) + _HIDDEN_LETTER_WORTH * len(key) if keys[1:] else merit(entry)
            hook = "".join(filter(str.isupper, shown))
            yield Idea(entry, shown if is_plain and not keys[1:] else f"{shown} ({key})", worth, (hook,))


def _split(dictionary: Dictionary, keys: Sequence[str], min_score: int, budget: Budget) -> Iterator[Idea]:
    """Phrases that start with the first letters of a word, and end with the rest."""
    for key, shelf in product(keys, dictionary.shelves.values()):
        for cut in range(1, len(key)) if shelf.length > len(key) + 1 else ():
            budget.spend(1)
            rows = shelf.starting_with(key[:cut]) & shelf.scoring(min_score)
            for entry in shelf.entries_in(
                rows and rows & shelf.holding_at(shelf.length - len(key) + cut, key[cut:])
            ):
                words = words_in(dictionary, entry)
                if words[1:] and key not in entry.key:
                    ends = (
                        key[:cut].upper() + entry.key[cut : shelf.length - len(key) + cut] + key[cut:].upper()
                    )
                    worth = liveliness(entry) + _HIDDEN_LETTER_WORTH * min(cut, len(key) - cut)
                    yield Idea(
                        entry,
                        spaced_as(words, ends) + f" ({key})" * bool(keys[1:]),
                        worth,
                        (key, words[0], words[-1]),
                    )


def _pairs(dictionary: Dictionary, old: str, new: str, min_score: int, budget: Budget) -> Iterator[Idea]:
    """Entries that become others when `old` is changed for `new` at one place."""
    # The side with more letters to show is the rarer, so it is the one to look for.
    sought, other = (new, old) if len(new) >= len(old) else (old, new)
    for length, shelf in dictionary.shelves.items() if old != new else ():
        partners = dictionary.shelves.get(length - len(sought) + len(other))
        if partners is None:
            continue
        row_of, text, pairs = _rows_by_key(partners, min_score).get, shelf.keys, set()
        for at in range(length - len(sought) + 1):
            rows = rows_of(shelf.holding_at(at, sought) & shelf.scoring(min_score))
            budget.spend(len(rows))
            resume = at + len(sought)
            changed = [
                text[(start := row * length) : start + at] + other + text[start + resume : start + length]
                for row in rows
            ]
            pairs |= {pair for pair in zip(rows, map(row_of, changed), strict=True) if pair[1] is not None}
        found, matched = (
            shelf.entries(row for row, _ in pairs),
            partners.entries(row or 0 for _, row in pairs),
        )
        for before, after in zip(*((matched, found) if sought is new else (found, matched)), strict=True):
            budget.spend(1)
            text_of, worth = f"{before.spelling} → {after.spelling}", min(merit(before), merit(after))
            yield Idea(after, text_of, worth, is_trivial=_is_trivial(before, after))


def _is_trivial(before: Entry, after: Entry) -> bool:
    """Whether the word that changes stays in its family."""
    pairs = zip(
        *(entry.spelling.lower().replace("-", " ").split() for entry in (before, after)), strict=False
    )
    old, new = next((pair for pair in pairs if pair[0] != pair[1]), (before.key, after.key))
    return is_slight_change(old, new)


@lru_cache(maxsize=2 * MAX_LENGTH)
def _rows_by_key(shelf: Shelf, min_score: int) -> dict[str, int]:
    return {shelf.key_at(row): row for row in rows_of(shelf.scoring(min_score))}


def _edged(
    dictionary: Dictionary, keys: Sequence[str], min_score: int, budget: Budget, *, at_start: bool
) -> Iterator[Idea]:
    for key in keys:
        for length, shelf in dictionary.shelves.items():
            rows = shelf.holding_at(0 if at_start else length - len(key), key) if length > len(key) else 0
            for entry in shelf.entries_in(rows & shelf.scoring(min_score)):
                budget.spend(1)
                words = words_in(dictionary, entry)
                if words[0 if at_start else -1] == key:
                    yield Idea(
                        entry,
                        entry.display or " ".join(words),
                        liveliness(entry) if keys[2:] else merit(entry),
                        (key,),
                    )
