"""Reads Crossword Compiler's `.jpz`, zipped or not."""

import io
import zipfile
import zlib
from html import escape
from xml.etree.ElementTree import Element, tostring

from etui.base.errors import EtuiError
from etui.base.files import MEGABYTE
from etui.formats.crossword import (
    Clue,
    Crossword,
    Warn,
    check_size,
    open_cell,
    refuse_other_entries,
    slots_along,
    with_enumeration,
    without_pointers,
)
from etui.formats.exchange.html_text import from_html
from etui.formats.exchange.own_numbers import renumbered
from etui.formats.exchange.xml_tree import parse_xml
from etui.grid.cells import BLOCK, VOID, Cell, Look, Square, bar_beside
from etui.grid.grid import MAX_SIDE, Grid
from etui.puzzle.syntax.clue_markup import Run, plain
from etui.puzzle.syntax.design import read_colour
from etui.puzzle.syntax.text import MAX_BYTES

FIELDS = {
    "Title": "title",
    "Author": "creator",
    "Editor": "editor",
    "Copyright": "copyright",
    "Notes": "description",
    "Intro": "instructions",
}
_NOT_CARRIED = ("background-picture", "foreground-color", "top-right-number", "arrow")


def read(data: bytes, warn: Warn) -> Crossword:
    root = parse_xml(_unzipped(data) if data.startswith(b"PK") else data)
    crossword = next(root.iter("crossword"), None)
    layout = None if crossword is None else crossword.find("grid")
    if crossword is None or layout is None:
        raise EtuiError("is not a crossword: it may be an acrostic, a coded puzzle or a sudoku")
    try:
        grid = _grid(layout, warn)
        shown = {
            square: cell.attrib["number"]
            for cell in layout.iter("cell")
            if cell.get("number")
            for square in _squares(cell)
        }
        words = {word.get("id"): slots_along(grid, _squares(word)) for word in crossword.iter("word")}
    except EtuiError:
        raise
    except (KeyError, ValueError) as error:
        raise EtuiError(f"has a cell or a word without a proper position ({error})") from None
    clues = [
        Clue(
            words.get(clue.get("word"), ()),
            with_enumeration(_runs(clue, warn), clue.get("format", "")),
            fields={"Explanation": " ".join(clue.attrib["citation"].split())} if clue.get("citation") else {},
        )
        for clue in crossword.iter("clue")
        # Such a clue only points to the first part of a linked answer.
        if not clue.get("is-link")
    ]
    other_groups = {
        "".join(text for title in group.findall("title") for text in title.itertext()).strip() or "Clues"
        for group in crossword.iter("clues")
        if any(not words.get(clue.get("word")) and not clue.get("is-link") for clue in group.iter("clue"))
    }
    refuse_other_entries(grid, other_groups, warn)
    if not any(cell.letters for cell in grid.cells.values()):
        warn("it has no solution, so the grid is empty")
    parents = [part for part in root.iter() if part.tag in ("metadata", "rectangular-puzzle")]
    found = (
        (key, element) for key, tag in FIELDS.items() for parent in parents for element in parent.findall(tag)
    )
    fields = {key: text for key, element in found if (text := plain(_runs(element, warn)))}
    whole = renumbered(Crossword(grid, fields, clues), shown, warn)
    return whole._replace(clues=without_pointers(whole.clues))


def _unzipped(data: bytes) -> bytes:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        member = max(archive.infolist(), key=lambda member: member.file_size)
        inside = archive.open(member).read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError, OSError) as error:
        raise EtuiError(f"is a damaged or locked zip file ({error})") from None
    if len(inside) > MAX_BYTES:
        raise EtuiError(f"unpacks to more than the limit of {MAX_BYTES // MEGABYTE} MB")
    return inside


def _grid(layout: Element, warn: Warn) -> Grid:
    width, height = int(layout.attrib["width"]), int(layout.attrib["height"])
    check_size(width, height)
    cells, bars = {}, []
    for element in layout.iter("cell"):
        for square in _squares(element):
            cells[square] = _cell(element, warn)
            sides = ("top", "right", "bottom", "left")
            bars += [bar_beside(square, side) for side in sides if element.get(f"{side}-bar") == "true"]
    grid = Grid(tuple(tuple(cells.get(Square(r, c), VOID) for c in range(width)) for r in range(height)))
    return grid.with_bars(bars)


def _cell(element: Element, warn: Warn) -> Cell:
    kind, solution = element.get("type", "letter"), element.get("solution", "")
    if lost := [name for name in _NOT_CARRIED if name in element.attrib or element.find(name) is not None]:
        warn(f"these cell styles are left out: {', '.join(lost)}")
    colour = read_colour(element.get("background-color", ""))
    if kind != "letter" and not (kind == "clue" and solution):
        if kind == "clue":
            warn("cells that hold clues become blocks")
        elif kind != "void" and colour not in ("", "#000000"):
            warn("coloured blocks become black")
        return VOID if kind == "void" else BLOCK
    look = Look(bool(element.get("background-shape")), colour="" if colour == "#ffffff" else colour)
    cell = open_cell(solution, warn, look)
    return cell._replace(is_given=bool(cell.letters) and (kind == "clue" or element.get("hint") == "true"))


def _squares(element: Element) -> list[Square]:
    """Its own cells and then its children's. Either of x and y may be a range such as `1-5`."""
    parts = [part for part in (element, *element.findall("cells")) if "x" in part.attrib]
    return [
        Square(y, x) for part in parts for y in _places(part.attrib["y"]) for x in _places(part.attrib["x"])
    ]


def _places(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first) - 1, min(int(last or first), MAX_SIDE))


def _runs(element: Element, warn: Warn) -> list[Run]:
    inner = escape(element.text or "") + "".join(tostring(child, "unicode") for child in element)
    return from_html(inner, warn)
