"""Reads `.ipuz`. Not through the `ipuz` package, which refuses files that version 2 of the format allows."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from etui.base.errors import EtuiError
from etui.base.files import decode
from etui.formats.crossword import (
    MAX_NESTING,
    Clue,
    Crossword,
    Warn,
    check_size,
    open_cell,
    refuse_other_entries,
    slot_from,
    slots_along,
    with_enumeration,
    without_pointers,
)
from etui.formats.exchange.html_text import from_html
from etui.formats.exchange.ipuz_writer import FIELDS, LINKED
from etui.formats.exchange.own_numbers import renumbered
from etui.grid.cells import BLOCK, VOID, Bar, Cell, Look, Square, bar_beside
from etui.grid.grid import Grid
from etui.grid.slots import Direction, Label
from etui.puzzle.syntax.clue_markup import plain
from etui.puzzle.syntax.clues import read_labels
from etui.puzzle.syntax.design import COLOURS, read_colour
from etui.puzzle.syntax.readings import either

_DIRECTIONS = {"across": Direction.ACROSS, "down": Direction.DOWN}
_CARRIED_STYLES = {"shapebg", "highlight", "color", "barred", "named"}
_SIDES = {"T": "top", "R": "right", "B": "bottom", "L": "left"}
_CLUE_EXTRAS = ("explanation", "hints", "image")


def read(data: bytes, warn: Warn) -> Crossword:
    document = _load(decode(data).text)
    try:
        kinds = document["kind"] if isinstance(document["kind"], list) else [document["kind"]]
        if not any("/crossword" in kind for kind in kinds) or any("arrowword" in kind for kind in kinds):
            raise EtuiError(f"is not a crossword that etui can hold: its kind is {', '.join(kinds)}")
        if any("diagramless" in kind for kind in kinds):
            warn("it is a diagramless puzzle, and becomes an ordinary one")
        return _Reader(document, warn).crossword()
    except EtuiError:
        raise
    except KeyError as error:
        raise EtuiError(f"is not a whole ipuz crossword: it lacks {error}") from None
    except (TypeError, AttributeError, ValueError, IndexError, OverflowError) as error:
        raise EtuiError(f"is not a valid ipuz crossword: a value has the wrong form ({error})") from None


def _load(text: str) -> Any:
    text = text.strip()
    if wrapped := re.fullmatch(r"[\w$.]+\s*\((.*)\)\s*;?", text, re.DOTALL):
        text = wrapped[1]
    brackets = re.findall(r"[\[\]{}]", re.sub(r'"(?:[^"\\]|\\.)*"?', "", text))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > MAX_NESTING:
        raise EtuiError(f"is nested more than {MAX_NESTING} deep")
    try:
        return json.loads(text, strict=False)
    except ValueError as error:
        raise EtuiError(f"is not valid JSON, or is cut short ({error})") from None


class _Reader:
    def __init__(self, document: dict[str, Any], warn: Warn) -> None:
        self._document = document
        self._warn = warn
        self._block, self._empty = str(document.get("block", "#")), str(document.get("empty", 0))
        self._shown: dict[Square, str] = {}
        self._bars: list[Bar] = []
        width, height = (int(document["dimensions"][side]) for side in ("width", "height"))
        check_size(width, height)
        if any(len(rows) != height or any(len(row) != width for row in rows) for rows in self._grids()):
            raise EtuiError(f"has a grid that is not the {width}x{height} that it states")
        self._grid = Grid(tuple(tuple(self._cell(Square(r, c)) for c in range(width)) for r in range(height)))
        self._grid = self._grid.with_bars(self._bars)
        self._numbered = {number: square for square, number in reversed(self._shown.items())}
        if not self._numbered:
            # A diagramless puzzle shows no numbers.
            self._numbered = {str(number): square for square, number in self._grid.numbers.items()}

    def crossword(self) -> Crossword:
        document = self._document
        if not document.get("solution"):
            self._warn("it has no solution, so the grid is empty")
        texts = (
            (key, plain(from_html(str(document.get(name) or ""), self._warn))) for key, name in FIELDS.items()
        )
        fields = {key: text for key, text in texts if text}
        if date := re.fullmatch(r"(\d\d)/(\d\d)/(\d{4})", fields.get("Date", "")):
            fields["Date"] = f"{date[3]}-{date[1]}-{date[2]}"
        clues, other_groups = [], set()
        for name, entries in document.get("clues", {}).items():
            direction = _DIRECTIONS.get(name.split(":")[0].lower())
            for entry in entries if isinstance(entries, list) else ():
                clues.append(self._clue(entry, direction))
                if not clues[-1].labels and (
                    not direction or (isinstance(entry, dict) and entry.get("cells"))
                ):
                    other_groups.add(name.split(":")[-1])
            if not isinstance(entries, list):
                self._warn(f"its {name} clues are no list, and are left out")
        refuse_other_entries(self._grid, other_groups, self._warn)
        whole = renumbered(Crossword(self._grid, fields, clues), self._shown, self._warn)
        return whole._replace(clues=without_pointers(whole.clues))

    def _grids(self) -> list[Any]:
        return [self._document["puzzle"], *filter(None, [self._document.get("solution")])]

    def _cell(self, square: Square) -> Cell:
        shown, *solutions = (rows[square.row][square.column] for rows in self._grids())
        label = shown.get("cell", self._empty) if isinstance(shown, dict) else shown
        value = solutions[0] if solutions else None
        styles = [one.get("style") for one in (shown, value) if isinstance(one, dict)]
        look = self._look(square, [style for style in styles if style])
        ways = (
            {name.split(":")[0].lower(): one for name, one in value.items()}
            if isinstance(value, dict)
            else {}
        )
        value = ways.get("across", ways.get("value", ways.get("down"))) if isinstance(value, dict) else value
        if label is None and value in (None, self._block):
            return VOID
        if self._block in (str(label), str(value)):
            if look.colour not in ("", "#000000"):
                self._warn("coloured blocks become black")
            return BLOCK
        if str(label) not in (self._empty, "0", "None", ""):
            self._shown[square] = str(label)
        given = shown.get("value") if isinstance(shown, dict) else None
        options = [self._content(one) for one in (value if isinstance(value, list) else [value])]
        cell = either([one.letters for one in options]) if options[1:] else options[0]
        cell = cell if cell.letters else self._content(given)
        if (down := self._content(ways.get("down", ways.get("value")))).letters not in ("", cell.letters):
            cell = Cell(cell.letters, down=down.letters)
        if given and str(given).upper() not in (cell.answer, cell.letters.upper()):
            self._warn("what cells show at the start is left out, where it is not their answer")
            given = None
        return cell._replace(look=look, is_given=bool(given and cell.letters))

    def _content(self, value: Any) -> Cell:
        value = value[0] if isinstance(value, list) else value
        return open_cell("" if value in (None, 0, self._document.get("empty")) else str(value), self._warn)

    def _look(self, square: Square, styles: list[Any]) -> Look:
        style: dict[str, Any] = {}
        for one in styles:
            style |= self._document.get("styles", {}).get(one, {}) if isinstance(one, str) else one
        sides = str(style.get("barred", "")).upper()
        self._bars += [bar_beside(square, name) for side, name in _SIDES.items() if side in sides]
        if others := sorted(style.keys() - _CARRIED_STYLES):
            self._warn(f"these cell styles are left out: {', '.join(others)}")
        if style.get("shapebg", "circle") != "circle":
            self._warn("shapes become circles")
        # A number leaves the choice of a colour to the program.
        named, palette = style.get("color") or "", list(COLOURS.values())
        colour = palette[(named - 1) % len(palette)] if isinstance(named, int) else read_colour(named)
        if named and not colour:
            self._warn(f'"{named}" is no colour, so its cells are shaded')
        is_shaded = bool(style.get("highlight") or (named and not colour))
        return Look(bool(style.get("shapebg")), is_shaded, "" if colour == "#ffffff" else colour)

    def _clue(self, entry: Any, direction: Direction | None) -> Clue:
        if not isinstance(entry, dict):
            entry = {"clue": entry} if isinstance(entry, str) else {"number": entry[0], "clue": entry[1]}
        runs = with_enumeration(
            from_html(str(entry.get("clue") or ""), self._warn), str(entry.get("enumeration") or "")
        )
        extras = {key.title(): " ".join(str(entry[key]).split()) for key in _CLUE_EXTRAS if entry.get(key)}
        labels = self._labels(entry, direction)
        answer = " ".join(str(entry.get("answer", "")).upper().replace("~", "").split())
        letters = "".join(self._grid.pattern(self._grid.by_label[label]) for label in labels).upper()
        return Clue(labels, runs, "" if answer == letters else answer, extras)

    def _labels(self, entry: dict[str, Any], direction: Direction | None) -> tuple[Label, ...]:
        labels = []
        for number, ways in self._parts(entry, direction):
            slots = (slot_from(self._grid, self._numbered.get(number), way) for way in ways)
            if (slot := next(filter(None, slots), None)) is None:
                return self._by_cells(entry)
            labels.append(slot.label)
        for linked in map(read_labels, self._document.get(LINKED, [])):
            if (
                labels
                and linked[:1] == (labels[0],)
                and all(label in self._grid.by_label for label in linked)
            ):
                return linked
        along = self._by_cells(entry)
        if along[:1] == tuple(labels[:1]) and along:
            return along
        # Cells that are not those of the numbered slot: the entry bends, or stops short.
        size = sum(len(self._grid.by_label[label].squares) for label in labels)
        return tuple(labels) if labels and len(entry.get("cells", ())) in (0, size) else along

    def _parts(
        self, entry: dict[str, Any], direction: Direction | None
    ) -> Iterator[tuple[str, list[Direction | None]]]:
        """Each number of a clue, with the directions that it may have, likeliest first."""
        numbers = entry.get("numbers") or entry.get("number", "")
        numbers = numbers if isinstance(numbers, list) else re.split(r"\s*[,/&]\s*", str(numbers))
        for place, number in enumerate(map(str, numbers)):
            named = read_labels(number)
            if named and number not in self._numbered:
                yield str(named[0].number), [named[0].direction]
            else:
                yield number, [direction, *(Direction if place and direction else ())]
        for part in entry.get("continued", []) if len(numbers) == 1 else ():
            yield str(part["number"]), [_DIRECTIONS.get(part["direction"].split(":")[0].lower())]

    def _by_cells(self, entry: dict[str, Any]) -> tuple[Label, ...]:
        # Programs differ on whether the first column and row are 0 or 1.
        for origin in (1, 0):
            if labels := slots_along(
                self._grid, [Square(y - origin, x - origin) for x, y in entry.get("cells", [])]
            ):
                return labels
        return ()
