"""What a cell may hold beside one letter: a rebus, a symbol, or more than one reading."""

import unicodedata
from collections.abc import Container, Iterator

from etui.base.errors import EtuiError
from etui.grid.cells import Cell
from etui.words.index.letters import fold

_NO_ANSWERS = ".~"
"""In a clue's line these are an empty cell, and the start of the answer."""
_KEYS = "1234567890@$%&+!?" + "".join(map(chr, range(0x2600, 0x2700)))


def is_symbol(character: str) -> bool:
    return unicodedata.category(character).startswith(("P", "S", "No")) and character not in _NO_ANSWERS


def with_symbols(text: str, keep_letters: str, symbols: Container[str] | None = None) -> str:
    """A key in which `symbols`, or else all symbols, stay."""
    return "".join(
        one if (is_symbol(one) if symbols is None else one in symbols) else fold(one, keep_letters)
        for one in unicodedata.normalize("NFC", text)
    )


def read_answer(text: str, keep_letters: str) -> Cell:
    """The other way from `Cell.answer`."""
    ways, options = ([with_symbols(part, keep_letters) for part in text.split(mark)] for mark in "/|")
    if len(ways) == 2 and all(ways) and not options[1:]:
        return Cell(ways[0], down="" if ways[0] == ways[1] else ways[1])
    if all(options) and not ways[1:]:
        return either(options)
    if len(whole := with_symbols(text, keep_letters)) > 1:
        raise EtuiError("Write B/T for a cell that reads B across and T down, or O|A for either letter.")
    return Cell(whole)


def either(options: list[str]) -> Cell:
    return Cell(options[0], others=tuple(options[1:]) if len(set(options)) > 1 else ())


def is_rebus(content: Cell) -> bool:
    """Whether a `Rebus:` line can hold it. Anything else needs `Readings:`."""
    return not (content.down or content.others or any(map(is_symbol, content.letters)))


def definition(key: str, content: Cell) -> str:
    """For one of those lines. Other solutions repeat the key."""
    answers = (content.letters, *content.others) if content.others else (content.answer,)
    return " ".join(f"{key}={answer.upper()}" for answer in answers)


def keys_for(content: Cell, in_use: Container[str]) -> Iterator[str]:
    """Characters to stand for it in the grid. A digit or a symbol does so itself, if it can."""
    own = content.answer if len(content.answer) == 1 and content.answer in _KEYS else ""
    yield from (key for key in own + _KEYS if key not in in_use)
    raise EtuiError("there are more kinds of rebus than characters to stand for them")
