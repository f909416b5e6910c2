"""The regular endings of English words: each as it is written, and what its base has in its place."""

from collections.abc import Iterable, Iterator

PLURAL = (("ies", "y"), ("s", ""), ("es", ""))
PAST = (("ied", "y"), ("ed", "e"), ("ed", ""))
PROGRESSIVE = (("ing", "e"), ("ing", ""))
OF_PART_OF_SPEECH = {
    "noun": (*PLURAL, ("men", "man")),
    "verb": (*PLURAL, *PAST, *PROGRESSIVE),
    "adj": (("er", "e"), ("er", ""), ("est", "e"), ("est", "")),
}


def possible_bases(word: str, endings: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Likeliest first: RATED comes from RATE, not RAT."""
    for ending, restored in endings if not word.endswith("ss") else ():
        if word.endswith(ending):
            base = word.removesuffix(ending)
            yield base + restored
            if ending in ("ed", "ing") and not restored and base[-1:] == base[-2:-1]:
                yield base[:-1]
