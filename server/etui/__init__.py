"""Word searches for people who write crosswords and word puzzles."""

from etui.api import anagrams, load, match, subwords
from etui.base.errors import EtuiError
from etui.words.index.dictionary import Dictionary

__all__ = ["Dictionary", "EtuiError", "anagrams", "load", "match", "subwords"]
__version__ = "0.1.0"
