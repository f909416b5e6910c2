import re
from itertools import islice

import pytest

from etui.fill.engine.network import open_slots
from etui.fill.engine.rules import Rules
from etui.fill.suggestions import Suggestions
from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text
from ..words.small_lists import listing
from .brute_force import fills, random_case


def offered(rows, words, slot=0):
    grid = parse(puzzle_text(rows)).grid
    return [
        found.key
        for found in Suggestions(grid, listing(*words.split()), Rules()).candidates(
            grid.slots[slot], 9, 10**6
        )
    ]


@pytest.mark.parametrize("seed", range(80))
def test_every_word_of_a_fill_is_offered_and_every_offer_leaves_its_crossings_a_word(seed):
    grid, words, dictionary = random_case(seed)
    suggestions, finished = Suggestions(grid, dictionary, Rules()), list(islice(fills(grid, words), 30))
    for slot in open_slots(grid):
        candidates = suggestions.candidates(slot, 1000, 10**9)
        assert {fill.entry(slot) for fill in finished} <= {found.key for found in candidates}
        for found in candidates:
            after = grid.with_letters(found.letters)
            assert after.entry(slot) == found.key not in map(grid.entry, grid.slots)
            for crossing in (one for square in found.letters for one in grid.slots_at(square)):
                assert any(re.fullmatch(after.pattern(crossing), word) for word in words)
        for square in slot.squares:
            if not grid[square].letters:
                assert {fill[square].letters for fill in finished} <= set(suggestions.letters_at(square))


def test_a_word_that_dooms_a_far_corner_is_not_offered():
    assert offered("... ##. ##. ##.", "cab cat bxxq txxz") == ["cab", "cat"]
    assert offered("...## ##.## ##.## ##...", "cab cat bxxq txxz zoo") == ["cat"]
    assert offered("C..## ##.## ##.## ##..O", "cab bxxq txxz zoo") == []


def test_a_corner_that_is_dead_anyway_does_not_silence_the_rest():
    assert offered("C..#QQ. ####### ###....", "cat cot;70") == ["cot", "cat"]
