"""Small grids and lists, and a filler too plain to be wrong."""

import re
from random import Random

from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text
from ..words.small_lists import listing


def random_case(seed):
    # Letters that make no English endings, so that no two words share a stem.
    random, alphabet = Random(seed), "xyz" if seed % 2 else "xyzw"
    width, height = random.choice([(3, 3), (4, 3), (4, 4)])
    cells = random.choices([".", "#", "X", "1"], [16, 3, 1, 0.4], k=width * height)
    rows = " ".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))
    size = random.randint(10, 60)
    words = sorted(
        {"".join(random.choices(alphabet, k=random.choice([2, 3, 3, 4, 4, 5]))) for _ in range(size)}
    )
    return parse(puzzle_text(rows, metadata="Rebus: 1=XY")).grid, words, listing(*words)


def fills(grid, words):
    """Every way to finish the grid without repeating an entry."""
    slots = [slot for slot in grid.slots if grid.entry(slot) is None]

    def extend(grid, slots, used):
        if not slots:
            yield grid
            return
        options = {
            slot: [w for w in words if w not in used and re.fullmatch(grid.pattern(slot), w)]
            for slot in slots
        }
        slot = min(slots, key=lambda slot: len(options[slot]))
        for word in options[slot]:
            letters, place = {}, 0
            for square in slot.squares:
                letters[square] = grid[square].letters or word[place]
                place += len(letters[square])
            yield from extend(
                grid.with_letters(letters), [one for one in slots if one != slot], used | {word}
            )

    return extend(grid, slots, set(map(grid.entry, grid.slots)))
