"""A seeded mix of completions, hovers and code actions, put to etui and to an empty server in turns."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from benchmarks.lsp_client import EMPTY_SERVER, Client, Reply

REQUESTS = 1000
_LONGEST_WORD = 15
_LONGEST_PHRASE = 40

Ask = Callable[[Client, int], Reply]


class Load(NamedTuple):
    """What the requests cost one server."""

    seconds: dict[Ask, list[float]]
    resident_bytes: int


def dotted(key: str, random: Random) -> str:
    """A pattern that `key` fits, with from one to all of its letters hidden."""
    hidden = random.sample(range(len(key)), random.randint(1, len(key)))
    return "".join("." if place in hidden else letter for place, letter in enumerate(key))


def mixed_load(command: Sequence[str], keys: Sequence[str]) -> tuple[Load, Load]:
    """Of the server that `command` starts, and of the empty one. Nothing is warmed up but the start."""
    random = Random(0)
    words = [key for key in keys if 3 <= len(key) <= _LONGEST_WORD]
    makers: list[tuple[Ask, Callable[[], str]]] = [
        (Client.completion, lambda: dotted(random.choice(words), random)),
        (Client.hover, lambda: random.choice(words)),
        (Client.code_actions, lambda: " ".join(random.sample(words, random.randint(1, 3)))[:_LONGEST_PHRASE]),
    ]
    asks, lines = zip(*((ask, make()) for ask, make in random.choices(makers, k=REQUESTS)), strict=True)
    our_times, empty_times = defaultdict(list), defaultdict(list)
    with Client(command, lines) as ours, Client(EMPTY_SERVER, lines) as empty:
        ours.completion(0)
        empty.completion(0)
        for line, ask in enumerate(asks):
            reply = ask(ours, line)
            if not reply.result and ask is not Client.hover:
                raise RuntimeError(f"no answer to {ask.__name__} on {lines[line]!r}")
            our_times[ask].append(reply.seconds)
            empty_times[ask].append(ask(empty, line).seconds)
        return Load(our_times, ours.resident_bytes()), Load(empty_times, empty.resident_bytes())
