"""Sets of numbered rows held as the bits of one `int`: row `i` is in the set when bit `i` is set.

One `&` then tests thirty rows in a machine step, which is what makes pure Python fast enough.
"""

from collections.abc import Iterable
from typing import Self

_ANY_BIT = bytes([0] + [1] * 255)
_BITS_OF_BYTE = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]


def rows_of(bits: int, limit: int | None = None) -> list[int]:
    """The first `limit` rows of a set, rising."""
    if limit == 1:
        return [(bits ^ (bits - 1)).bit_length() - 1] if bits else []
    data = bits.to_bytes((bits.bit_length() + 7) >> 3, "little")
    next_used_byte = data.translate(_ANY_BIT).find
    wanted = len(data) * 8 if limit is None else limit
    rows: list[int] = []
    at = next_used_byte(1)
    while at >= 0 and len(rows) < wanted:
        base = at * 8
        for bit in _BITS_OF_BYTE[data[at]]:
            rows.append(base + bit)
        at = next_used_byte(1, at + 1)
    del rows[wanted:]
    return rows


def without(bits: int, unwanted: int) -> int:
    # `& ~` would make a negative number, which Python converts to and fro.
    return bits ^ (bits & unwanted)


class Column:
    """A number for every row, bit-sliced: `planes[b]` is the set of rows whose number has bit `b`."""

    def __init__(self, planes: list[int], all_rows: int) -> None:
        while planes and not planes[-1]:
            planes.pop()
        self._planes = planes
        self._all_rows = all_rows

    @classmethod
    def of_bytes(cls, *lanes: bytes) -> Self:
        """Row `i` gets the number whose bytes, lowest first, are `lane[i]` of each lane."""
        return cls([plane for lane in lanes for plane in _bit_planes(lane)], (1 << len(lanes[0])) - 1)

    @classmethod
    def counting(cls, sets: Iterable[int], all_rows: int) -> Self:
        """Each row gets the number of `sets` that hold it."""
        planes: list[int] = []
        for carry in sets:
            for place, plane in enumerate(planes):
                planes[place] = plane ^ carry
                carry &= plane
            if carry:
                planes.append(carry)
        return cls(planes, all_rows)

    def equal_to(self, number: int) -> int:
        if number >> len(self._planes):
            return 0
        rows, others = self._all_rows, 0
        for place, plane in enumerate(self._planes):
            if number >> place & 1:
                rows &= plane
            else:
                others |= plane
        return without(rows, others)

    def at_least(self, number: int) -> int:
        if number <= 0:
            return self._all_rows
        if number >> len(self._planes):
            return 0
        rows = self._all_rows
        # Invariant: `rows` holds those whose bits below `place` make at least what `number`'s do.
        for place, plane in enumerate(self._planes):
            rows = rows & plane if number >> place & 1 else rows | plane
        return rows

    def highest(self, among: int, count: int) -> list[int]:
        """The `count` rows of `among` with the highest numbers; earlier rows win ties. In no set order."""
        chosen, tied, wanted = 0, among, count
        # Invariant: every chosen row beats every tied row, the tied agree on the planes seen so far,
        # and the `wanted` rows still missing are among them.
        for plane in reversed(self._planes):
            higher = tied & plane
            size = higher.bit_count()
            if size > wanted:
                tied = higher
            elif size:
                chosen |= higher
                tied ^= higher
                wanted -= size
        return rows_of(chosen) + rows_of(tied, wanted)


def _bit_planes(lane: bytes) -> list[int]:
    """Transpose every block of 8 rows by 8 bits at once, by swapping ever smaller quarters."""
    parts = [int.from_bytes(lane[offset::8], "little") for offset in range(8)]
    blocks = (len(lane) + 7) >> 3
    for step, pattern in ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55")):
        mask = int.from_bytes(pattern * blocks, "little")
        for low in range(8):
            if not low & step:
                swapped = ((parts[low] >> step) ^ parts[low + step]) & mask
                parts[low + step] ^= swapped
                parts[low] ^= swapped << step
    return parts
