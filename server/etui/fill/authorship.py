"""Which of a grid's letters are the filler's, through the writer's edits and undos."""

from collections.abc import Collection

from etui.base.errors import EtuiError
from etui.fill.engine.job import Job
from etui.fill.regions import cleared, outside_theme
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.words.index.dictionary import Dictionary

_REMEMBERED_GRIDS = 30


class Authorship:
    """Show it every grid that the document has. In doubt, a letter is the writer's."""

    def __init__(self, keep_letters: str = "") -> None:
        self.keep_letters = keep_letters
        """What the grids must be read with."""
        self.seed = 0
        """Of the latest fill."""
        self._lowered_to = 0
        self._grid: Grid | None = None
        self._fillers: frozenset[Square] = frozenset()
        self._earlier: dict[Grid, frozenset[Square]] = {}
        self._as_filled: set[str] = set()

    def filled(self, grid: Grid, squares: Collection[Square], job: Job | None = None) -> None:
        """The filler has written `squares`, which made `grid`."""
        if job:
            self.seed, self._lowered_to = job.seed, job.rules.min_score if job.rules.wanted_score else 0
        self._as_filled |= grid.patterns
        self._move_to(grid, self._fillers.union(squares))

    def typed(self, typed: Collection[Square]) -> None:
        """Even over the same letter, which changes no text."""
        self._fillers -= {*typed}
        self._earlier = {grid: squares - {*typed} for grid, squares in self._earlier.items()}

    def observe(self, grid: Grid) -> None:
        old = self._grid
        if old is None or grid == old:
            return
        # With a row or column more or less, a square is another cell.
        is_alike = (grid.width, grid.height) == (old.width, old.height)
        same = {at for at, cell in grid.cells.items() if is_alike and cell.content == old[at].content}
        # Only an undo or a redo brings back a whole earlier grid at one stroke.
        is_undo = len(grid.cells) - len(same) > 1 and grid in self._earlier
        self._move_to(grid, self._earlier[grid] if is_undo else self._fillers & same)

    def fillers(self, dictionary: Dictionary) -> frozenset[Square]:
        """Less the letters of any word that the writer has made by typing over some of them."""
        grid = self._grid
        if grid is None or not self._fillers:
            return frozenset()
        made = (
            slot
            for slot in grid.slots
            if (key := grid.entry(slot)) and key not in self._as_filled and dictionary.look_up(key)
        )
        return frozenset(filter(grid.slots_at, self._fillers)).difference(*(slot.squares for slot in made))

    def as_last_time(self, job: Job) -> Job:
        """With the lower score that the latest fill was allowed, if any."""
        is_lowered = 0 < self._lowered_to < job.rules.min_score
        return job._replace(rules=job.rules.relaxed(self._lowered_to)) if is_lowered else job

    def refill(self, job: Job, dictionary: Dictionary) -> Job:
        """For a different fill of the filler's own letters."""
        squares = self.fillers(dictionary) & outside_theme(job.grid, job.rules.theme)
        if not squares:
            raise EtuiError(
                "No letters from the filler are left to replace. Use “Clear All but the Theme”, then fill."
            )
        return Job(
            cleared(job.grid, squares), self.as_last_time(job).rules, squares, self.seed + 1, earlier=job.grid
        )

    def _move_to(self, grid: Grid, fillers: frozenset[Square]) -> None:
        self._grid, self._fillers = grid, fillers
        # Without what a grid works out and keeps.
        bare = Grid(grid.rows)
        self._earlier.pop(bare, None)
        self._earlier[bare] = fillers
        if len(self._earlier) > _REMEMBERED_GRIDS:
            del self._earlier[next(iter(self._earlier))]
