"""Shelves as bytes that load without parsing: the form of the bundled list and of the cache.

A line that names the format, a line of JSON with the sizes of each group of sections, then the
sections. Nothing is compressed, so the same entries always give the same bytes.
"""

import json
import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from etui.words.index.dictionary import Dictionary
from etui.words.index.shelf import Shelf

FORMAT = b"etui shelves 2\n"


def pack(dictionary: Dictionary) -> bytes:
    return joined(FORMAT, [_sections(shelf) for shelf in dictionary.shelves.values()])


def unpack(data: bytes, keep_letters: str = "") -> Dictionary:
    return Dictionary((_shelf(*sections) for sections in sections_of(data, FORMAT)), keep_letters)


def joined(name: bytes, groups: Sequence[Sequence[bytes]]) -> bytes:
    layout = json.dumps([list(map(len, sections)) for sections in groups]).encode()
    return b"".join([name, layout, b"\n", *(section for sections in groups for section in sections)])


def sections_of(data: bytes, name: bytes) -> Iterator[list[bytes]]:
    at = data.index(b"\n", len(name)) + 1
    for sizes in json.loads(data[len(name) : at]):
        yield [data[start:end] for start, end in pairwise(accumulate(sizes, initial=at))]
        at += sum(sizes)


def numbers(code: str, source: bytes | Iterable[int]) -> "array[int]":
    """From a section, or for one: they are stored lowest byte first."""
    values = array(code, source)
    if sys.byteorder == "big":
        values.byteswap()
    return values


def _sections(shelf: Shelf) -> list[bytes]:
    keys, displays, starts = shelf.keys.encode(), shelf.displays.encode(), numbers("I", shelf.display_starts)
    return [keys, shelf.scores, shelf.kinds, displays, starts.tobytes(), shelf.familiarities]


def _shelf(keys: bytes, scores: bytes, kinds: bytes, displays: bytes, starts: bytes, known: bytes) -> Shelf:
    text = keys.decode()
    return Shelf(
        len(text) // len(scores), text, scores, kinds, displays.decode(), numbers("I", starts), known
    )
