"""Where the theme entries go: many symmetric placements are drawn, and the roomiest is kept."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from heapq import nsmallest
from itertools import combinations, product
from random import Random
from typing import NamedTuple, TypeVar

from etui.base.errors import EtuiError
from etui.fill.layout.design import SHORTEST_SLOT, Design
from etui.grid.cells import Square
from etui.grid.symmetry import Symmetry, by_length, facing
from etui.puzzle.syntax.metadata import Style

Rows = list[str]
"""A character for each cell: a letter, or one of these."""
FREE, KEPT_OPEN, BLOCK_MARK, KEPT_BLOCK = ".", "-", "#", "@"
"""What is kept may not be changed by a search for blocks."""

T = TypeVar("T")

_DRAWS_PER_ENTRY = 20
_MOST_DRAWS = 1000
_PICKS = 10
_SHORTLIST = 10
_DOWN_CHANCE = 0.06
_CROWDED_DOWN_CHANCE = 0.15
_SIDE_BY_SIDE_COST = {1: 4, 2: 0.35, 3: 0.1}
"""For each column in which two entries stand so many rows apart."""
_EDGE_COST = 30
_DOWN_COST = 2
_FORCED_BLOCK_COST = 1.1
_LETTERS_WEIGHT = 0.02
_VARIETY = 7


class _Run(NamedTuple):
    text: str
    squares: tuple[Square, ...]

    @property
    def is_down(self) -> bool:
        return self.squares[0].column == self.squares[1].column


def place_theme(design: Design, least_cost: Callable[[str, str, int], int], random: Random) -> Rows | None:
    """With the blocks that it forces. None if no draw fitted."""
    drawn: dict[tuple[str, ...], float] = {}
    fitted = 0
    for _ in range(_MOST_DRAWS):
        runs = _draw(design, random)
        if runs is not None and _keeps_its_pins(design, runs) and (rows := _written(design, runs)):
            drawn[tuple(rows)] = _cost(design, runs, rows) + _VARIETY * random.random()
            fitted += 1
        if fitted == 1 + _DRAWS_PER_ENTRY * len(design.theme):
            break
    shortlist = nsmallest(_SHORTLIST, drawn, key=drawn.__getitem__)
    costs = (
        (drawn[rows] + _LETTERS_WEIGHT * _letters_cost(design, rows, least_cost), rows) for rows in shortlist
    )
    return list(min(costs)[1]) if drawn else None


def check_room(design: Design) -> None:
    if design.style is not Style.BARRED and not any(
        place_theme(design, lambda *_: 0, Random(draw)) for draw in range(3)
    ):
        raise EtuiError(
            "there are too many theme entries for that size, or their lengths or pins leave no room for them"
        )


def pick(random: Random, choices: Sequence[T]) -> T:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return choices[int(random.random() * len(choices))]


def _draw(design: Design, random: Random) -> list[_Run] | None:
    """Each pair, and each entry that faces itself or an ordinary slot, in a place of its own."""
    pins, runs = dict(design.pins), list[_Run]()
    down_chance = _CROWDED_DOWN_CHANCE if len(design.theme) > design.height // 3 else _DOWN_CHANCE
    for keys in by_length(sorted(design.theme, key=lambda _: random.random()), len).values():
        keys.sort(key=lambda key: pins.get(key) == "centre")
        while keys:
            # Under a mirror, an entry that can stand in the middle of a row needs no partner.
            is_alone = design.symmetry is Symmetry.NONE or (
                design.symmetry is Symmetry.MIRROR and not (design.width - len(keys[0])) % 2
            )
            size = 1 if is_alone else 2
            unit, keys = sorted(keys[:size], key=design.theme.index), keys[size:]
            asked = {pins.get(key) for key in unit}
            is_down = "down" in asked or (not asked - {None} and random.random() < down_chance)
            faces_itself = not unit[1:] and unit[0] not in design.without_partner()
            places = _places(design, len(unit[0]), is_down, faces_itself=faces_itself)
            options = (pick(random, places) for _ in range(_PICKS if places else 0))
            first = next((one for one in options if not any(_clash(one, run.squares) for run in runs)), None)
            if first is None:
                return None
            second = tuple(sorted(_facing(design, square) for square in first))
            if second == first:
                runs.append(_Run(unit[0], first))
                continue
            texts = [*unit, KEPT_OPEN * len(unit[0])][:2]
            if (
                pins.get(texts[0]) == "last"
                or pins.get(texts[1]) == "first"
                or (not unit[1:] and random.random() < 0.5)
            ):
                texts.reverse()
            runs += map(_Run, texts, sorted([first, second]))
    return runs


@lru_cache(maxsize=256)
def _places(design: Design, length: int, is_down: bool, *, faces_itself: bool) -> list[tuple[Square, ...]]:
    """Those that are their own image, or are clear of it. The usual places come many times."""
    if length > (design.height if is_down else design.width):
        return _places(design, length, not is_down, faces_itself=faces_itself)
    lines, size = (design.width, design.height) if is_down else (design.height, design.width)
    places = []
    for line, start in product(
        range(0, lines, 2 if design.style is Style.BRITISH else 1), range(size - length + 1)
    ):
        run = tuple(Square(at, line) if is_down else Square(line, at) for at in range(start, start + length))
        image = tuple(sorted(_facing(design, square) for square in run))
        if image == run if faces_itself else not _clash(run, image):
            places += (
                [run]
                * (4 if start in (0, size - length) else 1)
                * (1 if _edge_cost(design, line, lines) else 8)
            )
    return places


def _clash(one: tuple[Square, ...], other: tuple[Square, ...]) -> bool:
    """Whether two runs in one line overlap, or leave no room for a block between them."""
    is_down = one[0].column == one[1].column
    along = int(not is_down)
    in_line = one[0][is_down] == other[0][is_down] == other[1][is_down]
    return in_line and one[0][along] <= other[-1][along] + 1 and other[0][along] <= one[-1][along] + 1


def _facing(design: Design, square: Square) -> Square:
    return facing(square, design.width, design.height, design.symmetry)


def _keeps_its_pins(design: Design, runs: list[_Run]) -> bool:
    order = sorted((run for run in runs if run.text.isalpha()), key=lambda run: run.squares[0])
    middle = Square(design.height // 2, design.width // 2)
    places = {
        "first": order[:1],
        "last": order[-1:],
        "centre": [run for run in order if middle in run.squares],
        "across": [run for run in order if not run.is_down],
        "down": [run for run in order if run.is_down],
    }
    return all(key in [run.text for run in places[pin]] for key, pin in design.pins)


def _written(design: Design, runs: list[_Run]) -> Rows | None:
    is_lattice = design.style is Style.BRITISH
    cells = [
        [KEPT_BLOCK if is_lattice and row % 2 and column % 2 else FREE for column in range(design.width)]
        for row in range(design.height)
    ]
    for text, squares in runs:
        first, last = squares[0], squares[-1]
        down, across = squares[1].row - first.row, squares[1].column - first.column
        ends = Square(first.row - down, first.column - across), Square(last.row + down, last.column + across)
        for (row, column), new in [*zip(squares, text, strict=True), *((end, KEPT_BLOCK) for end in ends)]:
            if 0 <= row < design.height and 0 <= column < design.width:
                old = cells[row][column]
                if old not in (FREE, new) and (KEPT_BLOCK in (old, new) or KEPT_OPEN not in (old, new)):
                    return None
                cells[row][column] = old if old.isalpha() else new
    return _closed(["".join(row) for row in cells], 2 if is_lattice else 1)


def _closed(rows: Rows, step: int) -> Rows | None:
    """With blocks over the short runs of each `step`th line; None if one would cover the theme."""
    while True:
        closed = rows
        for _ in range(2):
            lines = [line if at % step else _line_closed(line) for at, line in enumerate(closed)]
            closed = list(map("".join, zip(*lines, strict=True)))
        if "!" in "".join(closed):
            return None
        if closed == rows:
            return rows
        rows = closed


@lru_cache(maxsize=1 << 14)
def _line_closed(line: str) -> str:
    """A `!` marks where the theme is in the way."""
    return KEPT_BLOCK.join(
        run if len(run) >= SHORTEST_SLOT else "".join(KEPT_BLOCK if one == FREE else "!" for one in run)
        for run in line.split(KEPT_BLOCK)
    )


def _edge_cost(design: Design, line: int, lines: int) -> int:
    is_themed = design.style is Style.AMERICAN and not design.is_themeless
    return _EDGE_COST if is_themed and min(line, lines - 1 - line) < 2 else 0


def _cost(design: Design, runs: list[_Run], rows: Rows) -> float:
    cost = _FORCED_BLOCK_COST * "".join(rows).count(KEPT_BLOCK)
    for run in runs:
        line, lines = (
            (run.squares[0].column, design.width) if run.is_down else (run.squares[0].row, design.height)
        )
        cost += _DOWN_COST * run.is_down + _edge_cost(design, line, lines)
    for one, other in combinations(runs, 2):
        if one.is_down == other.is_down:
            across, along = int(one.is_down), int(not one.is_down)
            shared = {square[along] for square in one.squares} & {square[along] for square in other.squares}
            cost += len(shared) * _SIDE_BY_SIDE_COST.get(
                abs(one.squares[0][across] - other.squares[0][across]), 0
            )
    return cost


def _letters_cost(design: Design, rows: Sequence[str], least_cost: Callable[[str, str, int], int]) -> int:
    """Of the lines in which the entries' letters meet."""
    if design.style is Style.BRITISH:
        return 0
    columns = list(map("".join, zip(*rows, strict=True)))
    is_turned, is_plain = design.symmetry is Symmetry.ROTATIONAL, design.symmetry is Symmetry.NONE
    pairs = [
        (one, other, -1 if is_turned else 1)
        for one, other in zip(columns, columns if is_plain else columns[::-1], strict=True)
    ]
    pairs += [
        (one, other, 1 if is_plain else -1)
        for one, other in zip(rows, rows[::-1] if is_turned else rows, strict=True)
    ]
    return sum(least_cost(min(one, other), max(one, other), step) for one, other, step in pairs) // 2
