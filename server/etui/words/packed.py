"""Shelves as bytes that load without parsing: the form of the bundled list and of the cache.

A line that names the format, a line of JSON with each shelf's length and section sizes, then the
sections. Nothing is compressed, so the same entries always give the same bytes.
"""

import json
import sys
from array import array

from etui.words.dictionary import Dictionary
from etui.words.shelf import Shelf

FORMAT = b"etui shelves 1\n"


def pack(dictionary: Dictionary) -> bytes:
    layout, body = [], []
    for shelf in dictionary.shelves.values():
        starts = _little_endian(array("I", shelf.display_starts)).tobytes()
        sections = [shelf.keys.encode(), shelf.scores, shelf.kinds, shelf.displays.encode(), starts]
        layout.append([shelf.length, *map(len, sections)])
        body += sections
    return b"".join([FORMAT, json.dumps(layout).encode(), b"\n", *body])


def unpack(data: bytes, keep_letters: str = "") -> Dictionary:
    at = data.index(b"\n", len(FORMAT)) + 1
    shelves = []
    for length, *sizes in json.loads(data[len(FORMAT) : at]):
        sections = []
        for size in sizes:
            sections.append(data[at : at + size])
            at += size
        keys, scores, kinds, displays, starts = sections
        display_starts = _little_endian(array("I", starts))
        shelves.append(Shelf(length, keys.decode(), scores, kinds, displays.decode(), display_starts))
    return Dictionary(shelves, keep_letters)


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
