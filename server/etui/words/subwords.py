"""The words that can be made from some of a rack's letters."""

from collections.abc import Collection

from etui.words.dictionary import Dictionary
from etui.words.entry import Kind
from etui.words.found import Found
from etui.words.rack import Rack
from etui.words.shelf import Shelf

MIN_LENGTH = 3
EXTRA_KINDS = {
    "names": Kind.NAME,
    "abbreviations": Kind.ABBREVIATION,
    "phrases": Kind.PHRASE,
    "foreign": Kind.FOREIGN,
}
"""What a word game leaves out, by the name that asks for it."""


def kinds_including(extras: Collection[str]) -> list[Kind]:
    return [Kind.WORD, *(EXTRA_KINDS[extra] for extra in extras)]


def subwords(
    dictionary: Dictionary,
    rack: Rack,
    *,
    min_length: int = MIN_LENGTH,
    min_score: int = 1,
    kinds: Collection[Kind] = (Kind.WORD,),
    require: str = "",
    reuse: bool = False,
) -> Found:
    required = dictionary.key_of(require)

    def rows_on(shelf: Shelf) -> int:
        rows = rack.rows_made_with_reuse(shelf) if reuse else rack.rows_made(shelf)
        if not rows:
            return 0
        for letter in set(required):
            rows &= shelf.letters.holding(letter, required.count(letter))
        return rows & shelf.scoring(min_score) & shelf.of_kinds(kinds)

    return Found(
        (shelf, rows_on(shelf)) for shelf in dictionary.shelves.values() if shelf.length >= min_length
    )
