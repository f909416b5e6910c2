"""Every fill of a job, by branching on letters.

A *part* is some cells' letters. The parts made by a branch share no fill, and together have all of their
parent's, so any of them can be searched anywhere, in any order.
"""

from collections.abc import Sequence
from typing import NamedTuple

from etui.base.budget import Budget
from etui.fill.engine.job import Job
from etui.fill.engine.network import Conflict, Network, SlotId, State
from etui.words.index.dictionary import Dictionary

Part = tuple[tuple[SlotId, int, str], ...]
"""Each letter, with a slot and its place in that."""


class Explored(NamedTuple):
    found: int
    fills: list[tuple[str, ...]]
    """Only if they were asked for: the words of the job's slots."""
    rest: list[Part]


def explore(
    dictionary: Dictionary, job: Job, parts: Sequence[Part], *, listing: bool, budget: Budget
) -> Explored:
    """Searches `parts`, the last first, until the budget's steps are spent. It always gets somewhere."""
    network, scope = job.network(dictionary)
    root, found, fills = network.start(), 0, []
    if network.settle(root):
        return Explored(0, [], [])
    # Each part, a state that has some of its letters, and how many.
    stack = [(part, root, 0) for part in parts]
    limit = network.steps + budget.steps
    while stack and network.steps <= limit:
        part, state, done = stack.pop()
        state = state.copy()
        network.steps += len(scope) + 10
        if any(_write(network, state, *letter) for letter in part[done:]):
            continue
        if branches := _branches(network, state, scope):
            stack += [((*part, branch), state, len(part)) for branch in reversed(branches)]
        else:
            found += 1
            fills += [tuple(network.key(state, slot) for slot in scope)] if listing else []
    return Explored(found, fills, [part for part, _, _ in stack])


def _write(network: Network, state: State, slot: SlotId, place: int, letter: str) -> Conflict | None:
    rows = state.domains[slot] & network.tables[slot].with_letter(place, letter)
    return network.narrow(state, slot, rows, 0)


def _branches(network: Network, state: State, scope: Sequence[SlotId]) -> Part:
    """The letters of the tightest slot's cell whose crossing is tightest. None if all slots are decided."""
    sizes = state.sizes
    slot = min((one for one in scope if sizes[one] > 1), key=sizes.__getitem__, default=None)
    if slot is None:
        return ()
    table, rows = network.tables[slot], state.domains[slot]
    crossings = sorted(network.crossings[slot], key=lambda crossing: sizes[crossing.other])
    places = [crossing.place for crossing in crossings if sizes[crossing.other] > 1]
    for place in (*places, *network.places[slot].values()):
        mask = sum(1 << code for code, having in enumerate(table.having[place]) if having & rows)
        if mask & (mask - 1):
            return tuple((slot, place, letter) for letter in network.word_tables.letters_in(mask))
    raise AssertionError("two words differ in some cell")
