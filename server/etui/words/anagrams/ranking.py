"""What makes an anagram natural. Each word has a cost, and the lowest total is best.

Scores rise with the logarithm of a word's frequency, so the sum is close to how unlikely the phrase is.
"""

from collections.abc import Callable

from etui.words.anagrams.query import Anagram, Query
from etui.words.entry import MAX_SCORE, Entry, Kind

WORD_COST = 20
"""Trades fewer words against more familiar ones."""
FAMILIAR_SCORE = 78
"""Above this a word is no more welcome, or `the` and `of` would be in everything."""
SCRAP_COSTS = {1: 4, 2: 8, 3: 3}
"""By length: short words soak up any leftovers, so they say little."""
NAME_COST = 6
COPIED_COST = 25
"""For a word that stands unshuffled in the phrase."""
COPIED_LENGTH = 4
"""A shorter word may stand there by chance, unless it is one of the phrase's words."""
LISTED_PHRASE_COST = 10
"""A phrase from the list ranks just after an equally familiar single word."""
_LETTER_WORTH = 8


def promise(cost: int, entry: Entry) -> int:
    """Lower for words worth trying first: familiar ones that use up many letters."""
    return cost - _LETTER_WORTH * len(entry.key)


def cost_function(query: Query) -> Callable[[Entry], int]:
    in_order = "".join(query.own_words)

    def cost(entry: Entry) -> int:
        key, score, kind, _ = entry
        total = WORD_COST + MAX_SCORE - min(score, FAMILIAR_SCORE) + SCRAP_COSTS.get(len(key), 0)
        if kind:
            total += NAME_COST if kind == Kind.NAME else LISTED_PHRASE_COST
        if key in in_order and (len(key) >= COPIED_LENGTH or key in query.own_words):
            total += COPIED_COST
        return total

    return cost


def is_the_phrase(query: Query, anagram: Anagram) -> bool:
    """Whether `anagram` is the phrase itself, or only its words in another order."""
    unshuffled = query.dictionary.key_of("".join(anagram)) == "".join(query.own_words)
    return unshuffled or query.identity(anagram) == tuple(sorted(query.own_words))
