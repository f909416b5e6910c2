"""Parsed lists kept on disk. A hit is proved by content, so neither a clock nor a damaged file can lie."""

import hashlib
import json
import os
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from etui.base.errors import EtuiError
from etui.base.files import write_atomically
from etui.words.index.bundled import BUNDLED_FILE
from etui.words.index.dictionary import Dictionary
from etui.words.index.packed import FORMAT, pack, unpack
from etui.words.lists.notes import Note

_READER_VERSION = b"3"
"""Raise it whenever the same text would be read differently."""
_MOST_FILES = 16


class ListCache:
    """One list's place in the cache: a seal, a line of JSON with the notes, and the packed shelves."""

    def __init__(
        self, path: Path, source: bytes, keep_letters: str, *, respell: bool, is_personal: bool
    ) -> None:
        self._keep_letters = keep_letters
        how = f"{keep_letters} {respell} {is_personal}".encode()
        name = hashlib.sha256(os.fsencode(path.absolute()) + how).hexdigest()[:32]
        self._file = user_cache_path("etui", appauthor=False) / "lists" / f"{name}.shelves"
        self._source = FORMAT + _READER_VERSION + hashlib.sha256(source).digest()
        if respell:
            self._source += zlib.crc32(BUNDLED_FILE.read_bytes()).to_bytes(4)

    def get(self) -> tuple[Dictionary, list[Note]] | None:
        with suppress(OSError), self._file.open("rb") as file:
            seal, notes, shelves = file.read(len(self._seal(b"", b""))), file.readline(), file.read()
            if seal == self._seal(notes, shelves):
                return unpack(shelves, self._keep_letters), [Note(*note) for note in json.loads(notes)]
        return None

    def put(self, dictionary: Dictionary, notes: list[Note]) -> None:
        notes_line, shelves = json.dumps(notes).encode() + b"\n", pack(dictionary)
        # Without a cache the next start is slower, and that is all.
        with suppress(OSError, EtuiError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(
                self._file, self._seal(notes_line, shelves) + notes_line + shelves, durable=False
            )
            by_age = sorted(self._file.parent.iterdir(), key=lambda file: file.stat().st_mtime)
            for old in by_age[:-_MOST_FILES]:
                old.unlink()

    def _seal(self, notes: bytes, shelves: bytes) -> bytes:
        return self._source + zlib.crc32(shelves, zlib.crc32(notes)).to_bytes(4, "little")
