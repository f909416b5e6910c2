"""The whole recipe: gather readings, keep one for each key, give it its grade, and mark down what offends."""

from collections.abc import Mapping
from functools import partial

from etui.words.index.entry import Entry
from recipe.grades import Grade
from recipe.numerals import roman_numerals
from recipe.offence import read_offence
from recipe.phrases import listed_phrases, zipf_of
from recipe.readings import merge
from recipe.single_words import single_words
from recipe.sources import Sources


def english_entries(sources: Sources, grades: Mapping[str, Grade]) -> list[Entry]:
    offence = read_offence(sources.wordnet.offensive)
    readings = [*single_words(sources), *roman_numerals(), *listed_phrases(sources)]
    admitted = (reading for reading in readings if reading.text not in offence.dropped)
    entries = merge(admitted, grades, partial(zipf_of, sources=sources))
    return [offence.marked_down(entry) for entry in entries]
