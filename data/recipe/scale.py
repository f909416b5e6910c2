"""From a Zipf frequency to a familiarity."""

from etui.words.index.entry import FAMILIAR

# One use in ten million words: about where a well-read adult's vocabulary ends.
_KNOWN_ZIPF, _KNOWN = 2.0, 50
# Points for each tenfold rise in frequency: the commonest words reach 90, and the rarest fall near 1.
_SLOPE_ABOVE, _SLOPE_BELOW = 7, 16
_MOST = 90
# A count cannot tell a rare word from a typing slip, nor find a new phrase, so a grade bounds what it says.
_BOUNDS_BY_SCORE = {
    70: (50, _MOST),
    60: (50, _MOST),
    50: (45, _MOST),
    40: (30, FAMILIAR - 1),
    30: (1, 45),
    20: (1, 35),
}


def familiarity(zipf: float, score: int, *, is_foreign: bool = False) -> int:
    slope = _SLOPE_ABOVE if zipf > _KNOWN_ZIPF else _SLOPE_BELOW
    least, most = _BOUNDS_BY_SCORE.get(score, (1, FAMILIAR - 1))
    most = min(most, FAMILIAR - 1) if is_foreign else most
    return min(max(round(_KNOWN + slope * (zipf - _KNOWN_ZIPF)), least), most)
