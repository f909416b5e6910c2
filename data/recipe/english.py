"""The whole recipe: gather readings, keep one for each key, and mark down what offends."""

from etui.words.entry import CLEAN_SCORE, Entry, Kind
from recipe.inflection import Inflector
from recipe.listed_phrases import listed_phrases
from recipe.mined_phrases import mined_phrases
from recipe.numerals import roman_numerals
from recipe.offence import read_offence
from recipe.readings import Reading, merge
from recipe.single_words import single_words
from recipe.sources import Sources

# A name this far below clean fill may still be half of a well-known one.
_LEAST_NAME_IN_A_PHRASE = 30


def english_entries(sources: Sources) -> list[Entry]:
    everyday = {text for text, listings in sources.scowl.items() if listings[0].size <= 70}
    inflector = Inflector(sources.wordnet.irregular, everyday)
    singles = list(single_words(sources, inflector))
    readings = [
        *singles,
        *roman_numerals(),
        *listed_phrases(sources, inflector),
        *mined_phrases(sources, inflector, _usual_spellings(singles)),
    ]
    offence = read_offence(sources.wordnet.offensive)
    return [offence.marked_down(entry) for entry in merge(filter(offence.admits, readings))]


def _usual_spellings(singles: list[Reading]) -> dict[str, str]:
    """The words fit to be part of a mined phrase, each in its most familiar spelling."""
    return {
        reading.text.lower(): reading.text
        for reading in sorted(singles, key=lambda reading: (reading.score, reading.text))
        if reading.score >= (_LEAST_NAME_IN_A_PHRASE if reading.kind is Kind.NAME else CLEAN_SCORE)
    }
