"""Text and grids on a PDF page, through fpdf2. Lengths are points, and y runs down."""

import logging
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

import etui_data
from etui.base.errors import EtuiError
from etui.formats.crossword import Warn
from etui.formats.printing.drawing import BAR_WIDTH, LINE_WIDTH, Box, Ring, Stroke, shapes
from etui.grid.grid import Grid
from etui.puzzle.syntax.clue_markup import Face, Run, in_small_forms

with warnings.catch_warnings():
    # It warns when Pillow is missing, but only pictures need that.
    warnings.simplefilter("ignore")
    from fpdf import FPDF
    from fpdf.fonts import TTFFont

logging.getLogger("fontTools").setLevel(logging.ERROR)

Line = list[Run]

_FONTS = Path(etui_data.__file__).with_name("fonts")
_EXTRA = "extra"
_MISSING = "\ufffd"
_INVISIBLE = re.compile("[\ufe0f\u200d\x00-\x08]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff]")
_BREAK = re.compile(r"(?<=[^\W\d]{2}[-–—/])(?=[^\W\d])")
_RISES = {Face.RAISED: 0.35, Face.LOWERED: -0.15}
_SMALL = 0.7


class Canvas:
    def __init__(self, paper: str, title: str, extra_font: Path | None, warn: Warn) -> None:
        self._pdf = FPDF(unit="pt", format=paper)
        self._pdf.set_auto_page_break(False)
        self._pdf.set_title(title)
        self._extra_font = extra_font
        self._warn = warn
        self._font = cache(self._load_font)
        self._em_width = cache(self._measure)
        self._missing: dict[str, None] = {}
        self.width, self.height = self._pdf.w, self._pdf.h

    def new_page(self) -> None:
        self._pdf.add_page()

    @property
    def page_number(self) -> int:
        return self._pdf.page_no()

    def finish(self) -> bytes:
        if self._missing:
            self._warn(
                f"the font lacks {' '.join(self._missing)[:80]}; name one that has them in pdf.font or --font"
            )
        return bytes(self._pdf.output())

    def width_of(self, line: Sequence[Run], size: float) -> float:
        return sum(map(self._em_width, line)) * size

    def wrap(self, runs: Sequence[Run], size: float, width: float) -> list[Line]:
        lines: list[Line] = [[]]
        room = width
        for word in self._words(runs, size, width):
            if word[0].text == "\n" or (
                lines[-1] and self.width_of(word, size) > room and word[0].text != " "
            ):
                lines.append([])
                room = width
            if word[0].text != "\n" and (lines[-1] or word[0].text != " "):
                lines[-1] += word
                room -= self.width_of(word, size)
        return lines

    def write(self, line: Sequence[Run], x: float, y: float, size: float, align: float = 0) -> None:
        """`y` is the baseline. `align` is the share of the line that lies left of `x`."""
        x -= self.width_of(line, size) * align
        for faces, runs in groupby(line, lambda run: run.faces):
            start = x
            for family, text in self._by_font(Run("".join(run.text for run in runs), faces)):
                self._pdf.set_font(family, size=size * _scale(faces))
                self._pdf.text(x, y - size * sum(_RISES.get(face, 0) for face in faces), text)
                x += self._pdf.get_string_width(text)
            for face, rise in ((Face.UNDERLINED, -0.12), (Face.STRUCK, 0.28)):
                if face in faces:
                    self.rule(start, x, y - rise * size, size / 18)

    def rule(self, start: float, end: float, y: float, thickness: float) -> None:
        self._pdf.set_line_width(thickness)
        self._pdf.line(start, y, end, y)

    def draw_grid(self, grid: Grid, left: float, top: float, cell: float, *, with_answers: bool) -> None:
        pdf = self._pdf
        pdf.set_line_width(min(LINE_WIDTH * cell, 0.8))
        for shape in shapes(grid, with_answers=with_answers):
            x, y = left + shape.x * cell, top + shape.y * cell
            if isinstance(shape, Box):
                pdf.set_fill_color(*bytes.fromhex(shape.colour[1:]))
                pdf.rect(x, y, cell, cell, "DF")
                pdf.set_fill_color(0)
            elif isinstance(shape, Ring):
                radius = shape.radius * cell
                pdf.set_draw_color(*bytes.fromhex(shape.colour[1:]))
                pdf.ellipse(x - radius, y - radius, 2 * radius, 2 * radius)
                pdf.set_draw_color(0)
            elif isinstance(shape, Stroke):
                half, (width, height) = BAR_WIDTH * cell / 2, (shape.end_x - shape.x, shape.end_y - shape.y)
                pdf.rect(x - half, y - half, width * cell + 2 * half, height * cell + 2 * half, "F")
            else:
                pdf.set_text_color(*bytes.fromhex(shape.colour[1:]))
                self.write([Run(shape.text)], x, y, shape.size * cell, 0.5 if shape.centred else 0)
                pdf.set_text_color(0)

    def _words(self, runs: Sequence[Run], size: float, width: float) -> Iterator[Line]:
        """What must stay on one line, and each space or break. A word wider than the line is cut up."""
        pieces = [
            Run(" " if piece != "\n" and piece.isspace() else piece, faces)
            for text, faces in self._with_small_forms(runs)
            for piece in re.findall(r"[ \t\n]|[^ \t\n]+", text)
        ]
        for is_gap, group in groupby(pieces, lambda piece: piece.text in " \n"):
            for word in _parts_of(group):
                if is_gap or self.width_of(word, size) > width:
                    yield from ([Run(character, faces)] for text, faces in word for character in text)
                else:
                    yield word

    def _with_small_forms(self, runs: Sequence[Run]) -> Iterator[Run]:
        """They are still superscripts when the text is copied."""
        for run, small in zip(runs, in_small_forms(runs), strict=True):
            yield small if all(ord(one) in self._font("Regular").cmap for one in small.text) else run

    def _measure(self, run: Run) -> float:
        return (
            sum(self._font(family).cw[ord(one)] for family, text in self._by_font(run) for one in text)
            / 1000
            * _scale(run.faces)
        )

    def _by_font(self, run: Run) -> Iterator[tuple[str, str]]:
        own = "Bold" * (Face.BOLD in run.faces) + "Oblique" * (Face.ITALIC in run.faces) or "Regular"
        families = [own, "Regular", *([_EXTRA] if self._extra_font else [])]
        if _RIGHT_TO_LEFT.search(run.text):
            self._warn("right-to-left text is printed left to right")
        chosen = []
        for character in _INVISIBLE.sub("", run.text):
            family = next((one for one in families if ord(character) in self._font(one).cmap), None)
            if family is None:
                self._missing[character] = None
            chosen.append((family, character) if family else ("Regular", _MISSING))
        return (
            (family, "".join(one for _, one in group))
            for family, group in groupby(chosen, lambda pair: pair[0])
        )

    def _load_font(self, family: str) -> TTFFont:
        bundled = _FONTS / f"DejaVuSansCondensed{'' if family == 'Regular' else '-' + family}.ttf"
        path = self._extra_font if family == _EXTRA and self._extra_font else bundled
        try:
            self._pdf.add_font(family, fname=path)
        except Exception as error:  # fontTools raises errors of many kinds.
            raise EtuiError(f"{path}: cannot be used as a font ({error})") from None
        font = self._pdf.fonts[family.lower()]
        assert isinstance(font, TTFFont)
        return font


def _parts_of(word: Iterable[Run]) -> list[Line]:
    """A line may break after a hyphen, dash or stroke between words, but not in `T-bone` or `(3-2)`."""
    parts: list[Line] = [[]]
    for text, faces in word:
        first, *rest = _BREAK.split(text)
        parts[-1].append(Run(first, faces))
        parts += [[Run(piece, faces)] for piece in rest]
    return parts


def _scale(faces: frozenset[Face]) -> float:
    return 1 if faces.isdisjoint(_RISES) else _SMALL
