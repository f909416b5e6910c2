"""Makes American block patterns: rotationally symmetric, in one piece, with no slot under three cells.

Blocks are added where they most shorten the hardest slots, each with whatever others it forces, until the
grid has its share. Patterns are then tried with a short fill, and one that fills is preferred.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import mul
from random import Random
from typing import NamedTuple

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.fill.engine.job import Job, Verdict, attempt
from etui.fill.engine.rules import Rules
from etui.grid.cells import BLOCK, Cell
from etui.grid.grid import Grid
from etui.grid.symmetry import by_length, fits_the_centre
from etui.words.index.dictionary import Dictionary

SHORTEST_SLOT = 3

_BLOCK_SHARES = (0.145, 0.165)
_SMALL_SIDE = 2 * SHORTEST_SLOT
"""No block can split a row this short, so such a grid only has its corners cut."""
_CELLS_COMPARED = 15_000
"""Places tried for each block, times the grid's cells: about 60 places at 15x15."""
_LENGTH_WEIGHT = 50
_BLOCK_COST = 1.3
"""The power of a move's number of blocks that its gain is divided by: higher makes fewer fingers."""
_FILL_STEPS = 150_000
_PATTERN_STEPS = 120_000
"""What making a pattern costs, for the budget."""
_STEPS = 5_000_000

_Rows = tuple[str, ...]
"""`#` a block, `.` free, `-` kept open for a theme entry's partner, or a letter."""


class BlockPattern(NamedTuple):
    grid: Grid
    fills: bool
    """Whether a fill was found. If not, one may still exist."""


