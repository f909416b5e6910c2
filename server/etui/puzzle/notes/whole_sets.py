"""Sets of three to five theme entries that fit a symmetric grid."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, cycle, islice

from etui.grid.symmetry import by_length, fits_the_centre
from etui.words.ideas.idea import Idea

_MOST_SETS = 12
_OF_A_LENGTH = 20
_SHORTEST = 7
_THEME_SHARE = 0.27
"""Of the cells: 60 in a 15x15."""
_REUSE_COST = 7
_AWKWARD_COST = 4
"""For a length that leaves no room in its row for another entry, and so costs blocks."""


def whole_sets(ideas: Sequence[Idea], width: int, height: int) -> list[list[Idea]]:
    """`ideas` come best first. Each set is in its order down the grid, and plays on no word twice."""
    usable = [
        idea
        for idea in ideas
        if min(_SHORTEST, width) <= len(idea.entry.key) <= width and not idea.is_trivial
    ]
    groups, uses, sets = (
        by_length(usable, lambda idea: len(idea.entry.key)),
        Counter[Idea](),
        list[list[Idea]](),
    )
    # With one word to hide, all play on the same.
    needs_variety = len({idea.hooks[:1] for idea in usable}) > 2

    def worth(some: Sequence[Idea]) -> float:
        awkward = sum(0 < width - len(idea.entry.key) <= 3 for idea in some)
        return sum(idea.merit - _REUSE_COST * uses[idea] for idea in some) - _AWKWARD_COST * awkward

    def is_varied(some: Sequence[Idea]) -> bool:
        words = [
            word for idea in some for word in {*idea.hooks[: None if needs_variety else 0], idea.entry.key}
        ]
        return len(words) == len(set(words))

    def candidates(size: int) -> list[tuple[float, list[Idea]]]:
        """From the best two pairs and the best two centres of each length."""
        pairs, centres = [], [(0.0, list[Idea]())] * (1 - size % 2)
        for length, group in groups.items():
            best = sorted(group[:_OF_A_LENGTH], key=lambda one: -worth([one]))
            pairs += [(worth(pair), pair) for pair in islice(filter(is_varied, combinations(best, 2)), 2)]
            if size % 2 and fits_the_centre(length, width, height):
                centres += [(worth([one]), [one]) for one in best[:2]]
        return [
            (
                own + sum(value for value, _ in some),
                [*(pair[0] for _, pair in some), *centre, *(pair[1] for _, pair in some[::-1])],
            )
            for some in combinations(pairs, size // 2)
            for own, centre in centres
        ]

    for size in islice(cycle((4, 5, 3)), _MOST_SETS):
        ranked = (
            one
            for _, one in sorted(candidates(size), key=lambda pair: -pair[0])
            if sum(len(idea.entry.key) for idea in one) <= _THEME_SHARE * width * height
        )
        if found := next(
            (one for one in ranked if is_varied(one) and all({*one} != {*old} for old in sets)), None
        ):
            sets.append(found)
            uses.update(found)
    return sets
