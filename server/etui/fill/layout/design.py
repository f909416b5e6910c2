"""What is asked of a new grid."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from etui.base.errors import EtuiError
from etui.grid.grid import Grid
from etui.grid.symmetry import Symmetry, by_length, fits_the_centre
from etui.puzzle.edits.template import new_puzzle, read_size
from etui.puzzle.syntax.metadata import Style
from etui.puzzle.syntax.parse import Puzzle
from etui.words.index.dictionary import Dictionary

SHORTEST_SLOT = 3
_THREES_SHARE = 0.235
"""Of the words: 18 of 78."""
_THEMELESS_SHARE = 72 / 78
_WORD_LIMIT = re.compile(r"(\d{1,4})\s*words?")
_KIND = re.compile("[a-z]{2,}")
_PINS = ("first", "centre", "last", "across", "down")


class Design(NamedTuple):
    width: int
    height: int
    theme: tuple[str, ...] = ()
    pins: tuple[tuple[str, str], ...] = ()
    """A theme entry, and where it must go."""
    max_words: int = 0
    """0 is the usual limit."""
    style: Style = Style.AMERICAN
    symmetry: Symmetry = Symmetry.ROTATIONAL
    spellings: tuple[str, ...] = ()
    """The theme with the writer's spaces."""

    @classmethod
    def of(cls, puzzle: Puzzle, max_words: int) -> Self:
        grid = puzzle.sound_grid().grid
        return cls(grid.width, grid.height, (), (), max_words, puzzle.style, puzzle.metadata.symmetry)

    @property
    def most_words(self) -> int:
        if self.style is Style.BRITISH:
            # 32 in a 15x15, and the curve through other published sizes.
            usual = max(round(32 * float((self.width * self.height / 225) ** 0.75)), 4)
            return min(self.max_words or usual, usual + 4)
        if self.style is Style.BARRED:
            # 36 in a 12x12.
            return self.max_words or max(round(self.width * self.height / 4), self.width + self.height)
        return self.max_words or usual_most_words(self.width, self.height)

    @property
    def most_threes(self) -> int:
        return int(_THREES_SHARE * self.most_words)

    @property
    def is_themeless(self) -> bool:
        """Then its entries are seeds, and may stand at the edge."""
        return self.most_words <= round(_THEMELESS_SHARE * usual_most_words(self.width, self.height))

    def checked(self) -> Self:
        if min(self.width, self.height) < SHORTEST_SLOT:
            raise EtuiError(f"a block pattern needs at least {SHORTEST_SLOT} rows and columns")
        longest = max(self.width, self.height)
        for key in self.theme:
            if not SHORTEST_SLOT <= len(key) <= longest or not key.isalpha():
                raise EtuiError(
                    f"{key.upper()}: a theme entry has from {SHORTEST_SLOT} to {longest} letters, no digits"
                )
            if self.theme.count(key) > 1:
                raise EtuiError(f"{key.upper()} is in the theme twice")
        if self.style is Style.BRITISH and not (self.width % 2 and self.height % 2):
            raise EtuiError("a British lattice has an odd number of rows and of columns")
        if self.style is Style.BARRED and any(pin not in ("across", "down") for _, pin in self.pins):
            raise EtuiError("in a barred grid a theme entry can be pinned only @across or @down")
        if self.max_words and self.style is Style.AMERICAN and self.max_words < self.width + self.height:
            raise EtuiError(f"a grid of that size has at least {self.width + self.height} words")
        return self

    def text(self, grid: Grid) -> str:
        return new_puzzle(grid, self.spellings or self.theme, self.style, self.symmetry)

    def without_partner(self) -> list[str]:
        """The theme entries that no other can face, and that cannot face themselves."""
        odd = [keys[-1] for keys in by_length(self.theme, len).values() if len(keys) % 2]
        if self.symmetry is not Symmetry.ROTATIONAL:
            return [key for key in odd if self.symmetry is Symmetry.MIRROR and (self.width - len(key)) % 2]
        # A lattice has slots in every other row only.
        if self.style is Style.BRITISH and self.height // 2 % 2:
            return odd
        centre = next((key for key in odd if fits_the_centre(len(key), self.width, self.height)), None)
        return [key for key in odd if key != centre]

    def remarks(self) -> list[str]:
        return [
            f"{key.upper()} ({len(key)}) has no partner of its length, so an ordinary entry will face it."
            for key in self.without_partner()
            if not self.is_themeless and self.style is Style.AMERICAN
        ]


def usual_most_words(width: int, height: int) -> int:
    """78 for 15x15 and 140 for 21x21, and the curve through them."""
    return max(round(78 * float((width * height / 225) ** 0.87)), width + height)


def read_theme(
    dictionary: Dictionary, entries: Iterable[str]
) -> tuple[tuple[str, ...], tuple[tuple[str, str], ...]]:
    """The keys, and the pins of entries such as `inside job@last`."""
    keys, pins = [], []
    for text, _, pin in (entry.partition("@") for entry in entries):
        pin = pin.strip().lower().replace("center", "centre")
        if pin and pin not in _PINS:
            raise EtuiError(f'"@{pin}" is no place for a theme entry: write @{", @".join(_PINS)}')
        if key := dictionary.key_of(text):
            keys.append(key)
            pins += [(key, pin)] * bool(pin)
    return tuple(keys), tuple(pins)


def spellings_of(dictionary: Dictionary, entries: Iterable[str]) -> tuple[str, ...]:
    words = (map(dictionary.key_of, entry.partition("@")[0].split()) for entry in entries)
    return tuple(filter(None, (" ".join(filter(None, some)) for some in words)))


def read_design(dictionary: Dictionary, kind: str, theme: str, max_words: int) -> Design:
    """From a size and more, such as `15 themeless mirror` or `15, 74 words`, and entries parted by commas."""
    kind, style, symmetry = kind.lower(), Style.AMERICAN, Symmetry.ROTATIONAL
    if limit := _WORD_LIMIT.search(kind):
        max_words, kind = int(limit[1]), kind.replace(limit[0], "")
    named = re.findall(_KIND, kind)
    width, height = read_size(re.sub(_KIND, "", kind).strip(" ,"))
    for word in named:
        if word == "themeless":
            max_words = max_words if limit else round(_THEMELESS_SHARE * usual_most_words(width, height))
        elif word in ("british", "cryptic"):
            style = Style.BRITISH
        elif word == "barred":
            style = Style.BARRED
        elif word == "mirror":
            symmetry = Symmetry.MIRROR
        elif word != "american":
            raise EtuiError(
                f'"{word}" is no kind of grid: write themeless, british, barred, mirror, or 74 words'
            )
    entries = re.split("[,;]", theme)
    design = Design(
        width,
        height,
        *read_theme(dictionary, entries),
        max_words,
        style,
        symmetry,
        spellings_of(dictionary, entries),
    )
    return design.checked() if named or limit or design.theme else design
