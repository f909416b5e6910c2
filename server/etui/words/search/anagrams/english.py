"""What makes an anagram read as English: familiar words, apt for the phrase, in an order that English has.

Costs are in tenths of a power of ten of unlikeliness. The weights were fitted to one half of the anagrams in
the ranking benchmark, but for those of glue and of copied words, which are a writer's taste.
"""

from collections.abc import Callable
from itertools import pairwise

from etui.words.english.little_words import LITTLE_WORD_MEANINGS
from etui.words.english.phrasing import EDGE, nearness, phrasing
from etui.words.index.entry import CLEAN_SCORE, Entry, Kind
from etui.words.search.anagrams.query import Anagram, Query

WORD_COST = 33
"""Trades fewer words against more familiar ones."""
LITTLE_WORD_WORTH = 7
"""For `the`, `to` and their like, which make a phrase of other words."""
RARITY_WEIGHT = 0.9
COMMONEST = 90
GLUE_COST = 4
"""For each ten points of score below clean."""
NAME_COST = 20
LISTED_PHRASE_COST = 30
COPIED_COST = 10
"""For a word that stands unshuffled in the phrase."""
COPIED_LENGTH = 4
"""A shorter word may stand there by chance."""
APTNESS_WORTH = 70
"""For a word as near in meaning to one of the phrase's as can be."""
CHANCE_NEARNESS = 0.05
MOST_NEARNESS = 0.4
"""Words that are nearer still are mostly forms of one another."""
ORDER_WEIGHT = 0.8
_WRONG_ARTICLE_COST = 25
_MOST_TOPICS = 6
_MOST_ORDERED_EXACTLY = 5


def english_cost(query: Query) -> Callable[[Entry], int]:
    model, in_order = phrasing(), "".join(query.own_words)
    topical = sorted({*query.own_words} - LITTLE_WORD_MEANINGS.keys(), key=lambda key: (-len(key), key))
    topics = [meaning for key in topical[:_MOST_TOPICS] if (meaning := model.meaning(model.word(key)))]

    def cost(entry: Entry) -> int:
        key, score, kind, _, familiarity = entry
        total = WORD_COST + RARITY_WEIGHT * (COMMONEST - familiarity)
        if score < CLEAN_SCORE:
            total += GLUE_COST * (CLEAN_SCORE - score) / 10
        if kind:
            total += NAME_COST if kind == Kind.NAME else LISTED_PHRASE_COST
        if key in LITTLE_WORD_MEANINGS:
            total -= LITTLE_WORD_WORTH
        elif len(key) >= COPIED_LENGTH and key in in_order:
            total += COPIED_COST
        elif topics and (meaning := model.meaning(model.word(key))):
            near = max([nearness(meaning, topic) for topic in topics])
            total -= APTNESS_WORTH * (min(max(near, CHANCE_NEARNESS), MOST_NEARNESS) - CHANCE_NEARNESS)
        return round(total)

    return cost


def in_best_order(query: Query, anagram: Anagram) -> tuple[float, Anagram]:
    """And what that order costs: less than nothing, if English likes it. Included words stay in front."""
    model, free = phrasing(), anagram[len(query.included) :]
    keys = list(map(query.dictionary.key_of, free))
    words = [model.word(key, is_name=word[0].isupper()) for key, word in zip(keys, free, strict=True)]
    affinities = [[model.affinity(first, second) for second in [*words, EDGE]] for first in [*words, EDGE]]
    for article, row in zip(keys, affinities, strict=False):
        for place, key in enumerate(keys) if article in ("a", "an") else ():
            # H and U go either way: `an hour`, `a union`.
            if key[0] not in "hu" and (key[0] in "aeio") != (article == "an"):
                row[place] -= _WRONG_ARTICLE_COST
    affinity, order = best_order(affinities)
    return -ORDER_WEIGHT * affinity, (*query.included, *(free[place] for place in order))


def best_order(affinities: list[list[int]]) -> tuple[int, list[int]]:
    """The greatest sum along a tour from the last row and back, and its order. For many, a good sum."""
    edge = len(affinities) - 1
    if edge > _MOST_ORDERED_EXACTLY:
        tour = _by_insertion(affinities)
        return sum(affinities[first][second] for first, second in pairwise(tour)), tour[1:-1]
    # The best way to start with each set of words, for each last one.
    ways: dict[tuple[int, int], tuple[int, list[int]]] = {(0, edge): (0, [])}
    for _ in range(edge):
        longer: dict[tuple[int, int], tuple[int, list[int]]] = {}
        for (used, last), (total, order) in ways.items():
            for place in range(edge):
                if not used >> place & 1:
                    state, more = (used | 1 << place, place), total + affinities[last][place]
                    if state not in longer or more > longer[state][0]:
                        longer[state] = more, [*order, place]
        ways = longer
    finished = ((total + affinities[last][edge], order) for (_, last), (total, order) in ways.items())
    return max(finished, key=lambda way: way[0])


def _by_insertion(affinities: list[list[int]]) -> list[int]:
    """Each word goes where it gains most; then each is taken out and placed once more."""
    edge = len(affinities) - 1
    tour = [edge, edge]
    for word in [*range(edge)] * 2:
        tour = [other for other in tour if other != word]
        gains = [affinities[a][word] + affinities[word][b] - affinities[a][b] for a, b in pairwise(tour)]
        tour.insert(gains.index(max(gains)) + 1, word)
    return tour
