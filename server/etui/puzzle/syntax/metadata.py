"""The `Key: value` lines of the metadata section."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple, TypeVar

from etui.base.errors import EtuiError
from etui.grid.cells import Cell, Look
from etui.grid.symmetry import Symmetry
from etui.puzzle.syntax.problems import Code, Problem, Severity
from etui.puzzle.syntax.readings import read_answer
from etui.puzzle.syntax.text import Span
from etui.words.index.letters import fold

E = TypeVar("E", bound=Enum)

TOOL_KEYS = frozenset({"style", "symmetry", "theme", "prefer", "avoid", "allow"})
"""These steer etui, and are never exported."""

_KEY = re.compile(r"\s*([^\W\d][\w -]{0,40}?)\s*:\s*")
_REBUS = re.compile(r"(\S)\s*=\s*([^\s,;]+)[,;]?")
_READING = re.compile(r"(\S)\s*=\s*(\S+?)[,;]?(?=\s|$)")


class Style(Enum):
    AMERICAN = "american"
    BRITISH = "british"
    BARRED = "barred"


class Special(Enum):
    """What a lower-case letter in the grid means."""

    CIRCLE = "circle"
    SHADED = "shaded"

    def on(self, look: Look, *, drawn: bool = True) -> Look:
        return look._replace(circled=drawn) if self is Special.CIRCLE else look._replace(shaded=drawn)


_OTHER_NAMES = {
    "circles": "circle",
    "circled": "circle",
    "shade": "shaded",
    "shading": "shaded",
    "cryptic": "british",
    "lattice": "british",
    "left-right": "mirror",
}


class Field(NamedTuple):
    key: str
    """As written."""
    value: str
    value_span: Span

    @property
    def describes_the_grid(self) -> bool:
        """`Form:` and `Readings:` do so only in their own syntax: older files may use them for anything."""
        key = self.key.lower()
        return (
            key in ("rebus", "special")
            or (key, self.value.lower()) == ("form", "barred")
            or (key == "readings" and bool(_READING.match(_composed(self.value))))
        )


class Metadata(NamedTuple):
    fields: tuple[Field, ...]
    contents: dict[str, Cell]
    """What the characters on the `Rebus:` and `Readings:` lines stand for."""
    special: Special | None
    style: Style | None
    symmetry: Symmetry

    def named(self, key: str) -> list[Field]:
        """A key may come in any letter case, and more than once."""
        return _named(self.fields, key)


def read_metadata(
    lines: Sequence[str], rows: Iterable[int], keep_letters: str
) -> tuple[Metadata, list[Problem]]:
    fields: list[Field] = []
    problems: list[Problem] = []
    for row in rows:
        line = lines[row].rstrip()
        if key := _KEY.match(line):
            fields.append(Field(key[1], line[key.end() :], Span.on(row, key.end(), len(line))))
        elif line:
            message = "This line is ignored: metadata is written as “Key: value”."
            problems.append(Problem(Code.BAD_METADATA, Span.on(row, 0, len(line)), message))

    def choice(key: str, options: type[E]) -> E | None:
        chosen = None
        for field in _named(fields, key):
            try:
                chosen = options(_OTHER_NAMES.get(field.value.lower(), field.value.lower()))
            except ValueError:
                message = f"{field.key} is one of: {', '.join(option.value for option in options)}."
                problems.append(Problem(Code.BAD_METADATA, field.value_span, message))
        return chosen

    own = [field for field in fields if field.describes_the_grid]
    contents = dict(_rebus_pairs(_named(own, "rebus"), keep_letters, problems))
    contents |= _readings(_named(own, "readings"), keep_letters, problems)
    special, symmetry = choice("special", Special), choice("symmetry", Symmetry) or Symmetry.ROTATIONAL
    style = choice("style", Style) or (Style.BARRED if _named(own, "form") else None)
    return Metadata(tuple(fields), contents, special, style, symmetry), problems


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\ufe0f", "")


def _named(fields: Iterable[Field], key: str) -> list[Field]:
    return [field for field in fields if field.key.lower() == key.lower()]


def _rebus_pairs(
    fields: Iterable[Field], keep_letters: str, problems: list[Problem]
) -> Iterator[tuple[str, Cell]]:
    for field in fields:
        value = _composed(field.value)
        pairs = [(symbol, fold(text, keep_letters)) for symbol, text in _REBUS.findall(value)]
        good = [(symbol, Cell(letters)) for symbol, letters in pairs if letters and symbol not in ".#_"]
        if len(good) < len(pairs) or _REBUS.sub("", value).strip():
            message = "A rebus is one character, “=” and its letters, as in “Rebus: 1=ONE 2=TWO”."
            problems.append(Problem(Code.BAD_METADATA, field.value_span, message, Severity.ERROR))
        yield from good


def _readings(fields: Iterable[Field], keep_letters: str, problems: list[Problem]) -> dict[str, Cell]:
    answers: dict[str, list[str]] = {}
    contents = {}
    for field in fields:
        value = _composed(field.value)
        is_sound = not _READING.sub("", value).strip()
        for key, text in _READING.findall(value):
            answers.setdefault(key, []).append(text)
            try:
                content = read_answer("|".join(answers[key]), keep_letters)
            except EtuiError:
                content = Cell()
            if content.letters and key not in ".#_":
                contents[key] = content
            else:
                is_sound = False
        if not is_sound:
            message = "Write “1=B/T” for B across and T down, “2=O 2=A” for either, or “3=&” for a symbol."
            problems.append(Problem(Code.BAD_METADATA, field.value_span, message, Severity.ERROR))
    return contents
