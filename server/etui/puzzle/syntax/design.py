"""The design section: rules in a `<style>` block, then a picture that gives each cell its rule."""

import re
from collections.abc import Container, Iterator, Sequence
from string import ascii_letters
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.grid.cells import PLAIN, Look, Square
from etui.grid.grid import Grid
from etui.puzzle.syntax.grid_text import Row, rows_in
from etui.puzzle.syntax.problems import Code, Problem, Severity
from etui.puzzle.syntax.text import Point, Span

NO_RULE = ".#_"
COLOURS = {
    "yellow": "#ffe066",
    "orange": "#ffb366",
    "red": "#ff9999",
    "pink": "#ffc2e0",
    "purple": "#d0b3ff",
    "blue": "#99ccff",
    "green": "#a3e0a3",
    "grey": "#cccccc",
}
"""Pale enough to write on."""

_OPENING, _CLOSING = re.compile("<style>", re.I), re.compile("</style>", re.I)
_RULE = re.compile(r"\s*([^\s{}]+)\s*\{([^{}]*)\}|\s*/\*.{0,1000}?\*/|\s*(\S.*)", re.DOTALL)
_DECLARATION = re.compile(r"[^;\s](?:[^;]*[^;\s])?")
_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_KEYS = ascii_letters.swapcase() + "0123456789" + "".join(map(chr, range(0x4E00, 0x5800)))


class DesignText(NamedTuple):
    rules: dict[str, Look]
    rules_end: Point
    """Where `</style>` starts."""
    rows: list[Row]
    looks: dict[Square, Look]
    """Of the cells that have a rule."""


def read_design(
    lines: Sequence[str], numbers: Sequence[int], grid: Grid
) -> tuple[DesignText | None, list[Problem]]:
    """An error leaves the bars in doubt, and so the slots."""
    opening = next(((row, found) for row in numbers if (found := _OPENING.search(lines[row]))), None)
    if opening is None:
        return None, []
    start, whole = Point(opening[0], opening[1].end()), Span.on(opening[0], *opening[1].span())
    closings = ((row, _CLOSING.search(lines[row])) for row in numbers if row >= start.line)
    end = next((Point(row, found.start()) for row, found in closings if found), None)
    if end is None or end < start:
        return None, [_problem(whole, "This <style> is never closed by </style>.", Severity.ERROR)]
    problems: list[Problem] = []
    rules = dict(_rules(lines, Span(start, end), problems))
    rows = rows_in(lines, (row for row in numbers if row > end.line))
    if len(rows) != grid.height:
        message = f"The picture below </style> has {len(rows)} rows, but the grid has {grid.height}."
        problems.append(_problem(rows[-1].span if rows else whole, message, Severity.ERROR))
    looks = {}
    for number, row in enumerate(rows[: grid.height]):
        if len(row.bounds) != grid.width:
            message = (
                f"This row of the design has {len(row.bounds)} cells, but the grid is {grid.width} wide."
            )
            problems.append(_problem(row.span, message, Severity.ERROR))
        for column, key in enumerate(row.texts(lines)[: grid.width]):
            if key in rules:
                looks[Square(number, column)] = rules[key]
            elif key not in NO_RULE:
                problems.append(_problem(row.span_of(column), f"No rule in <style> is named “{key}”."))
    return DesignText(rules, end, rows, looks), problems


def read_colour(text: str) -> str:
    """Empty if it is none."""
    name = text.strip().lower().replace("gray", "grey")
    if digits := _HEX.fullmatch(name):
        return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])
    return COLOURS.get(name, "")


def rule_line(key: str, look: Look) -> str:
    declarations = {
        "background: circle": look.circled,
        "background: shade": look.shaded,
        f"background-light: {look.colour}; background-dark: {look.colour_in_the_dark}": look.colour,
        "bar-left: true": look.bar_left,
        "bar-top: true": look.bar_top,
    }
    return f"{key} {{ {'; '.join(text for text, holds in declarations.items() if holds)} }}"


def key_for(look: Look, in_use: Container[str]) -> str:
    """The usual looks have letters that are easy to remember."""
    usual = {
        Look(circled=True): "O",
        Look(shaded=True): "S",
        Look(bar_left=True): "L",
        Look(bar_top=True): "T",
        Look(bar_left=True, bar_top=True): "X",
    }
    for key in (usual.get(look, "A"), *(key for key in _KEYS if key not in usual.values())):
        if key not in in_use:
            return key
    raise EtuiError("the design has more rules than characters to name them")


def design_lines(grid: Grid) -> list[str]:
    """A whole section, less its heading; none for a plain grid."""
    keys = {PLAIN: "."}
    for cell in grid.cells.values():
        keys[cell.look] = keys.get(cell.look) or key_for(cell.look, keys.values())
    rules = [rule_line(key, look) for look, key in keys.items() if look != PLAIN]
    picture = ["".join(keys[cell.look] for cell in row) for row in grid.rows]
    return ["<style>", *rules, "</style>", "", *picture] if rules else []


def _rules(lines: Sequence[str], block: Span, problems: list[Problem]) -> Iterator[tuple[str, Look]]:
    (first, start), (last, end) = block
    text = "\n".join([*lines[first:last], lines[last][:end]])

    def span_of(found: re.Match[str], group: int = 0) -> Span:
        at = found.start(group)
        column = at - text.rfind("\n", 0, at) - 1
        return Span.on(first + text.count("\n", 0, at), column, column + len(found[group].partition("\n")[0]))

    looks: dict[str, Look] = {}
    for rule in _RULE.finditer(text.rstrip(), start):
        if rule[3] or len(rule[1] or "") > 1:
            message = "A rule is one character and its properties, as in “O { background: circle }”."
            problems.append(_problem(span_of(rule, 3 if rule[3] else 1), message, Severity.ERROR))
        elif rule[1]:
            # As in CSS, a second rule for a character adds to the first.
            look = looks.get(rule[1], PLAIN)
            for declaration in _DECLARATION.finditer(text, *rule.span(2)):
                if (declared := _declared(look, declaration[0])) is None and len(problems) < len(
                    ascii_letters
                ):
                    message = (
                        "This is ignored. A rule can have background: circle or shade, "
                        "background-light: #ffcc00, background-dark, bar-left: true and bar-top: true."
                    )
                    problems.append(_problem(span_of(declaration), message))
                look = declared or look
            looks[rule[1]], plainer = look, look._replace(dark_colour="")
            yield (
                rule[1],
                plainer if plainer.colour_in_the_dark == look.dark_colour or not look.colour else look,
            )


def _declared(look: Look, declaration: str) -> Look | None:
    name, _, value = (part.strip() for part in declaration.lower().partition(":"))
    colour = read_colour(value)
    match name, value:
        case "background", "circle":
            return look._replace(circled=True)
        case "background", "shade" | "shaded":
            return look._replace(shaded=True)
        case "background" | "background-light" | "background-color", _ if colour:
            return look._replace(colour=colour)
        case "background-dark", _ if colour:
            return look._replace(dark_colour=colour)
        case "bar-left", "true" | "false":
            return look._replace(bar_left=value == "true")
        case "bar-top", "true" | "false":
            return look._replace(bar_top=value == "true")
    return None


def _problem(span: Span, message: str, severity: Severity = Severity.WARNING) -> Problem:
    return Problem(Code.BAD_DESIGN, span, message, severity)
