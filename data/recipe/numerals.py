"""Roman numerals up to MMCMXCIX, the shorter the better."""

from collections.abc import Iterator
from itertools import product

from etui.words.entry import Kind
from recipe.readings import Reading
from recipe.scale import weak_score


def roman_numerals() -> Iterator[Reading]:
    for digits in product(
        ("", "M", "MM"), _digits("C", "D", "M"), _digits("X", "L", "C"), _digits("I", "V", "X")
    ):
        if numeral := "".join(digits):
            yield Reading(numeral, Kind.ABBREVIATION, weak_score(1 - len(numeral) / 6), is_mined=True)


def _digits(one: str, five: str, ten: str) -> list[str]:
    return [*(one * n for n in range(4)), one + five, *(five + one * n for n in range(4)), one + ten]
