"""A cryptic clue's definition, as its `^Definition:` line names it."""

import re
from collections.abc import Sequence

from etui.puzzle.syntax.clue_markup import Face, Run, joined, plain, read_markup

_LONGEST = 500


def definitions_in(value: str) -> list[str]:
    """A double definition has two, with `;` or `|` between."""
    return [
        part for part in (one.strip(' "“”') for one in re.split("[;|]", plain(read_markup(value)))) if part
    ]


def place_of(definition: str, text: str) -> range | None:
    """As whole words, in any case. One at an end of the clue comes before one inside it."""
    pattern = r"\s+".join(map(re.escape, _straight(definition)[:_LONGEST].split()))
    places = [
        range(*found.span()) for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", _straight(text), re.I)
    ]
    return places[0 if not places[0].start else -1] if places else None


def with_definitions_underlined(runs: Sequence[Run], value: str) -> list[Run]:
    places = {at for one in definitions_in(value) for at in place_of(one, plain(runs)) or ()}
    characters = enumerate((character, faces) for text, faces in runs for character in text)
    return joined(
        Run(one, faces | {Face.UNDERLINED} if at in places else faces) for at, (one, faces) in characters
    )


def _straight(text: str) -> str:
    return text.replace("’", "'")
