"""A clue's text as runs of styled characters, and back."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

_PIECE = re.compile(r"\\[\\{~]|\{[/*_^~-]|[/*_^~-]\}|.", re.DOTALL)
_MISREADABLE = re.compile(r"\\|\{(?=[/*_^~-]|$)|(?<!\S)~(?!\S)|~(?= ?[A-Z.]+$)")


class Face(StrEnum):
    ITALIC = "/"
    BOLD = "*"
    UNDERLINED = "_"
    STRUCK = "-"
    RAISED = "^"
    LOWERED = "~"


_SMALL_FORMS = {
    Face.RAISED: str.maketrans(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyz ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ "
    ),
    Face.LOWERED: str.maketrans("0123456789+-−=()aehklmnopstx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ "),
}


class Run(NamedTuple):
    text: str
    """A line break is a newline."""
    faces: frozenset[Face] = frozenset()


def read_markup(text: str) -> list[Run]:
    """A mark that is never closed, or never opened, is just text."""
    pieces = _PIECE.findall(text)
    opened: dict[str, int] = {}
    marks = set()
    for at, piece in enumerate(pieces):
        if len(piece) == 2 and piece[0] == "{":
            opened.setdefault(piece[1], at)
        elif len(piece) == 2 and piece[1] == "}" and piece[0] in opened:
            marks |= {opened.pop(piece[0]), at}
    runs, faces = [], frozenset[Face]()
    for at, piece in enumerate(pieces):
        if at in marks:
            faces ^= {Face(piece.strip("{}"))}
        else:
            runs.append(Run((piece[1:] or "\n") if piece[0] == "\\" else piece, faces))
    return joined(runs)


def write_markup(runs: Iterable[Run]) -> str:
    written = []
    for text, faces in joined(runs):
        text = _MISREADABLE.sub(r"\\\g<0>", text)
        # A break before one of these would read as an escape, so a space parts them.
        text = re.sub(r"\n(?=[\\{~\n]|$)", "\n ", text).replace("\n", "\\")
        for face in sorted(faces):
            text = f"{{{face}{text}{face}}}"
        written.append(text)
    return "".join(written).strip()


def plain(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def in_small_forms(runs: Iterable[Run]) -> Iterator[Run]:
    """Superscripts and subscripts as characters of their own, where Unicode has them all."""
    for run in runs:
        for face, forms in _SMALL_FORMS.items():
            if face in run.faces and all(ord(character) in forms for character in run.text):
                run = Run(run.text.translate(forms), run.faces - {face})
        yield run


def joined(runs: Iterable[Run]) -> list[Run]:
    groups = groupby((run for run in runs if run.text), lambda run: run.faces)
    return [Run(plain(group), faces) for faces, group in groups]
