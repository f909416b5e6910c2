"""A symmetric pattern of bars, by simulated annealing, and the theme's places in it.

Each row and column is a tuple of run lengths, where a run of 1 is a cell that only the other direction has.
A move cuts one line anew, and its image with it.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import log
from random import Random

from etui.fill.layout.design import Design
from etui.fill.layout.placement import pick
from etui.grid.cells import Bar, Cell, Square
from etui.grid.grid import Grid
from etui.grid.symmetry import Symmetry
from etui.grid.unchecked import most_unchecked
from etui.puzzle.answers import agrees

Line = tuple[int, ...]

_MOVES_PER_CELL = 110
_TEMPERATURES = 2.2, 0.25
_FAULT_COST = 5
_CHECKED_COST = 1.0
"""For each unchecked cell that an entry could have, and has not: such cells make the fill easy."""
_WORD_COST = 0.7
_LONGEST_USUAL = 12
_SMALL = 8


def barred_pattern(design: Design, random: Random) -> Grid | None:
    """With the theme in place. None if this try ended with a fault."""
    width, height = design.width, design.height
    shortest = min([4 if min(width, height) > _SMALL else 3, *map(len, design.theme)])
    lines: list[Line] = [(size,) for size in [width] * height + [height] * width]
    images = [_image(design, at) for at in range(len(lines))]
    cost, faults = _cost(design, lines)
    moves, (warmest, coldest) = _MOVES_PER_CELL * width * height, _TEMPERATURES
    for move in range(moves):
        at = int(random.random() * len(lines))
        (image, step), line = images[at], _recut(lines[at], shortest, random)
        if image == at and line != line[::step]:
            line = _mirrored(line)
        if line == lines[at] or any(1 < run < shortest for run in line):
            continue
        tried = lines[:]
        tried[at], tried[image] = line, line[::step]
        new, temperature = _cost(design, tried), warmest + (coldest - warmest) * move / moves
        if new[0] - cost <= round(-temperature * log(1 - random.random()), 3):
            lines, (cost, faults) = tried, new
    grid = Grid(((Cell(),) * width,) * height).with_bars(_bars(lines, height))
    return None if faults or grid.parts(list(grid.cells))[1:] else _with_theme(grid, design, random)


def _image(design: Design, at: int) -> tuple[int, int]:
    """The line that faces this one, and -1 if it runs the other way."""
    is_row, height = at < design.height, design.height
    opposite = height - 1 - at if is_row else 2 * height + design.width - 1 - at
    if design.symmetry is Symmetry.MIRROR:
        return (at, -1) if is_row else (opposite, 1)
    return (opposite, -1) if design.symmetry is Symmetry.ROTATIONAL else (at, 1)


def _recut(line: Line, shortest: int, random: Random) -> Line:
    """Up to three neighbouring runs, cut at random."""
    first = int(random.random() * len(line))
    last = first + pick(random, (1, 2, 2, 3, len(line)))
    left, runs = sum(line[first:last]), list[int]()
    while left:
        runs.append(
            1 if left < shortest or random.random() < 0.3 else pick(random, range(shortest, left + 1))
        )
        left -= runs[-1]
    return (*line[:first], *runs[:: pick(random, (1, -1))], *line[last:])


def _mirrored(line: Line) -> Line:
    half = [run for run, end in zip(line, accumulate(line), strict=True) if 2 * end <= sum(line)]
    return tuple(filter(None, (*half, sum(line) - 2 * sum(half), *half[::-1])))


@lru_cache(maxsize=1 << 14)
def _singles(line: Line) -> tuple[int, ...]:
    return tuple(end - 1 for run, end in zip(line, accumulate(line), strict=True) if run == 1)


@lru_cache(maxsize=1 << 16)
def _line_cost(line: Line, unchecked: int) -> tuple[float, int, int]:
    """Its cost, faults and entries. `unchecked` has a bit for each cell that no entry crosses."""
    cost, faults, words = 0.0, 0, 0
    for run in line:
        own, unchecked = unchecked & ((1 << run) - 1), unchecked >> run
        if run == 1:
            faults += own
            continue
        spare = most_unchecked(run) - own.bit_count()
        faults += max(-spare, 0) + (own & own >> 1).bit_count()
        cost += _CHECKED_COST * (max(spare, 0) + (not own) + max(run - _LONGEST_USUAL, 0))
        words += 1
    return cost, faults, words


def _cost(design: Design, lines: Sequence[Line]) -> tuple[float, int]:
    height, unchecked = design.height, [0] * len(lines)
    for at, line in enumerate(lines):
        offset, bit = (height, 1 << at) if at < height else (0, 1 << at - height)
        for place in _singles(line):
            unchecked[offset + place] |= bit
    cost, faults, words = map(sum, zip(*map(_line_cost, lines, unchecked), strict=True))
    if design.theme:
        faults += (Counter(map(len, design.theme)) - Counter(run for line in lines for run in line)).total()
    faults += max(words - design.most_words, 0)
    return cost + _FAULT_COST * faults + _WORD_COST * max(design.most_words - words, 0), faults


def _bars(lines: Sequence[Line], height: int) -> list[Bar]:
    return [
        (Square(at, end - 1), Square(at, end))
        if at < height
        else (Square(end - 1, at - height), Square(end, at - height))
        for at, line in enumerate(lines)
        for end in accumulate(line[:-1])
    ]


def _with_theme(grid: Grid, design: Design, random: Random) -> Grid | None:
    """Across where it can be, and each facing the one before it."""
    pins, facing = dict(design.pins), set[Square]()
    for key in sorted(design.theme, key=len, reverse=True):
        slots = [
            slot
            for slot in grid.slots
            if not grid.entry(slot)
            and agrees(key, grid.pattern(slot))
            and pins.get(key) in (None, "down" if slot.is_down else "across")
        ]
        if not slots:
            return None
        slot = min(slots, key=lambda one: ({*one.squares} != facing, one.is_down, random.random()))
        facing = {grid.partner(square, design.symmetry) for square in slot.squares}
        grid = grid.with_letters(dict(zip(slot.squares, key, strict=True)))
    return grid
