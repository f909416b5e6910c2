"""Which cells a fill, or a refill, may touch."""

from collections.abc import Collection

from etui.base.errors import EtuiError
from etui.fill.engine.job import Job
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.words.index.dictionary import Dictionary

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
    """The letters that may go. A rebus stays, since the filler writes none."""
    themed = {square for slot in grid.slots if grid.entry(slot) in theme for square in slot.squares}
    return {square for square, cell in grid.cells.items() if len(cell.letters) == 1 and square not in themed}


def cleared(grid: Grid, squares: Collection[Square]) -> Grid:
    return grid.with_letters(dict.fromkeys(squares, ""))


def repair_jobs(
    job: Job, slot: Slot, dictionary: Dictionary, written: Collection[Square] | None
) -> list[Job]:
    """Jobs that clear ever more round an unwanted entry: of what the filler wrote, if that is known."""
    grid, rules = job.grid, job.rules
    entries = {key for other in grid.slots if other != slot and (key := grid.entry(other))}
    # An entry that the list lacks could not be put back.
    own = {
        key for key in entries if (entry := dictionary.look_up(key)) is None or entry.score < rules.min_score
    }
    free = outside_theme(grid, {*rules.theme, *own})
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
