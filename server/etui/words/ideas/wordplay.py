"""The ways in which an answer can be built, for a cryptic clue. Few, familiar parts come first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import pairwise, product

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.words.english.phrasing import nearness_of, phrasing
from etui.words.ideas import letter_plays, sound_plays
from etui.words.ideas.clue_words import INDICATORS, synonyms_of
from etui.words.ideas.parts import Part, Parts, Play, play
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import MAX_LENGTH, Entry
from etui.words.search.anagrams.best import best_anagrams
from etui.words.search.anagrams.query import read_query
from etui.words.search.rack import Rack
from etui.words.search.subwords import subwords

MOST_PARTS = 4
MOST_DELETED = 3
SHORTEST_FODDER = 4

_ANAGRAM_STEPS = 30_000
_SPARE_ANAGRAMS = 3
"""Times as many are found, since some will not do."""
_LETTER_COST = 45
_FODDER_COST = 41
_FODDER_WORD_COST = 19
_UNMIXED_COST = 3
"""For each two letters that stay side by side."""
_LONGEST_MIXED = 21
_FLUENT, _AFFINITY_WORTH, _SENSE_WORTH = 18, 2, 60
_RANK_COST = 1.5
_DEVICE_COST = 6
"""For one more thing that the clue must signal."""
_BEST = 10
_REPEAT_COST = 9
"""Among the best, for each play before it of the same device or with the same word."""
_WORST_OF_THE_BEST = 115


class Device(StrEnum):
    ANAGRAM = "anagrams"
    CHARADE = "charades"
    CONTAINER = "containers"
    REVERSAL = "reversals"
    DELETION = "deletions"
    HIDDEN = "hidden"
    HOMOPHONE = "homophones"
    SPOONERISM = "spoonerisms"
    ALTERNATE = "alternate letters"
    INITIALS = "first letters"
    PARTIAL_ANAGRAM = "partial anagrams"


def wordplay(
    dictionary: Dictionary, answer: str, min_score: int, count: int, budget: Budget, *, rare: bool = False
) -> dict[Device, list[Play]]:
    """The best `count` of each device that has any."""
    key = dictionary.key_of(answer)
    if not 2 <= len(key) <= MAX_LENGTH:
        raise EtuiError(f"wordplay needs an answer of 2 to {MAX_LENGTH} letters, not {len(key):,}")
    if "?" in answer.rstrip("?") or "*" in answer:
        raise EtuiError("wordplay needs a whole answer, not a pattern")
    parts = Parts(dictionary, key, min_score, rare=rare)
    if len(typed := [word for word in map(dictionary.key_of, answer.replace("-", " ").split()) if word]) > 1:
        parts.answer_words = typed
    maker = _Maker(parts, budget)
    plays: dict[Device, Iterable[Play]] = {
        Device.ANAGRAM: maker.anagrams(answer, min_score, count),
        Device.CHARADE: (play(_sum(some), some) for some in maker.splits(key, MOST_PARTS) if some[1:]),
        Device.CONTAINER: maker.containers(),
        Device.REVERSAL: maker.reversals(),
        Device.DELETION: maker.deletions(),
        Device.HIDDEN: letter_plays.hidden(parts, min_score, budget),
        Device.HOMOPHONE: sound_plays.homophones(parts),
        Device.SPOONERISM: sound_plays.spoonerisms(parts),
        Device.ALTERNATE: letter_plays.alternate_letters(parts, budget),
        Device.INITIALS: letter_plays.first_letters(parts, budget),
        Device.PARTIAL_ANAGRAM: maker.partial_anagrams(),
    }
    return {device: best for device, found in plays.items() if (best := sorted(set(found))[:count])}


def best_plays(found: Mapping[Device, Sequence[Play]]) -> list[tuple[Device, Play]]:
    """Of all devices, with some variety."""
    left, best, uses = (
        [(device, one) for device, plays in found.items() for one in plays],
        list[tuple[Device, Play]](),
        Counter[str](),
    )

    def cost(pair: tuple[Device, Play]) -> int:
        return pair[1].cost + _REPEAT_COST * (uses[pair[0]] + sum(uses[key] for key in pair[1].parts))

    while left and len(best) < _BEST and cost(chosen := min(left, key=cost)) <= _WORST_OF_THE_BEST:
        left.remove(chosen)
        best.append(chosen)
        uses.update([chosen[0], *(key for key in chosen[1].parts if key[2:])])
    return best


def wordplay_groups(dictionary: Dictionary, found: Mapping[Device, Sequence[Play]]) -> dict[str, list[str]]:
    """Lines to show, under their headings."""
    best = best_plays(found)
    to_clue = dict.fromkeys(
        key for plays in ([one for _, one in best], *found.values()) for one in plays for key in one.to_clue
    )
    synonyms = ((key, synonyms_of(dictionary, key)) for key in to_clue)
    groups = {
        "best": [
            f"{one.text} [{device.removesuffix('s') if ' letters' not in device else device}]"
            for device, one in best
        ],
        **{str(device): [one.text for one in plays] for device, plays in found.items()},
        "synonyms": [f"{key.upper()}: {', '.join(words)}" for key, words in synonyms if words],
        "indicators": [f"{device}: {INDICATORS[device]}" for device in found],
    }
    return {name: lines for name, lines in groups.items() if lines}


class _Maker:
    def __init__(self, parts: Parts, budget: Budget) -> None:
        self._parts, self._dictionary, self._key = parts, parts.dictionary, parts.answer
        self._part = parts.spelling
        self._budget = budget

    def anagrams(self, answer: str, min_score: int, count: int) -> Iterator[Play]:
        query = read_query(self._dictionary, answer, min_score=min_score)
        found = best_anagrams(query, count * _SPARE_ANAGRAMS, Budget(_ANAGRAM_STEPS, within=self._budget))
        for rank, words in enumerate(found.anagrams):
            entries = [
                self._dictionary.look_up(word) or Entry(self._dictionary.key_of(word)) for word in words
            ]
            if all(map(self._parts.is_fodder, entries)):
                cost = _FODDER_COST + _FODDER_WORD_COST * (len(words) - 1) + _RANK_COST * rank
                # A word that is not mixed at all is no fun.
                cost += sum(
                    _DEVICE_COST * len(one.key) for one in entries if one.key[2:] and one.key in self._key
                )
                cost += sum(
                    self._parts.rarity(entry) + _DEVICE_COST * (not entry.key[2:]) for entry in entries
                )
                cost += _awkwardness(entries)
                yield Play(round(cost), " ".join(words), tuple(entry.key for entry in entries))

    def splits(self, letters: str, most: int) -> Iterator[tuple[Part, ...]]:
        self._budget.spend(len(letters))
        if whole := self._part(letters):
            yield (whole,)
        for cut in range(1, len(letters)) if most > 1 else ():
            if head := self._part(letters[:cut]):
                yield from ((head, *rest) for rest in self.splits(letters[cut:], most - 1))

    def containers(self) -> Iterator[Play]:
        for letters in self._insides():
            inner, outer = map(self._part, letters)
            if inner and outer:
                yield play(f"{inner} in {outer}", (inner, outer))

    def reversals(self) -> Iterator[Play]:
        if self._key != self._key[::-1]:
            for parts in self.splits(self._key[::-1], MOST_PARTS - 1):
                yield play(f"{_sum(parts)}, reversed", parts, _DEVICE_COST)

    def deletions(self) -> Iterator[Play]:
        """One letter goes, or a part of up to three."""
        key = self._key
        for size in range(1, MOST_DELETED + 1):
            shelf = self._dictionary.shelves.get(len(key) + size)
            for cut in range(len(key) + 1) if shelf else ():
                assert shelf
                rows = shelf.holding_at(0, key[:cut]) & shelf.holding_at(cut + size, key[cut:])
                for entry in shelf.entries_in(rows):
                    self._budget.spend(1)
                    letters = entry.key[cut : cut + size]
                    gone = self._part(letters) or (Part(letters, _LETTER_COST) if size == 1 else None)
                    if gone and (whole := self._parts.of_entry(entry)):
                        yield play(f"{whole} without {gone}", (whole, gone))

    def partial_anagrams(self) -> Iterator[Play]:
        """One word is mixed, and a part goes beside it, inside it or round it."""
        key, by_letters = self._key, dict[str, list[Entry]]()
        for entry in (
            subwords(self._dictionary, Rack(key), min_length=SHORTEST_FODDER)
            if len(key) <= _LONGEST_MIXED
            else ()
        ):
            by_letters.setdefault("".join(sorted(entry.key)), []).append(entry)

        def mixed(letters: str) -> Iterator[Part]:
            self._budget.spend(1)
            entries = by_letters.get("".join(sorted(letters)), []) if not self._part(letters) else []
            for entry in entries:
                if entry.key not in (letters, letters[::-1]) and self._parts.is_fodder(entry):
                    unmixed = sum(entry.key[at : at + 2] in letters for at in range(len(letters) - 1))
                    cost = _FODDER_COST + _DEVICE_COST + _UNMIXED_COST * unmixed + self._parts.rarity(entry)
                    yield Part(entry.key, cost, is_fodder=True)

        cuts = [(key[:cut], key[cut:]) for cut in range(1, len(key))]
        for joint, (first, second) in [*product("+", cuts), *product(["in"], self._insides())]:
            one, other = self._part(first), self._part(second)
            pairs = [(one, fodder) for fodder in mixed(second)] if one else []
            for pair in pairs + ([(fodder, other) for fodder in mixed(first)] if other else []):
                yield play(f"{pair[0]} {joint} {pair[1]}", pair, _DEVICE_COST * (joint == "in"))

    def _insides(self) -> Iterator[tuple[str, str]]:
        """Each run of letters that touches neither end, and what is left round it."""
        key = self._key
        for start in range(1, len(key) - 1):
            yield from ((key[start:end], key[:start] + key[end:]) for end in range(start + 1, len(key)))


def _awkwardness(fodder: Sequence[Entry]) -> float:
    """Words that neither follow one another in English, nor have to do with each other, make no surface."""
    model, cost = phrasing(), 0.0
    for one, other in pairwise(fodder):
        affinity = model.affinity(model.word(one.key), model.word(other.key))
        cost += max(
            _FLUENT - _AFFINITY_WORTH * affinity - _SENSE_WORTH * (nearness_of(one.key, other.key) or 0), 0
        )
    return cost


def _sum(parts: Sequence[Part]) -> str:
    return " + ".join(map(str, parts))
