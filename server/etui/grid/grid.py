"""Rows of cells, and the slots that they make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from etui.grid.cells import BLOCK, PLAIN, Bar, Cell, Shape, Square, bar_beside
from etui.grid.slots import Direction, Label, Slot
from etui.grid.symmetry import Symmetry, facing

MAX_SIDE = 50


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[Cell, ...], ...]
    """At least one, all of one length."""

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def __getitem__(self, square: Square) -> Cell:
        return self.rows[square.row][square.column]

    @cached_property
    def cells(self) -> dict[Square, Cell]:
        """In reading order."""
        return {Square(r, c): cell for r, row in enumerate(self.rows) for c, cell in enumerate(row)}

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """Across and then down, each by number. A run of one cell is no slot."""
        across = [run for row in range(self.height) for run in self._runs(Square(row, 0), 0, 1)]
        down = sorted(run for column in range(self.width) for run in self._runs(Square(0, column), 1, 0))
        numbers = {start: number for number, start in enumerate(sorted({run[0] for run in across + down}), 1)}
        return tuple(
            Slot(Label(direction, numbers[run[0]]), run)
            for direction, runs in ((Direction.ACROSS, across), (Direction.DOWN, down))
            for run in runs
        )

    @cached_property
    def numbers(self) -> dict[Square, int]:
        """For each cell that starts a slot."""
        return {slot.squares[0]: slot.label.number for slot in self.slots}

    @cached_property
    def by_label(self) -> dict[Label, Slot]:
        return {slot.label: slot for slot in self.slots}

    def slots_at(self, square: Square) -> Sequence[Slot]:
        """None, one or two; across first."""
        return self._slots_by_square.get(square, ())

    def pattern(self, slot: Slot) -> str:
        """The slot's letters, a rebus spelt out, with a dot for each empty cell."""
        return self._patterns[slot.label]

    def entry(self, slot: Slot) -> str | None:
        """The slot's key, once every cell is filled."""
        pattern = self.pattern(slot)
        return None if "." in pattern else pattern

    def readings(self, slot: Slot) -> list[str]:
        """Its pattern in each solution; most puzzles have one."""
        if not self.has_other_solutions:
            return [self.pattern(slot)]
        cells = [self[square] for square in slot.squares]
        return [
            "".join(cell.reading(is_down=slot.is_down, solution=solution) or "." for cell in cells)
            for solution in range(1 + max(len(cell.others) for cell in cells))
        ]

    def entries(self, slot: Slot) -> list[str]:
        """Its key in each solution, once every cell is filled."""
        return list(dict.fromkeys(self.readings(slot))) if self.entry(slot) else []

    def empty_places(self, slot: Slot) -> dict[Square, int]:
        """Where each empty cell comes in the slot's word. A rebus shifts those after it."""
        places, place = {}, 0
        for square in slot.squares:
            cell = self[square]
            if not cell.letters:
                places[square] = place
            place += len(cell.down if cell.down and slot.is_down else cell.letters) or 1
        return places

    def partner(self, square: Square, symmetry: Symmetry) -> Square:
        return facing(square, self.width, self.height, symmetry)

    def facing_bar(self, bar: Bar, symmetry: Symmetry) -> Bar:
        one, other = sorted(self.partner(square, symmetry) for square in bar)
        return one, other

    def can_part(self, bar: Bar) -> bool:
        """Whether a bar there would stand between two open cells."""
        return all(self.cells.get(square, BLOCK).is_open for square in bar)

    @cached_property
    def bars(self) -> frozenset[Bar]:
        """Those that part two open cells."""
        drawn = (
            bar_beside(square, side)
            for square, cell in self.cells.items()
            if cell.look is not PLAIN
            for side, is_there in (("left", cell.look.bar_left), ("top", cell.look.bar_top))
            if is_there
        )
        return frozenset(filter(self.can_part, drawn))

    @cached_property
    def has_other_solutions(self) -> bool:
        return any(cell.others for row in self.rows for cell in row)

    @cached_property
    def symbols(self) -> frozenset[str]:
        """What its answers hold beside letters and digits."""
        answers = (cell.letters + cell.down for row in self.rows for cell in row)
        return frozenset(one for one in set("".join(answers)) if not (one.isalpha() or one.isdecimal()))

    def with_cells(self, cells: Mapping[Square, Cell]) -> "Grid":
        rows = [list(row) for row in self.rows]
        for (row, column), cell in cells.items():
            rows[row][column] = cell
        return Grid(tuple(map(tuple, rows)))

    def with_letters(self, letters: Mapping[Square, str]) -> "Grid":
        return self.with_cells({square: self[square].holding(Cell(text)) for square, text in letters.items()})

    def with_bars(self, bars: Iterable[Bar], *, drawn: bool = True) -> "Grid":
        """One that would part no two cells is passed over."""
        cells: dict[Square, Cell] = {}
        for first, second in filter(self.can_part, bars):
            cell = cells.get(second, self[second])
            look = (
                cell.look._replace(bar_left=drawn)
                if first.row == second.row
                else cell.look._replace(bar_top=drawn)
            )
            cells[second] = cell._replace(look=look)
        return self.with_cells(cells)

    def near(self, squares: Iterable[Square], reach: int) -> set[Square]:
        """The open cells at most `reach` steps from `squares`, not through blocks or bars."""
        found = set(squares)
        for _ in range(reach):
            found |= {
                one
                for square in found
                for one in self._neighbours(square)
                if self.cells.get(one, BLOCK).is_open
            }
        return found

    def parts(self, squares: Sequence[Square]) -> list[set[Square]]:
        """`squares` in groups that touch side to side, with no bar between."""
        unseen, parts = set(squares), []
        for start in squares:
            if start in unseen:
                unseen.remove(start)
                part = [start]
                for square in part:
                    joined = unseen.intersection(self._neighbours(square))
                    unseen -= joined
                    part += joined
                parts.append(set(part))
        return parts

    @cached_property
    def looks_british(self) -> bool:
        """In a lattice about half the cells are unchecked; a slip in an American grid leaves only a few."""
        unchecked = sum(len(slots) == 1 for slots in self._slots_by_square.values())
        return unchecked * 4 > len(self._slots_by_square)

    @cached_property
    def patterns(self) -> frozenset[str]:
        return frozenset(self._patterns.values())

    @cached_property
    def _patterns(self) -> dict[Label, str]:
        across = [[cell.letters or "." for cell in row] for row in self.rows]
        down = [[cell.down or cell.letters or "." for cell in row] for row in self.rows]
        return {
            slot.label: "".join([rows[r][c] for r, c in slot.squares])
            for slot in self.slots
            for rows in [down if slot.is_down else across]
        }

    @cached_property
    def _slots_by_square(self) -> dict[Square, list[Slot]]:
        found: dict[Square, list[Slot]] = {}
        for slot in self.slots:
            for square in slot.squares:
                found.setdefault(square, []).append(slot)
        return found

    def _runs(self, start: Square, down: int, across: int) -> Iterator[tuple[Square, ...]]:
        run: list[Square] = []
        for step in range((self.height if down else self.width) + 1):
            square = Square(start.row + step * down, start.column + step * across)
            cell = self.cells.get(square, BLOCK)
            if cell.shape is not Shape.OPEN or (cell.look.bar_top if down else cell.look.bar_left):
                if len(run) > 1:
                    yield tuple(run)
                run = []
            if cell.shape is Shape.OPEN:
                run.append(square)

    def _neighbours(self, square: Square) -> list[Square]:
        row, column = square
        sides = [
            Square(row, column + 1),
            Square(row + 1, column),
            Square(row, column - 1),
            Square(row - 1, column),
        ]
        bars = self.bars
        return [one for one in sides if (min(one, square), max(one, square)) not in bars] if bars else sides
