"""Plurals and verb forms: WordNet's irregular ones, and regular ones that SCOWL confirms."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass

# Verbs whose past is the verb itself, while the regular form belongs to another word or to none.
_UNCHANGED_IN_THE_PAST = {"cast", "cost", "cut", "hit", "hurt", "let", "put", "read", "set", "shut", "spread"}


def with_s(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


@dataclass(frozen=True)
class Inflector:
    irregular: Mapping[str, Mapping[str, list[str]]]
    spellings: Container[str]

    def plurals(self, noun: str) -> list[str]:
        guess = noun[:-3] + "men" if noun.endswith("man") and noun != "human" else with_s(noun)
        return self._confirmed(self.irregular["noun"].get(noun, [guess]))

    def verb_forms(self, verb: str) -> list[str]:
        forms = list(self.irregular["verb"].get(verb, []))
        stem = verb.removesuffix("e")
        if all(form.endswith(("ing", "s")) for form in forms) and verb not in _UNCHANGED_IN_THE_PAST:
            forms.append(stem + "ed")
        if not any(form.endswith("ing") for form in forms):
            forms.append((verb if verb.endswith(("ee", "oe", "ye")) or verb == "be" else stem) + "ing")
        if not any(form.endswith("s") for form in forms):
            forms.append(verb + "es" if verb.endswith(("do", "go")) else with_s(verb))
        return self._confirmed(forms)

    def _confirmed(self, forms: list[str]) -> list[str]:
        return [form for form in forms if form in self.spellings]
