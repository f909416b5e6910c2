"""From familiarity to a score. Familiarity is a Zipf frequency, nudged by what the dictionaries say."""

from etui.words.entry import CLEAN_SCORE

# Where the two bands meet.
CLEAN_FAMILIARITY = 2.0
_BEST_SCORE = 90
# Points for each tenfold rise in frequency: the commonest words reach 90, and the rarest fall near 1.
_CLEAN_SLOPE = 7
_WEAK_SLOPE = 16


def clean_score(familiarity: float) -> int:
    """50 to 90."""
    points = round(CLEAN_SCORE + _CLEAN_SLOPE * (familiarity - CLEAN_FAMILIARITY))
    return min(max(points, CLEAN_SCORE), _BEST_SCORE)


def weak_score(familiarity: float) -> int:
    """1 to 49."""
    points = round(CLEAN_SCORE + _WEAK_SLOPE * (familiarity - CLEAN_FAMILIARITY))
    return min(max(points, 1), CLEAN_SCORE - 1)
