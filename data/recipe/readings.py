"""A key can be read in several ways (`polish`, `Polish`). This settles on one entry for it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from etui.words.index.entry import CLEAN_SCORE, Entry, Kind
from etui.words.index.letters import fold
from recipe.grades import NOT_FILL, Grade
from recipe.kinds import kind_of_graded
from recipe.scale import familiarity

_KEY = re.compile("[a-z0-9]{1,25}")
# A word this frequent in lower case keeps its key, whatever else a grader saw in the letters.
_EVERYDAY_ZIPF = 3.3


@dataclass(frozen=True)
class Reading:
    """A spelling that a dictionary or a frequency list has."""

    text: str
    kind: Kind
    zipf: float
    is_everyday: bool = False
    """Whether small dictionaries have it."""


def merge(
    readings: Iterable[Reading], grades: Mapping[str, Grade], zipf_of: Callable[[str], float]
) -> Iterator[Entry]:
    """What is graded as no fill is listed only if a source has it."""
    by_key = defaultdict(list)
    for reading in readings:
        by_key[fold(reading.text)].append(reading)
    wanted = by_key.keys() | {key for key, grade in grades.items() if grade.score != NOT_FILL}
    for key in sorted(key for key in wanted if _KEY.fullmatch(key) and not key.isdigit()):
        grade, found = grades.get(key), sorted(by_key[key], key=_preference, reverse=True)
        score, is_foreign = (grade.score, grade.mark == "f") if grade else (NOT_FILL, False)
        best = found[0] if grade is None or score == NOT_FILL else _as_graded(grade, found, zipf_of)
        display = "" if best.text == key else best.text
        yield Entry(key, score, best.kind, display, familiarity(best.zipf, score, is_foreign=is_foreign))


def _preference(reading: Reading) -> tuple[object, ...]:
    # The text and kind come last only so that the order of the readings never matters.
    return reading.kind is Kind.WORD, reading.zipf, "-" not in reading.text, reading.text, reading.kind


def _as_graded(grade: Grade, found: list[Reading], zipf_of: Callable[[str], float]) -> Reading:
    same = next((reading for reading in found if reading.text == grade.text), None)
    kind = kind_of_graded(grade, is_listed_word=bool(same and same.kind is Kind.WORD))
    graded = Reading(grade.text, kind, same.zipf if same else zipf_of(grade.text))
    word = found[0] if found and found[0].kind is Kind.WORD and not grade.mark else graded
    is_everyday = word.is_everyday and word.zipf >= _EVERYDAY_ZIPF
    # Word games need their words, so a lesser name displaces none, and a lesser phrase only a rarer one.
    is_rarer = word.text != grade.text.lower() and zipf_of(word.text) <= zipf_of(grade.text)
    return word if is_everyday or (grade.score < CLEAN_SCORE and not is_rarer) else graded
