"""Branching on a cell's letter, not a slot's word: one failure rules out every word with that letter."""

from etui.fill.engine.network import Network, SlotId, State
from etui.fill.engine.word_tables import codes_in


def likeliest_letter(network: Network, state: State, slot: SlotId) -> int:
    """The slot's words that have it, in the cell whose crossing is tightest. None if no crossing is open."""
    rows, sizes, masks = state.domains[slot], state.sizes, state.masks
    undecided = [
        crossing for crossing in network.crossings[slot] if masks[crossing.cell] & (masks[crossing.cell] - 1)
    ]
    for cell, _, having, other, other_place, _ in sorted(
        undecided, key=lambda crossing: sizes[crossing.other]
    ):
        codes, theirs, their_having = (
            codes_in(masks[cell]),
            state.domains[other],
            network.tables[other].having[other_place],
        )
        network.steps += 4 * len(codes)
        parts = [(part, code) for code in codes if (part := rows & having[code])]
        if len(parts) > 1:
            return max(
                parts, key=lambda one: one[0].bit_count() * (theirs & their_having[one[1]]).bit_count()
            )[0]
    return 0
