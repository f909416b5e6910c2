"""WordNet 3.0: lemmas with their parts of speech, irregular forms and usage marks."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_OFFENSIVE_DOMAINS = {"ethnic slur", "obscenity", "disparagement"}
_PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


@dataclass(frozen=True)
class WordNet:
    # Part of speech -> lemmas, spelt with capitals and spaces.
    lemmas: dict[str, set[str]]
    # Part of speech -> lemma -> irregular forms.
    irregular: dict[str, dict[str, list[str]]]
    # Lemmas that have no sense but those marked as a slur, an obscenity or a disparagement.
    offensive: set[str]

    def all_lemmas(self) -> set[str]:
        return set().union(*self.lemmas.values())


@dataclass(frozen=True)
class _Synset:
    offset: str
    lemmas: list[str]
    # (offset of the usage domain, which lemma it marks counting from 1, or 0 for all of them)
    usages: list[tuple[str, int]]


def read_wordnet(folder: Path) -> WordNet:
    synsets = {part: _read_synsets(folder / f"data.{part}") for part in _PARTS_OF_SPEECH}
    domains = {synset.offset for synset in synsets["noun"] if _OFFENSIVE_DOMAINS & set(synset.lemmas)}
    marked: set[str] = set()
    harmless: set[str] = set()
    for part in _PARTS_OF_SPEECH:
        for synset in synsets[part]:
            targets = {number for domain, number in synset.usages if domain in domains}
            for number, lemma in enumerate(synset.lemmas, 1):
                (marked if targets & {0, number} else harmless).add(lemma.lower())
    return WordNet(
        {part: {lemma for synset in found for lemma in synset.lemmas} for part, found in synsets.items()},
        {part: _read_irregular(folder / f"{part}.exc") for part in _PARTS_OF_SPEECH},
        marked - harmless,
    )


def _read_synsets(path: Path) -> list[_Synset]:
    synsets = []
    for line in path.read_text("utf-8").splitlines():
        if line.startswith(" "):  # The licence header.
            continue
        fields = line.partition("|")[0].split()
        pointers = 4 + 2 * int(fields[3], 16)
        lemmas = [lemma.partition("(")[0].replace("_", " ") for lemma in fields[4:pointers:2]]
        usages = [
            (fields[at + 1], int(fields[at + 3][:2], 16))
            for at in range(pointers, len(fields))
            if fields[at] == ";u"
        ]
        synsets.append(_Synset(fields[0], lemmas, usages))
    return synsets


def _read_irregular(path: Path) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        form, *lemmas = (text.replace("_", " ") for text in line.split())
        for lemma in lemmas:
            forms[lemma].append(form)
    return dict(forms)
