"""Writes Crossword Compiler's `.jpz`, as plain XML, which solvers read as well as a zipped one."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import quoteattr

from etui.formats.crossword import Crossword, Warn, warn_of_answers, warn_of_extras
from etui.formats.exchange.html_text import to_html
from etui.formats.exchange.jpz_reader import FIELDS
from etui.formats.printing.drawing import paper_of
from etui.grid.cells import Square, bar_beside
from etui.grid.grid import Grid
from etui.grid.slots import Direction
from etui.puzzle.syntax.clue_markup import Run

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(crossword: Crossword, warn: Warn) -> bytes:
    grid, fields = crossword.grid, crossword.fields
    warn_of_extras(crossword, FIELDS, ".jpz", warn, explains=True)
    warn_of_answers(crossword, ".jpz", warn)
    losses = {
        "shaded cells become grey ones": any(cell.look.shaded for cell in grid.cells.values()),
        'a cell that reads two ways becomes a rebus such as "B/T"': any(
            cell.down for cell in grid.cells.values()
        ),
        "only the first solution is kept": grid.has_other_solutions,
        "definitions are not marked": any(clue.runs_when_solved != clue.runs for clue in crossword.clues),
    }
    for loss in filter(losses.__getitem__, losses):
        warn(f"in .jpz, {loss}")
    texts = {key: f"<{tag}>{_text(fields.get(key, ''))}</{tag}>" for key, tag in FIELDS.items()}
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">',
        '<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">',
        f"<metadata>{''.join(text for key, text in texts.items() if key != 'Intro')}</metadata>",
        *[texts["Intro"]] * ("Intro" in fields),
        f'<crossword><grid width="{grid.width}" height="{grid.height}">',
        '<grid-look numbering-scheme="normal"/>',
        *(f"<cell{_attributes(_cell(grid, square))}/>" for square in grid.cells),
        "</grid>",
        *_words_and_clues(crossword),
        "</crossword></rectangular-puzzle></crossword-compiler>\n",
    ]
    if _NOT_IN_XML.search(text := "\n".join(lines)):
        warn(".jpz cannot hold control characters, so they are left out")
    return _NOT_IN_XML.sub("", text).encode(errors="replace")


def _cell(grid: Grid, square: Square) -> dict[str, object]:
    cell, place = grid[square], {"x": square.column + 1, "y": square.row + 1}
    if not cell.is_open:
        return {**place, "type": cell.shape.name.lower()}
    answer = cell._replace(others=()).answer
    return {
        **place,
        "solution": answer,
        "number": grid.numbers.get(square),
        "background-shape": cell.look.circled and "circle",
        "background-color": (cell.look.colour or cell.look.shaded) and paper_of(cell.look).upper(),
        **{f"{side}-bar": bar_beside(square, side) in grid.bars and "true" for side in ("top", "left")},
        **({"hint": "true", "solve-state": answer} if cell.is_given else {}),
    }


def _words_and_clues(crossword: Crossword) -> Iterator[str]:
    grid, clues = crossword.grid, crossword.clue_by_slot()
    ids = {slot.label: number for number, slot in enumerate(grid.slots, 1)}
    for slot, clue in clues.items():
        squares = (square for label in clue.labels for square in grid.by_label[label].squares)
        cells = "".join(f'<cells x="{column + 1}" y="{row + 1}"/>' for row, column in squares)
        yield f'<word id="{ids[slot.label]}">{cells}</word>'
    for direction in Direction:
        yield f'<clues ordering="normal"><title><b>{direction.name.title()}</b></title>'
        for slot, clue in clues.items():
            if slot.label.direction is direction:
                own = {"word": ids[slot.label], "number": slot.label.number, "citation": clue.explanation}
                # The format allows no text beside markup, except inside a span.
                html = _as_xml(to_html(clue.runs))
                yield f"<clue{_attributes(own)}>{f'<span>{html}</span>' if '<' in html else html}</clue>"
        yield "</clues>"


def _text(text: str) -> str:
    return _as_xml(to_html([Run(text)]))


def _as_xml(html: str) -> str:
    return html.replace("<br>", "<br/>")


def _attributes(values: dict[str, object]) -> str:
    return "".join(f" {name}={quoteattr(str(value))}" for name, value in values.items() if value)
