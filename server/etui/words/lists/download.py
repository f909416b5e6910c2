"""Fetching a word list, on request. Nothing is written until all of it has come and reads as a list."""

import http.client
import re
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from platformdirs import user_data_path

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.base.files import MEGABYTE, read_bytes, write_atomically
from etui.words.lists.loading import MAX_LIST_BYTES, parse_list

COLLABORATIVE_LIST = (
    "https://raw.githubusercontent.com/Crossword-Nexus/collaborative-word-list/main/xwordlist.dict"
)
"""The Collaborative Word List, under the MIT licence."""

_SILENT_SECONDS = 20
_CHUNK_BYTES = 1 << 16


def download_list(address: str, report: Callable[[str], object], budget: Budget) -> Path:
    """Saves it in the user's data folder. `report` is told how much has come."""
    try:
        data = _fetch(address, report, budget)
        name = re.sub(r"[^\w.-]+", "-", unquote(urlsplit(address).path).rpartition("/")[2]).strip(".-")
        path = Path(name[-80:] or "downloaded.dict")
        if data.lstrip()[:1] == b"<" or not len(parse_list(data, path, "")[0]):
            raise EtuiError("what came is not a word list")
        path = _free_place(user_data_path("etui", appauthor=False) / "lists" / path, data)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise EtuiError(f"the download failed, and nothing was changed: {_cause(error)}") from None
    return path


def _fetch(address: str, report: Callable[[str], object], budget: Budget) -> bytes:
    if urlsplit(address).scheme not in ("http", "https"):
        raise EtuiError(f'"{address}" does not start with https://')
    data = bytearray()
    with urllib.request.urlopen(address, timeout=_SILENT_SECONDS) as response:
        total = response.length or 0
        while chunk := response.read1(_CHUNK_BYTES):
            budget.spend(0)
            data += chunk
            if max(len(data), total) > MAX_LIST_BYTES:
                raise EtuiError(f"it is larger than the limit of {MAX_LIST_BYTES // MEGABYTE} MB")
            report(f"{len(data) / MEGABYTE:.1f}" + (f" of {total / MEGABYTE:.1f} MB" if total else " MB"))
    if len(data) < total:
        raise http.client.IncompleteRead(b"")
    return bytes(data)


def _free_place(wanted: Path, data: bytes) -> Path:
    """An earlier download may have been edited since, so it is never replaced."""
    path, number = wanted, 1
    while path.exists() and read_bytes(path, MAX_LIST_BYTES) != data:
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def _cause(error: Exception) -> str:
    if isinstance(error, urllib.error.HTTPError):
        return f"the server answered {error.code} {error.reason}"
    if isinstance(error, http.client.IncompleteRead):
        return "the connection was cut"
    return str(error.reason if isinstance(error, urllib.error.URLError) else error)
