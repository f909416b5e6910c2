"""How much room a word leaves its crossings: the sum of the logarithms of their domain sizes."""

from functools import lru_cache
from math import log
from operator import getitem

from etui.fill.engine.network import Network, SlotId, State
from etui.fill.engine.word_tables import WordId, codes_in

UNIT = 100
"""Room is a whole number, this many to a factor of e, so that every machine ranks alike."""


@lru_cache(maxsize=1 << 16)
def scaled_log(count: int) -> int:
    return round(UNIT * log(count)) if count else -100 * UNIT


def rooms(network: Network, state: State, slot: SlotId, rows: list[WordId]) -> list[int]:
    table = network.tables[slot]
    length, coded = table.length, table.coded
    words = [coded[row * length : row * length + length] for row in rows]
    indifferent = [0] * len(table.having[0])
    by_place = [indifferent] * length
    for cell, place, _, other, other_place, _ in network.crossings[slot]:
        mask = state.masks[cell]
        if mask & (mask - 1):
            domain, having = state.domains[other], network.tables[other].having[other_place]
            by_place[place] = by_letter = indifferent[:]
            codes = codes_in(mask)
            for code in {word[place] for word in words} if len(words) < len(codes) else codes:
                by_letter[code] = scaled_log((domain & having[code]).bit_count())
            network.steps += 3 * min(len(words), len(codes))
    network.steps += 3 * len(words)
    return [sum(map(getitem, by_place, word)) for word in words]
