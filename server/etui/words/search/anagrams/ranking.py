"""What makes an anagram natural. Each word has a cost, and the lowest total is best.

The costs here are for a list that has only scores, in any language. `english` knows more.
"""

from collections.abc import Callable, Iterable

from etui.words.index.entry import Entry, Kind
from etui.words.search.anagrams.query import Anagram, Query

WORD_COST = 30
"""Trades fewer words against more familiar ones."""
FAMILIAR_SCORE = 78
"""Above this a word is no more welcome."""
SHORT_LENGTH = 4
SHORT_RARITY_WEIGHT = 3
"""Short words soak up any leftovers, so a rare one is more likely padding than wit."""
SCRAP_COSTS = {1: 10, 2: 10, 3: 3}
"""By length."""
LINK_SCORE = 83
LINK_COST = 22
"""For a short word as common as `the`, `to` or `is`, which makes a phrase of other words."""
SCRAP_LENGTH = 2
FURTHER_SCRAP_COST = 30
"""For each word this short after the first: one joins a phrase, but several are only leftovers."""
NAME_COST = 10
OWN_WORD_COST = 30
"""For one of the phrase's words."""
COPIED_COST = 8
"""For another word that stands unshuffled in the phrase."""
COPIED_LENGTH = 4
"""A shorter word may stand there by chance."""
LISTED_PHRASE_COST = 10
"""A phrase from the list ranks just after an equally familiar single word."""
_LETTER_WORTH = 6


def promise(cost: int, entry: Entry) -> int:
    """Lower for words worth trying first: familiar ones that use up many letters."""
    return cost - _LETTER_WORTH * len(entry.key)


def cost_function(query: Query) -> Callable[[Entry], int]:
    if query.dictionary.has_familiarities:
        from etui.words.search.anagrams.english import english_cost  # Only a ranking needs its model.

        return english_cost(query)
    in_order = "".join(query.own_words)

    def cost(entry: Entry) -> int:
        key, score, kind, *_ = entry
        rarity = FAMILIAR_SCORE - score if score < FAMILIAR_SCORE else 0
        if len(key) > SHORT_LENGTH:
            total = WORD_COST + rarity
        elif score >= LINK_SCORE:
            total = LINK_COST
        else:
            total = WORD_COST + SHORT_RARITY_WEIGHT * rarity + SCRAP_COSTS.get(len(key), 0)
        if kind:
            total += NAME_COST if kind == Kind.NAME else LISTED_PHRASE_COST
        if key in query.own_words:
            total += OWN_WORD_COST
        elif len(key) >= COPIED_LENGTH and key in in_order:
            total += COPIED_COST
        return total

    return cost


def scraps_cost(entries: Iterable[Entry]) -> int:
    """On top of the words' own costs, which so remain a floor for the search to prune by."""
    return FURTHER_SCRAP_COST * max(sum(len(entry.key) <= SCRAP_LENGTH for entry in entries) - 1, 0)


def is_the_phrase(query: Query, anagram: Anagram) -> bool:
    """Whether `anagram` is the phrase itself, or only its words in another order."""
    unshuffled = query.dictionary.key_of("".join(anagram)) == "".join(query.own_words)
    return unshuffled or query.identity(anagram) == tuple(sorted(query.own_words))


def is_only_cut_up(query: Query, anagram: Anagram) -> bool:
    """Whether `anagram` is the phrase's own pieces in some order, as `book note` is."""

    def spell(rest: str, pieces: tuple[str, ...]) -> bool:
        starts = {piece: at for at, piece in enumerate(pieces) if rest.startswith(piece)}
        return not rest or any(
            spell(rest[len(piece) :], pieces[:at] + pieces[at + 1 :]) for piece, at in starts.items()
        )

    return spell("".join(query.own_words), query.identity(anagram))


def own_parts(query: Query) -> frozenset[str]:
    """The keys that stand unshuffled in the phrase, and not by chance."""
    whole = "".join(query.own_words)
    ends = range(len(whole) + 1)
    return frozenset(whole[start:end] for start in ends for end in ends[start + COPIED_LENGTH :])
