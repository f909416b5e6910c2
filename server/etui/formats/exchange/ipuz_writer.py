"""Writes `.ipuz`, keeping to what the `ipuz` package's validator accepts."""

import json
import re
from datetime import date

from etui.formats.crossword import Clue, Crossword, Warn, warn_of_extras
from etui.formats.exchange.html_text import to_html
from etui.grid.cells import Cell, Shape
from etui.grid.slots import Direction
from etui.puzzle.syntax.clue_markup import Run, joined
from etui.puzzle.syntax.references import ENUMERATION

FIELDS = {
    key: key.lower()
    for key in (
        "Title",
        "Author",
        "Editor",
        "Copyright",
        "Date",
        "Notes",
        "Intro",
        "Explanation",
        "Publisher",
        "Publication",
        "Difficulty",
    )
}
LINKED = "etui:linked"
"""A clue's `numbers` have no directions, so this field of our own gives them."""


def write(crossword: Crossword, warn: Warn) -> bytes:
    grid, fields = crossword.grid, dict(crossword.fields)
    try:
        fields["Date"] = date.fromisoformat(fields["Date"]).strftime("%m/%d/%Y")
    except (KeyError, ValueError):
        if fields.pop("Date", None):
            warn("the date is left out of .ipuz: write it as 2026-12-31")
    warn_of_extras(crossword, FIELDS, ".ipuz", warn)
    # Many readers take the answer "0" for the usual mark of an empty cell.
    answers = {cell.letters for cell in grid.cells.values()}
    empty, block = (
        ":empty" if {"0", "-"} <= answers else "-" if "0" in answers else 0,
        ":block" if "#" in answers else "#",
    )
    if any(cell.look.dark_colour for cell in grid.cells.values()):
        warn(".ipuz has no place for the colours on dark screens")
    shown = [_shown(cell, grid.numbers.get(square, empty), block) for square, cell in grid.cells.items()]
    by_slot = crossword.clue_by_slot()
    clues = {
        way.name.title(): [
            _clue(clue, len(crossword.letters_of(clue.labels)))
            for slot, clue in by_slot.items()
            if slot.label.direction is way
        ]
        for way in Direction
    }
    document: dict[str, object] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{FIELDS[key]: to_html([Run(value)]) for key, value in fields.items() if key in FIELDS},
        "dimensions": {"width": grid.width, "height": grid.height},
        **({"empty": empty} if empty else {}),
        **({"block": block} if block != "#" else {}),
        "puzzle": [shown[at : at + grid.width] for at in range(0, len(shown), grid.width)],
        "solution": [[_solution(cell, empty, block) for cell in row] for row in grid.rows],
        "clues": clues,
    }
    if any(isinstance(clue, dict) and "enumeration" in clue for group in clues.values() for clue in group):
        document["showenumerations"] = True
    if linked := [",".join(map(str, clue.labels)) for clue in crossword.clues if clue.labels[1:]]:
        document[LINKED] = linked
    return (json.dumps(document, ensure_ascii=False) + "\n").encode(errors="replace")


def _shown(cell: Cell, number: object, block: str) -> object:
    if not cell.is_open:
        return block if cell.shape is Shape.BLOCK else None
    look = cell.look
    styles = {
        "shapebg": look.circled and "circle",
        "highlight": look.shaded,
        "color": look.colour[1:].upper(),
        "barred": "T" * look.bar_top + "L" * look.bar_left,
    }
    more = {
        "style": {name: one for name, one in styles.items() if one},
        "value": cell.is_given and cell.answer,
    }
    return (
        {"cell": number, **{name: one for name, one in more.items() if one}} if any(more.values()) else number
    )


def _solution(cell: Cell, empty: object, block: str) -> object:
    letters = cell.letters.upper()
    if cell.down:
        return {"Across": letters, "Down": cell.down.upper()}
    if cell.others:
        return [letters, *map(str.upper, cell.others)]
    return letters or _shown(cell.content, empty, block)


def _clue(clue: Clue, size: int) -> object:
    runs, more = joined(clue.runs), dict[str, object]()
    enumeration = ENUMERATION.search(runs[-1].text) if runs and not runs[-1].faces else None
    # Other numbers in brackets, such as an area code, are part of the clue.
    if enumeration and sum(map(int, re.findall(r"\d+", enumeration[1]))) == size:
        runs[-1] = Run(runs[-1].text[: enumeration.start()].rstrip())
        more["enumeration"] = enumeration[1]
    if clue.labels[1:]:
        more["numbers"] = [label.number for label in clue.labels]
    if clue.answer:
        more["answer"] = clue.answer
    number, text = clue.labels[0].number, to_html(runs)
    return {"number": number, "clue": text, **more} if more else [number, text]
