"""From a file's name to a dictionary."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.base.files import MEGABYTE, decode, read_bytes
from etui.words.index.bundled import BUNDLED, bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.layers import layered
from etui.words.lists.notes import Note

MAX_LIST_BYTES = 128 * MEGABYTE
_MOST_NOTES = 20
_SPANISH_SHARE = 0.005
"""English lists have a piñata or two; Spanish ones have "ñ" in about one word of fifty."""
_GZIP_MAGIC = b"\x1f\x8b"


class MissingList(EtuiError):
    pass


class Loaded(NamedTuple):
    dictionary: Dictionary
    notes: list[str]
    """What the writer should know about the file, each with its name."""


class Layer(NamedTuple):
    source: str
    keep_letters: str = ""
    is_personal: bool = False
    respell: bool = False


def layers_for(
    sources: Sequence[str], keep_letters: str, personal: Path | None = None, *, respell: bool = False
) -> list[Layer]:
    """Bottom first. A list that is named twice counts where it is named last. The personal one is on top."""
    # Among the layers, the bundled list lends its spellings anyway.
    named = [Layer(source, keep_letters, respell=respell and BUNDLED not in sources) for source in sources]
    named += (
        [Layer(str(personal), keep_letters, is_personal=True)]
        if personal and os.path.lexists(personal)
        else []
    )
    return [
        layer
        for at, layer in enumerate(named)
        if all(later.source != layer.source for later in named[at + 1 :])
    ]


def load_layers(layers: Sequence[Layer]) -> Loaded:
    loaded = [load_list(*layer) for layer in layers]
    return Loaded(layered([one.dictionary for one in loaded]), [note for one in loaded for note in one.notes])


def load_list(
    source: str, keep_letters: str = "", is_personal: bool = False, respell: bool = False
) -> Loaded:
    if source == BUNDLED:
        return Loaded(Dictionary(bundled().shelves.values(), keep_letters), [])
    # These imports would slow a start with no list to read.
    from etui.words.english.spelling import respelt
    from etui.words.lists.cache import ListCache

    path = Path(source)
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in an unreadable folder
        raise MissingList(f"{path}: this word list was not found; check --words, or the setting wordLists")
    data = read_bytes(path, MAX_LIST_BYTES)
    list_cache = ListCache(path, data, keep_letters, respell=respell, is_personal=is_personal)
    parsed = list_cache.get()
    if parsed is None:
        dictionary, notes = parse_list(data, path, keep_letters, is_personal=is_personal)
        parsed = respelt(dictionary) if respell else dictionary, notes
        list_cache.put(*parsed)
    dictionary, notes = parsed
    if not len(dictionary) and not is_personal:
        raise EtuiError(f"{path}: has no words" + (f" ({notes[0]})" if notes else ": it is empty"))
    return Loaded(dictionary, [f"{path}{', ' if note.line else ': '}{note}" for note in notes])


def parse_list(
    data: bytes, path: Path, keep_letters: str, *, is_personal: bool = False
) -> tuple[Dictionary, list[Note]]:
    """The notes lack the file's name, which may be spelt otherwise when they come from the cache."""
    from etui.words.lists.reader import read_list

    text = decode(_gunzip(data, path) if data.startswith(_GZIP_MAGIC) else data, path)
    dictionary, remarks = read_list(text.text, keep_letters, is_personal=is_personal)
    notes = remarks[:_MOST_NOTES]
    if others := [str(remark.line) for remark in remarks[_MOST_NOTES:]]:
        numbers = ", ".join(others[:1000]) + (", ..." if len(others) > 1000 else "")
        notes.append(Note(0, f"{len(others):,} more lines like these: {numbers}"))
    if "ñ" not in keep_letters and sum(map(text.text.count, "ñÑ\u0303")) > len(dictionary) * _SPANISH_SHARE:
        notes.append(
            Note(0, '"ñ" is read as "n"; to keep them apart, set keepLetters or --keep-letters to "ñ"')
        )
    return dictionary, notes + [Note(0, doubt) for doubt in text.doubts]


def _gunzip(data: bytes, path: Path) -> bytes:
    import gzip
    import io
    import zlib

    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_LIST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise EtuiError(f"{path}: is a damaged gzip file ({error})") from None
    if len(unpacked) > MAX_LIST_BYTES:
        raise EtuiError(f"{path}: unpacks to more than the limit of {MAX_LIST_BYTES // MEGABYTE} MB")
    return unpacked