def block_pattern(width: int, height: int, dictionary: Dictionary, rules: Rules, seed: int) -> BlockPattern:
    """Round the entries of `rules.theme`."""
    if min(width, height) < SHORTEST_SLOT:
        raise EtuiError(f"a block pattern needs at least {SHORTEST_SLOT} rows and columns")
    random, steps_left = Random(seed), _STEPS
    valid: list[tuple[bool, int, int, Grid]] = []
    while steps_left > 0:
        steps_left -= _PATTERN_STEPS * max(width * height // 225, 1)
        rows = _closed(_with_theme(width, height, rules.theme, random))
        grid = _as_grid(_with_blocks(rows, random)) if rows else None
        if grid and _is_valid(grid):
            budget = Budget(_FILL_STEPS)
            verdict = attempt(dictionary, Job(grid, rules, seed=seed), 0, budget).verdict
            if verdict is Verdict.FILLED:
                return BlockPattern(grid, fills=True)
            steps_left -= budget.used
            valid.append((verdict is Verdict.IMPOSSIBLE, -len(grid.slots), len(valid), grid))
    if not valid:
        raise EtuiError("no block pattern was found for that size and theme: try fewer or shorter entries")
    return BlockPattern(min(valid)[-1], fills=False)


def most_words(width: int, height: int) -> int:
    """The usual 78 for 15x15 and 140 for 21x21, and the curve through them."""
    return max(round(78 * float((width * height / 225) ** 0.87)), width + height)


def _with_theme(width: int, height: int, theme: Sequence[str], random: Random) -> _Rows:
    """Equal lengths face each other, and an odd one out may take the centre row."""
    for key in theme:
        if not SHORTEST_SLOT <= len(key) <= width or not key.isalpha():
            raise EtuiError(
                f"a theme entry has from {SHORTEST_SLOT} to {width} letters, and no digits: {key.upper()}"
            )
    groups = by_length(sorted(theme, key=lambda _: random.random()), len).values()
    pairs = [
        sorted(pair, key=theme.index) for keys in groups for pair in zip(keys[::2], keys[1::2], strict=False)
    ]
    singles = [keys[-1] for keys in groups if len(keys) % 2]
    rows = ["." * width] * height
    centre = next((key for key in singles if fits_the_centre(len(key), width, height)), None)
    if centre:
        singles.remove(centre)
        rows[height // 2] = (centre if len(centre) == width else f"#{centre}#").center(width, ".")
    pairs += [[key, "-" * len(key)] for key in singles]
    for (upper, lower), row in zip(pairs, _theme_rows(height, len(pairs), bool(centre), random), strict=True):
        rest = ("#" + "." * width)[: width - len(upper)]
        at_left = random.random() < 0.5
        rows[row] = upper + rest if at_left else rest[::-1] + upper
        rows[-1 - row] = rest[::-1] + lower if at_left else lower + rest
    return tuple(rows)


def _theme_rows(height: int, count: int, has_centre: bool, random: Random) -> list[int]:
    """In the upper half, with a row between any two."""
    last = height // 2 - (2 if has_centre or height % 2 == 0 else 1)
    first = 2 if last - 2 >= 2 * (count - 1) else 0
    slack = last - first - 2 * (count - 1)
    if count and slack < 0:
        raise EtuiError(
            "there are too many theme entries for that size; entries of equal length need less room"
        )
    shifts = sorted(int(random.random() * (min(slack, at + 1) + 1)) for at in range(count))
    return [first + 2 * at + shift for at, shift in enumerate(shifts)]


def _with_blocks(rows: _Rows, random: Random) -> _Rows:
    width, height = len(rows[0]), len(rows)
    low, high = (0, 0.2) if max(width, height) <= _SMALL_SIDE else _BLOCK_SHARES
    wanted = width * height * (low + (high - low) * random.random())
    while (blocks := _count(rows)) + 1 < wanted:
        hardness, best = _hardness(rows), None
        for moved in _moves(rows, random):
            added = _count(moved) - blocks
            fits = blocks + added <= width * height * high + 2 and _words(moved) <= most_words(width, height)
            merit = (hardness - _hardness(moved)) / added**_BLOCK_COST
            if fits and (best is None or merit > best[0]):
                best = merit, moved
        if best is None:
            break
        rows = best[1]
    return rows


def _moves(rows: _Rows, random: Random) -> Iterator[_Rows]:
    area = len(rows) * len(rows[0])
    for _ in range(min(_CELLS_COMPARED // area, 2 * area)):
        row, column = int(random.random() * len(rows)), int(random.random() * len(rows[0]))
        cells = [list(line) for line in rows]
        if cells[row][column] == cells[-1 - row][-1 - column] == ".":
            cells[row][column] = cells[-1 - row][-1 - column] = "#"
            if moved := _closed(tuple(map("".join, cells))):
                yield moved


def _closed(rows: _Rows) -> _Rows | None:
    """With blocks over every run that is too short; None if one would cover the theme."""
    while True:
        columns = [_line_closed(column) for column in _turned([_line_closed(row) for row in rows])]
        closed = _turned(columns)
        if closed == rows:
            return None if "!" in "".join(rows) else rows
        rows = closed


@lru_cache(maxsize=1 << 14)
def _line_closed(line: str) -> str:
    """A `!` marks where the theme is in the way."""
    runs = (
        run if len(run) >= SHORTEST_SLOT else "".join("#" if one == "." else "!" for one in run)
        for run in line.split("#")
    )
    return "#".join(runs)


@lru_cache(maxsize=1 << 14)
def _line_hardness(line: str) -> int:
    """Long slots are hard, and harder where they cross the theme."""
    return sum(len(run) ** 2 * (1 + sum(map(str.isalpha, run))) for run in line.split("#") if "." in run)


@lru_cache(maxsize=1 << 14)
def _squared_lengths(line: str) -> list[int]:
    """For each cell, of the run that it is in."""
    return [square for run in line.split("#") for square in (*[len(run) ** 2] * len(run), 0)][:-1]


def _hardness(rows: _Rows) -> int:
    """Long slots are hardest where they cross one another, as in an open corner."""
    columns = _turned(rows)
    downs = zip(*map(_squared_lengths, columns), strict=True)
    openness = sum(sum(map(mul, _squared_lengths(row), down)) for row, down in zip(rows, downs, strict=True))
    return _LENGTH_WEIGHT * sum(map(_line_hardness, (*rows, *columns))) + openness


def _words(rows: _Rows) -> int:
    return len(" ".join((*rows, *_turned(rows))).replace("#", " ").split())


def _count(rows: _Rows) -> int:
    return "".join(rows).count("#")


def _turned(rows: Sequence[str]) -> _Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def _as_grid(rows: _Rows) -> Grid:
    return Grid(tuple(tuple(BLOCK if one == "#" else Cell(one.strip(".-")) for one in row) for row in rows))


def _is_valid(grid: Grid) -> bool:
    """In one piece, and of its full size."""
    cells = [square for square, cell in grid.cells.items() if cell.is_open]
    reaches_edges = any(not row for row, _ in cells) and any(not column for _, column in cells)
    return reaches_edges and len(grid.parts(cells)) == 1
