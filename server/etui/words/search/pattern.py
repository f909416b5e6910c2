"""The pattern language: `bi..r.`, `*ing`, `[bc]@t`, `d.....r../dormitory`, `b....o~restaurant`."""

import re
import unicodedata
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.words.index.letters import VOWELS, fold, is_vowel
from etui.words.search.rack import Rack, read_rack

MAX_PATTERN = 100
_DIGITS = "0123456789"
_IGNORED = "-'’"
_PIECE = re.compile(r"\[(\^?)([^\[\]]*)\]|(.)", re.DOTALL)


class Place(NamedTuple):
    """One letter of a word: any of `letters`, or with `negated` any but them."""

    letters: str
    negated: bool = False


ANY_LETTER = Place("", negated=True)


class Pattern(NamedTuple):
    runs: tuple[tuple[Place, ...], ...]
    """The stretches between stars; a pattern without a star has one."""
    rack: Rack | None = None
    means: str = ""

    @property
    def min_length(self) -> int:
        return sum(map(len, self.runs))


def read_pattern(text: str, keep_letters: str = "") -> Pattern:
    if len(text) > MAX_PATTERN:
        raise EtuiError(f"a pattern has at most {MAX_PATTERN} characters, and this one has {len(text):,}")
    # Editors and phones turn three dots into an ellipsis.
    form, tilde, means = unicodedata.normalize("NFC", text).replace("…", "...").partition("~")
    if tilde and not fold(means):
        raise EtuiError(f'"{text}" needs a meaning after its "~"')
    shape, slash, letters = (form or "*" * bool(tilde)).partition("/")
    if slash and not (fold(letters, keep_letters) or "?" in letters):
        raise EtuiError(f'"{text}" needs letters after its "/"')
    rack = read_rack(letters, keep_letters) if slash else None
    runs: list[list[Place]] = [[]]
    for caret, choices, character in _PIECE.findall(shape):
        if character == "*":
            runs.append([])
        elif character:
            runs[-1] += _places(character, text, keep_letters)
        else:
            runs[-1].append(Place(_choices(choices, text, keep_letters), negated=bool(caret)))
    if runs == [[]]:
        if rack is None:
            raise EtuiError("the pattern is empty: write letters, with a dot for each one you don't know")
        runs = [[ANY_LETTER] * rack.size]
    return Pattern(tuple(map(tuple, runs)), rack, means)


def _places(character: str, text: str, keep_letters: str) -> list[Place]:
    if character in ".?":
        return [ANY_LETTER]
    if character in "@#":
        vowels = VOWELS + "".join(filter(is_vowel, keep_letters))
        return [Place(vowels) if character == "@" else Place(vowels + _DIGITS, negated=True)]
    if character in "[]":
        raise EtuiError(f'"{text}" has a "{character}" without its partner')
    key = fold(character, keep_letters)
    if not (key or character in _IGNORED or character.isspace() or unicodedata.combining(character)):
        raise EtuiError(f'"{character}" means nothing in a pattern: use letters and . ? * @ # [ ] / ~')
    return [Place(letter) for letter in key]


def _choices(choices: str, text: str, keep_letters: str) -> str:
    def spell_out(letter_range: re.Match[str]) -> str:
        first, last = ord(letter_range[1]), ord(letter_range[2])
        if not 0 <= last - first < MAX_PATTERN:
            raise EtuiError(f'"{letter_range[0]}" is not a range of letters')
        return "".join(map(chr, range(first, last + 1)))

    letters = fold(re.sub(r"(\w)-(\w)", spell_out, choices.lower()), keep_letters)
    if not letters:
        raise EtuiError(f'"{text}" has no letters between its brackets')
    return letters
