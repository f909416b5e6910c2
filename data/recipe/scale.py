"""From familiarity to a score. Familiarity is a Zipf frequency, nudged by what the dictionaries say."""

CLEAN = 50
BEST = 90
# The familiarity that scores 50. The slope then brings the commonest words to 90.
CLEAN_FAMILIARITY = 2.0
_CLEAN_SLOPE = 7
# Below 50 the line runs from the rarest spellings, near 1, to everyday abbreviations, at 49.
_WEAK_AT_ZERO = 14
_WEAK_SLOPE = 9


def score(familiarity: float, *, clean: bool) -> int:
    """50 to 90 for clean fill, 1 to 49 for the rest; within each band, linear in familiarity."""
    if clean:
        return min(max(round(CLEAN + _CLEAN_SLOPE * (familiarity - CLEAN_FAMILIARITY)), CLEAN), BEST)
    return min(max(round(_WEAK_AT_ZERO + _WEAK_SLOPE * familiarity), 1), CLEAN - 1)
