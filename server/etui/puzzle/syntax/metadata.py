"""The `Key: value` lines of the metadata section."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple, TypeVar

from etui.base.errors import EtuiError
from etui.grid.cells import CellMark
from etui.grid.symmetry import Symmetry
from etui.puzzle.syntax.problems import Code, Problem, Severity
from etui.puzzle.syntax.text import Span
from etui.words.index.letters import fold

E = TypeVar("E", bound=Enum)

TOOL_KEYS = frozenset({"style", "symmetry", "theme", "prefer", "avoid", "allow"})
"""These steer etui, and are never exported."""

_KEY = re.compile(r"\s*([^\W\d][\w -]{0,40}?)\s*:\s*")
_REBUS = re.compile(r"(\S)\s*=\s*([^\s,;]+)[,;]?")
_SYMBOLS = "1234567890@$%&*+!?" + "".join(map(chr, range(0x2600, 0x2700)))
_SPECIAL_SYMBOLS = "qjzxvkwyfbghmpduclsntoirae" + "".join(map(chr, range(ord("α"), ord("ρ"))))  # noqa: RUF001


class Style(Enum):
    AMERICAN = "american"
    BRITISH = "british"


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


class Metadata(NamedTuple):
    fields: tuple[Field, ...]
    rebus: dict[str, str]
    """From a grid character to its letters, as in a key."""
    special: CellMark | None
    style: Style | None
    symmetry: Symmetry

    def named(self, key: str) -> list[Field]:
        """A key may come in any letter case, and more than once."""
        return _named(self.fields, key)


def rebus_symbols(in_use: Container[str], *, special: bool) -> Iterator[str]:
    """Characters for a rebus. A circled or shaded one needs a lower-case letter, best a rare one."""
    yield from (symbol for symbol in (_SPECIAL_SYMBOLS if special else _SYMBOLS) if symbol not in in_use)
    raise EtuiError("there are more kinds of rebus than characters to stand for them")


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

    rebus = dict(_rebus_pairs(_named(fields, "rebus"), keep_letters, problems))
    special, style, symmetry = (
        choice("special", CellMark),
        choice("style", Style),
        choice("symmetry", Symmetry),
    )
    return Metadata(tuple(fields), rebus, special, style, symmetry or Symmetry.ROTATIONAL), problems


def _named(fields: Iterable[Field], key: str) -> list[Field]:
    return [field for field in fields if field.key.lower() == key.lower()]


def _rebus_pairs(
    fields: Iterable[Field], keep_letters: str, problems: list[Problem]
) -> Iterator[tuple[str, str]]:
    for field in fields:
        value = unicodedata.normalize("NFC", field.value).replace("\ufe0f", "")
        pairs = [(symbol, fold(text, keep_letters)) for symbol, text in _REBUS.findall(value)]
        good = [(symbol, letters) for symbol, letters in pairs if letters and symbol not in ".#_"]
        if len(good) < len(pairs) or _REBUS.sub("", value).strip():
            message = "A rebus is one character, “=” and its letters, as in “Rebus: 1=ONE 2=TWO”."
            problems.append(Problem(Code.BAD_METADATA, field.value_span, message, Severity.ERROR))
        yield from good
