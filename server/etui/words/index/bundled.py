"""The English list that comes with etui."""

from functools import cache
from pathlib import Path

import etui_data
from etui.words.index.dictionary import Dictionary
from etui.words.index.packed import unpack

BUNDLED = "default"
"""Stands for the bundled list among paths."""
# Not through importlib.resources, which takes longer to import than the list does to load.
BUNDLED_FILE = Path(etui_data.__file__).with_name("english.shelves")


@cache
def bundled() -> Dictionary:
    return unpack(BUNDLED_FILE.read_bytes())
