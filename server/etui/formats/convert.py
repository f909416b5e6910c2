"""Chooses a format by a file's extension. A format's module, and its library, load only when used."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from etui.base.errors import EtuiError
from etui.base.files import read_bytes
from etui.formats.crossword import CONTACT_FIELDS, OWN_MARK, Crossword, Warn
from etui.formats.exchange import puzzle_text
from etui.formats.printing.page_setup import Layout, PageSetup
from etui.puzzle.syntax.text import MAX_BYTES

OWN_SUFFIX = ".puzzle"
_READERS = {
    ".puz": "across_lite",
    ".ipuz": "ipuz_reader",
    ".xd": "xd",
    ".jpz": "jpz_reader",
    ".cfp": "crossfire",
}
_WRITERS = {
    OWN_SUFFIX: "exchange.puzzle_text",
    ".puz": "exchange.across_lite",
    ".ipuz": "exchange.ipuz_writer",
    ".jpz": "exchange.jpz_writer",
    ".xd": "exchange.xd",
    ".html": "playable.page",
}
_MOST_NAMED = 10
_PLAIN_TEXT = (".puz", ".cfp")
_PICTURES = (".pdf", ".svg")


def import_file(path: Path, warn: Warn) -> Crossword:
    if path.suffix.lower() not in _READERS:
        raise EtuiError(
            f"{path}: cannot be read; the extension must be one of {', '.join([OWN_SUFFIX, *_READERS])}"
        )
    read: Callable[[bytes, Warn], Crossword] = import_module(
        f"etui.formats.exchange.{_READERS[path.suffix.lower()]}"
    ).read
    data = read_bytes(path, MAX_BYTES)
    if not data.strip():
        raise EtuiError(f"{path}: is empty")
    from etui.formats.exchange.debris import mended

    try:
        as_read = read(data, warn)
    except EtuiError as error:
        raise EtuiError(f"{path}: {error}") from None
    return mended(as_read, has_entities=path.suffix.lower() in _PLAIN_TEXT and OWN_MARK not in data)


def from_puzzle_text(text: str, warn: Warn) -> Crossword:
    return puzzle_text.crossword_of(puzzle_text.parse_exactly(text), warn)


def render(crossword: Crossword, target: Path, setup: PageSetup, warn: Warn) -> bytes:
    suffix = target.suffix.lower()
    if suffix not in (*_WRITERS, *_PICTURES):
        raise EtuiError(
            f"{target}: cannot be written; the extension must be one of {', '.join([*_WRITERS, *_PICTURES])}"
        )
    if suffix != OWN_SUFFIX:
        crossword = _for_solvers(crossword, warn)
        if (suffix, setup.layout) != (".pdf", Layout.SUBMISSION):
            public = {
                key: value for key, value in crossword.fields.items() if key.title() not in CONTACT_FIELDS
            }
            crossword = crossword._replace(fields=public, theme={})
    if suffix == ".svg":
        from etui.formats.printing import svg

        return svg.draw(crossword.grid, with_answers=setup.layout is not Layout.SHEET)
    if suffix == ".pdf":
        from etui.formats.printing import pdf

        return pdf.write(crossword, setup, warn)
    write: Callable[[Crossword, Warn], bytes] = import_module(f"etui.formats.{_WRITERS[suffix]}").write
    return write(crossword, warn)


def _for_solvers(crossword: Crossword, warn: Warn) -> Crossword:
    placed = [clue for clue in crossword.clues if clue.labels]
    if len(placed) < len(crossword.clues):
        warn(f"clues without a slot are left out: {len(crossword.clues) - len(placed)}")
    if crossword.private_notes:
        warn("the notes section is left out")
    unclued = [slot.name for slot, clue in crossword.clue_by_slot().items() if not clue.runs]
    for name in unclued[:_MOST_NAMED]:
        warn(f"no clue yet for {name}")
    if unclued[_MOST_NAMED:]:
        warn(f"no clue yet for {len(unclued) - _MOST_NAMED} more")
    return crossword._replace(clues=placed, private_notes="")
