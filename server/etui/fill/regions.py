"""Which cells a fill, or a refill, may touch."""

import re
from collections.abc import Collection

from etui.base.errors import EtuiError
from etui.fill.engine.job import Job
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.puzzle.syntax.clues import read_labels
from etui.words.index.dictionary import Dictionary

_RECTANGLE = re.compile(r"R(\d{1,3})C(\d{1,3})\s*[:-]\s*R(\d{1,3})C(\d{1,3})", re.IGNORECASE)
_REPAIR_REACHES = (0, 1, 2, 3, 5)


def open_region(grid: Grid, square: Square) -> frozenset[Square]:
    """The empty cells that join `square` through slots; on a letter, those that join its slots."""
    region: set[Square] = set()
    frontier = [square]
    for reached in frontier:
        for slot in grid.slots_at(reached):
            new = [one for one in slot.squares if not grid[one].letters and one not in region]
            region.update(new)
            frontier += new
    return frozenset(region)


def outside_theme(grid: Grid, theme: Collection[str]) -> set[Square]:
    """The letters that may go. Given ones stay, and so does whatever the filler could not write."""
    themed = {square for slot in grid.slots if grid.entry(slot) in theme for square in slot.squares}
    return {
        square
        for square, cell in grid.cells.items()
        if cell.is_one_letter and not cell.is_given and square not in themed
    }


def cleared(grid: Grid, squares: Collection[Square]) -> Grid:
    return grid.with_letters(dict.fromkeys(squares, ""))


def replaceable(job: Job, dictionary: Dictionary, unwanted: Slot | None = None) -> set[Square]:
    """The letters outside the theme, and outside entries that the list lacks, which could not be put back."""
    grid, rules = job.grid, job.rules
    entries = {key for slot in grid.slots if slot != unwanted and (key := grid.entry(slot))}
    own = {
        key for key in entries if (entry := dictionary.look_up(key)) is None or entry.score < rules.min_score
    }
    return outside_theme(grid, {*rules.theme, *own})


def named_region(grid: Grid, text: str) -> frozenset[Square]:
    """From slots and rectangles: `A1, D2` or `R1C1:R4C5`."""
    squares: set[Square] = set()
    for name in text.split(","):
        if corners := _RECTANGLE.fullmatch(name.strip()):
            top, left, bottom, right = (int(one) - 1 for one in corners.groups())
            rows, columns = sorted((top, bottom)), sorted((left, right))
            found = [
                one
                for one in grid.cells
                if rows[0] <= one.row <= rows[1] and columns[0] <= one.column <= columns[1]
            ]
        else:
            found = [
                one
                for label in read_labels(name)
                if label in grid.by_label
                for one in grid.by_label[label].squares
            ]
        if not found:
            raise EtuiError(
                f'the grid has no "{name.strip()}": name slots as A17,D3 or a rectangle as R1C1:R4C5'
            )
        squares.update(found)
    return frozenset(squares)


def repair_jobs(
    job: Job, slot: Slot, dictionary: Dictionary, written: Collection[Square] | None
) -> list[Job]:
    """Jobs that clear ever more round an unwanted entry: of what the filler wrote, if that is known."""
    grid, rules = job.grid, job.rules
    free = replaceable(job, dictionary, slot)
    if written is not None:
        free &= {*written, *slot.squares}
    rules = rules._replace(avoid=(*rules.avoid, grid.pattern(slot)))
    singles = [{square} for square in slot.squares]
    reaches = [*singles, *(grid.near(slot.squares, reach) for reach in _REPAIR_REACHES), free]
    regions = [frozenset(reach & free) for reach in reaches if reach & free]
    if not regions:
        word = grid.pattern(slot).upper()
        raise EtuiError(f"Every letter of {word} belongs to the theme, or to an entry that the list lacks.")
    return [Job(cleared(grid, one), rules, one, job.seed, earlier=grid, stay_close=True) for one in regions]
