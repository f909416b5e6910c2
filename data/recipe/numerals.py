"""Roman numerals up to MMCMXCIX."""

from collections.abc import Iterator
from itertools import product

from etui.words.index.entry import Kind
from recipe.frequency import UNSEEN
from recipe.readings import Reading


def roman_numerals() -> Iterator[Reading]:
    for digits in product(
        ("", "M", "MM"), _digits("C", "D", "M"), _digits("X", "L", "C"), _digits("I", "V", "X")
    ):
        if numeral := "".join(digits):
            yield Reading(numeral, Kind.ABBREVIATION, UNSEEN)


def _digits(one: str, five: str, ten: str) -> list[str]:
    return [*(one * n for n in range(4)), one + five, *(five + one * n for n in range(4)), one + ten]
