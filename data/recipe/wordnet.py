"""WordNet 3.0: lemmas with their parts of speech, definitions, irregular forms and usage marks."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_OFFENSIVE_DOMAINS = {"ethnic slur", "obscenity", "disparagement"}
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


@dataclass(frozen=True)
class WordNet:
    # Part of speech -> lemmas, spelt with capitals and spaces.
    lemmas: dict[str, set[str]]
    # Lemmas that have no sense but those marked as a slur, an obscenity or a disparagement.
    offensive: set[str]

    def all_lemmas(self) -> set[str]:
        return set().union(*self.lemmas.values())


class Synset(NamedTuple):
    offset: str
    lemmas: list[str]
    # (offset of the usage domain, which lemma it marks counting from 1, or 0 for all of them)
    usages: list[tuple[str, int]]
    wider: list[str]
    narrower: list[str]
    definition: str


def read_wordnet(folder: Path) -> WordNet:
    synsets = {part: read_synsets(folder / f"data.{part}") for part in PARTS_OF_SPEECH}
    domains = offensive_domains(synsets["noun"])
    marked: set[str] = set()
    harmless: set[str] = set()
    for part in PARTS_OF_SPEECH:
        for synset in synsets[part]:
            targets = {number for domain, number in synset.usages if domain in domains}
            for number, lemma in enumerate(synset.lemmas, 1):
                (marked if targets & {0, number} else harmless).add(lemma.lower())
    return WordNet(
        {part: {lemma for synset in found for lemma in synset.lemmas} for part, found in synsets.items()},
        marked - harmless,
    )


def offensive_domains(nouns: list[Synset]) -> set[str]:
    return {synset.offset for synset in nouns if _OFFENSIVE_DOMAINS & set(synset.lemmas)}


def read_synsets(path: Path) -> list[Synset]:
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
        # Adjectives have similar senses where nouns and verbs have wider ones.
        wider, narrower = (
            [fields[at + 1] for at in range(pointers, len(fields)) if fields[at] in symbols]
            for symbols in (("@", "@i", "&"), ("~", "~i"))
        )
        # Examples of use follow the definition, in quotes.
        definition = re.split(r'[;:] *"', line.partition("|")[2])[0].strip(" ;")
        synsets.append(Synset(fields[0], lemmas, usages, wider, narrower, definition))
    return synsets


def read_irregular(path: Path) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        form, *lemmas = (text.replace("_", " ") for text in line.split())
        for lemma in lemmas:
            forms[lemma].append(form)
    return dict(forms)
