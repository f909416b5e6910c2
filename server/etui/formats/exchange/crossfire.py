"""Reads CrossFire's `.cfp`."""

from etui.base.errors import EtuiError
from etui.formats.crossword import Clue, Crossword, Warn, check_size, open_cell
from etui.formats.exchange.xml_tree import parse_xml
from etui.grid.cells import BLOCK, Cell, Look
from etui.grid.grid import Grid
from etui.puzzle.syntax.clue_markup import Run
from etui.puzzle.syntax.clues import read_labels

_FIELDS = ("Title", "Author", "Copyright", "Notes")
_BLOCK = "."
_NO_LETTER = "-"


def read(data: bytes, warn: Warn) -> Crossword:
    root = parse_xml(data)
    rows = (root.findtext("GRID") or "").split()
    if root.tag != "CROSSFIRE" or not rows:
        raise EtuiError("is not a CrossFire puzzle with a grid")
    width = len(rows[0])
    check_size(width, len(rows))
    if any(len(row) != width for row in rows):
        raise EtuiError("has grid rows of different lengths")
    rebuses = {rebus.get("input"): rebus.get("letters", "") for rebus in root.iter("REBUS")}
    circled = {number.strip() for number in (root.findtext("CIRCLES") or "").split(",")}

    def cell(character: str, at: int) -> Cell:
        letters = "" if character == _NO_LETTER else rebuses.get(character, character)
        return BLOCK if character == _BLOCK else open_cell(letters, warn, Look(circled=str(at) in circled))

    grid = Grid(
        tuple(tuple(cell(one, r * width + c) for c, one in enumerate(row)) for r, row in enumerate(rows))
    )
    clues = []
    for word in root.iter("WORD"):
        labels = read_labels(f"{word.get('num')}-{word.get('dir')}")
        placed = all(label in grid.by_label for label in labels)
        clues.append(Clue(labels if placed else (), [Run("".join(word.itertext()).strip())]))
    fields = {key: text for key in _FIELDS if (text := (root.findtext(key.upper()) or "").strip())}
    return Crossword(grid, fields, clues)
