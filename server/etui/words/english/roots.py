"""Whether two words are of one family: EASE and easier, but not CORN and corner.

Affixes say what a word may come from, and the model of meanings says whether it does.
"""

from collections.abc import Iterator
from functools import lru_cache

from etui.words.english.endings import OF_PART_OF_SPEECH, possible_bases
from etui.words.english.phrasing import nearness_of
from etui.words.index.bundled import bundled
from etui.words.index.entry import Kind

_SUFFIXES = (
    "er or est y ly less ness ful ment ist ism ish ion ation able ible al ive ic ity ous ance ence ize ise "
    "en ship hood ery age ure"
)
_SLIGHT_ENDINGS = ("e", "r", "er", "d", "ed", "y", "ing", "n")
_PREFIXES = ("un", "re", "mis", "dis", "non", "pre", "over", "under", "out", "in", "im", "up")
_SHORTEST_ROOT = 3
_LEAST_ROOT_SCORE = 40
_LEVELS = 2
_NEAR_IF_INFLECTED, _NEAR_IF_DERIVED, _NEAR_IF_COMPOUND = 0.1, 0.175, 0.22
_SURE_ROOT = 4
"""Letters. Of a word that the model lacks, a root this long is taken on trust."""


def share_a_root(one: str, other: str) -> bool:
    """Of two keys."""
    # Words of one family begin alike, but for a prefix. That spares most pairs a closer look.
    if one[:2] not in other and other[:2] not in one:
        return False
    return one == other or any(
        _comes_from(one, root) and _comes_from(other, root)
        for root in possible_roots(one) & possible_roots(other)
    )


def is_slight_change(one: str, other: str) -> bool:
    """Too slight for a joke: within a family, or by an ending that does not take the meaning far."""
    short, long = sorted((one.removesuffix("s"), other.removesuffix("s")), key=len)
    if short == long or share_a_root(one, other):
        return True
    near = nearness_of(short, long)
    has_ending = len(short) >= _SURE_ROOT and long.startswith(short) and long[len(short) :] in _SLIGHT_ENDINGS
    return has_ending and (near is None or near >= _NEAR_IF_INFLECTED)


def is_made_from(word: str, part: str) -> bool:
    """Also as a compound is: DOORMAT from DOOR, but not CARPET from CAR."""
    is_an_end = len(part) >= _SHORTEST_ROOT and (word.startswith(part) or word.endswith(part))
    if not is_an_end:
        return share_a_root(word, part)
    near = nearness_of(word.removesuffix("s"), part.removesuffix("s"))
    return share_a_root(word, part) or (
        len(part) >= _SURE_ROOT if near is None else near >= _NEAR_IF_COMPOUND
    )


@lru_cache(maxsize=1 << 14)
def possible_roots(word: str) -> frozenset[str]:
    """By spelling alone, and the word itself."""
    roots = {word}
    for _ in range(_LEVELS):
        roots |= {base for root in roots for base in _bases(root) if _is_a_word(base)}
    return frozenset(roots)


def _bases(word: str) -> Iterator[str]:
    yield from possible_bases(word, OF_PART_OF_SPEECH["verb"])
    yield from (word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix))
    for stem in (word.removesuffix(suffix) for suffix in _SUFFIXES.split() if word.endswith(suffix)):
        yield from (stem, stem + "e")
        if stem.endswith("i") or stem[-1:] == stem[-2:-1]:
            yield stem[:-1] + "y" * stem.endswith("i")


def _is_a_word(key: str) -> bool:
    entry = bundled().look_up(key) if len(key) >= _SHORTEST_ROOT else None
    return entry is not None and entry.kind is Kind.WORD and entry.score >= _LEAST_ROOT_SCORE


def _comes_from(word: str, root: str) -> bool:
    is_inflected = root in possible_bases(word, OF_PART_OF_SPEECH["verb"])
    if word == root or (near := nearness_of(word, root)) is None:
        return word == root or is_inflected or len(root) >= _SURE_ROOT
    return near >= (_NEAR_IF_INFLECTED if is_inflected else _NEAR_IF_DERIVED)
