"""The grid alone, as SVG."""

from html import escape

from etui.formats.printing.drawing import BAR_WIDTH, LINE_WIDTH, Box, Ring, Stroke, shapes
from etui.grid.grid import Grid

_CELL = 40


def draw(grid: Grid, *, with_answers: bool) -> bytes:
    width, height = grid.width * _CELL + 2, grid.height * _CELL + 2
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="-1 -1 {width} {height}" font-family="Helvetica, Arial, sans-serif"'
        f' stroke-width="{LINE_WIDTH * _CELL:g}">'
    ]
    for shape in shapes(grid, with_answers=with_answers):
        x, y = f"{shape.x * _CELL:g}", f"{shape.y * _CELL:g}"
        if isinstance(shape, Box):
            parts.append(
                f'<rect x="{x}" y="{y}" width="{_CELL}" height="{_CELL}"'
                f' fill="{shape.colour}" stroke="#000"/>'
            )
        elif isinstance(shape, Ring):
            parts.append(
                f'<circle cx="{x}" cy="{y}" r="{shape.radius * _CELL:g}"'
                f' fill="none" stroke="{shape.colour}"/>'
            )
        elif isinstance(shape, Stroke):
            parts.append(
                f'<line x1="{x}" y1="{y}" x2="{shape.end_x * _CELL:g}" y2="{shape.end_y * _CELL:g}"'
                f' stroke="#000" stroke-width="{BAR_WIDTH * _CELL:g}" stroke-linecap="square"/>'
            )
        else:
            style = (
                f'font-size="{shape.size * _CELL:g}" text-anchor="{"middle" if shape.centred else "start"}"'
            )
            parts.append(f'<text x="{x}" y="{y}" {style} fill="{shape.colour}">{escape(shape.text)}</text>')
    return "\n".join([*parts, "</svg>\n"]).encode()
