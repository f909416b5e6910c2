"""Classes of words that keep the same company. The commonest words are each a class; others go by grammar."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from etui.words.english.phrasing import CLASSES, NAME_CLASS, OTHER_CLASS
from etui.words.index.entry import Entry, Kind
from recipe.wordnet import PARTS_OF_SPEECH, WordNet, read_irregular

_MOST_GRAMMAR_CLASSES = 45
# A word with a second use this large is classed by both: `walk` is a verb and a noun.
_SECOND_USE_SHARE = 0.2
_PART_OF_DIGIT = dict(zip("12345", (*PARTS_OF_SPEECH, "adj"), strict=True))
_ENDINGS = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adj": ("er", "est"), "adv": ()}


def word_classes(entries: Sequence[Entry], wordnet: WordNet, folder: Path) -> dict[str, int]:
    """`entries` come commonest first."""
    own = CLASSES - _MOST_GRAMMAR_CLASSES - OTHER_CLASS - 1
    classes = {entry.key: number for number, entry in enumerate(entries[:own], OTHER_CLASS + 1)}
    uses = _uses(wordnet, folder)
    labels = {entry.key: _label(uses[entry.key]) for entry in entries[own:] if entry.kind is Kind.WORD}
    commonest = Counter(filter(None, labels.values())).most_common(_MOST_GRAMMAR_CLASSES)
    number_of = {
        label: number for number, (label, _) in enumerate(commonest, CLASSES - _MOST_GRAMMAR_CLASSES)
    }
    for entry in entries[own:]:
        label = labels.get(entry.key, ())
        otherwise = NAME_CLASS if entry.kind is Kind.NAME else OTHER_CLASS
        classes[entry.key] = number_of.get(label) or number_of.get(label[:1], otherwise)
    return classes


def _label(uses: Counter[str]) -> tuple[str, ...]:
    ranked = sorted(uses, key=lambda use: (-uses[use], use))[:2]
    return tuple(use for use in ranked if uses[use] >= _SECOND_USE_SHARE * uses.total())


def _uses(wordnet: WordNet, folder: Path) -> defaultdict[str, Counter[str]]:
    """How often each spelling is a noun, a plural and so on, by its lemma's count in WordNet's corpus."""
    tagged: Counter[tuple[str, str]] = Counter()
    for lemma, digit, count in re.findall(
        r"^(\w+)%(\d).* (\d+)$", (folder / "cntlist.rev").read_text(), re.M
    ):
        tagged[lemma, _PART_OF_DIGIT[digit]] += int(count)
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for part in PARTS_OF_SPEECH:
        irregular = read_irregular(folder / f"{part}.exc")
        for lemma in wordnet.lemmas[part]:
            for form, ending in _forms(lemma, _ENDINGS[part], irregular.get(lemma, [])):
                uses[form][part + ending] += tagged[lemma, part] + 1
    return uses


def _forms(lemma: str, endings: Sequence[str], irregular: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Also some that do not exist, which nobody will ask for."""
    yield lemma, ""
    for ending in endings:
        stem = lemma if ending == "ing" else re.sub("(?<=[^aeiou])y$", "ie", lemma)
        stem = re.sub("(?<=[sxzh])$", "e", stem) if ending == "s" else stem.removesuffix("e")
        yield stem + ending, ending
    for form in irregular if endings else ():
        yield form, next((ending for ending in endings if form.endswith(ending)), endings[len(endings) // 3])
