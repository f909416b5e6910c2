"""How many of an entry's letters a barred grid may leave without a crossing."""

_OF_SHORT_ENTRIES = {2: 1, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 3}


def most_unchecked(length: int) -> int:
    """The custom since Ximenes: one in four or five, two in six or seven, three in eight, then a third."""
    return _OF_SHORT_ENTRIES.get(length, length // 3)
