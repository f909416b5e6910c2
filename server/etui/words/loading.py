"""From a file's name to a dictionary."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from etui.errors import EtuiError
from etui.files import MEGABYTE, decode, read_bytes
from etui.words.bundled import BUNDLED, bundled
from etui.words.dictionary import Dictionary

MAX_LIST_BYTES = 128 * MEGABYTE
_MOST_NOTES = 20
_SPANISH_SHARE = 0.005
"""English lists have a piñata or two; Spanish ones have "ñ" in about one word of fifty."""
_GZIP_MAGIC = b"\x1f\x8b"


class Loaded(NamedTuple):
    dictionary: Dictionary
    notes: list[str]
    """What the writer should know about the file, each with its name."""


def needs_respelling(sources: Sequence[str]) -> bool:
    """Among layers, the bundled list lends its spellings anyway."""
    return BUNDLED not in sources


def load_list(
    source: str, keep_letters: str = "", *, is_personal: bool = False, respell: bool = False
) -> Loaded:
    if source == BUNDLED:
        return Loaded(Dictionary(bundled().shelves.values(), keep_letters), [])
    # These imports would slow a start with no list to read.
    from etui.words.list_cache import ListCache
    from etui.words.spelling import respelt

    path = Path(source)
    data = read_bytes(path, MAX_LIST_BYTES)
    list_cache = ListCache(path, data, keep_letters, respell=respell, is_personal=is_personal)
    parsed = list_cache.get()
    if parsed is None:
        dictionary, notes = parse_list(data, path, keep_letters, is_personal=is_personal)
        parsed = respelt(dictionary) if respell else dictionary, notes
        list_cache.put(*parsed)
    dictionary, notes = parsed
    if not len(dictionary) and not is_personal:
        raise EtuiError(
            f"{path}: has no words" + (f" ({notes[0].lstrip(',: ')})" if notes else ": it is empty")
        )
    return Loaded(dictionary, [f"{path}{note}" for note in notes])


def parse_list(
    data: bytes, path: Path, keep_letters: str, *, is_personal: bool = False
) -> tuple[Dictionary, list[str]]:
    """The notes lack the file's name, which may be spelt otherwise when they come from the cache."""
    from etui.words.list_reader import read_list

    text = decode(_gunzip(data, path) if data.startswith(_GZIP_MAGIC) else data, path)
    dictionary, remarks = read_list(text.text, keep_letters, is_personal=is_personal)
    notes = [f", {remark}" for remark in remarks[:_MOST_NOTES]]
    if others := [remark.split(":")[0].removeprefix("line ") for remark in remarks[_MOST_NOTES:]]:
        numbers = ", ".join(others[:1000]) + (", ..." if len(others) > 1000 else "")
        notes.append(f": {len(others):,} more lines like these: {numbers}")
    if "ñ" not in keep_letters and sum(map(text.text.count, "ñÑ\u0303")) > len(dictionary) * _SPANISH_SHARE:
        notes.append(': "ñ" is read as "n"; to keep them apart, set keepLetters or --keep-letters to "ñ"')
    return dictionary, notes + text.encoding_note("")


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
