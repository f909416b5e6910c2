"""Phrases that no dictionary lists, found in the language model: remarks, people, compounds, partials."""

from collections.abc import Iterator, Mapping

from etui.words.entry import Kind
from recipe.inflection import Inflector
from recipe.listed_phrases import MOST_FAMILIAR_PHRASE
from recipe.ngrams import END, START
from recipe.readings import Reading
from recipe.scale import score
from recipe.sources import Sources

_PARTICLES = set("about at away back by down for in into it off on onto out over to up upon".split())
# Words that leave a remark hanging when it ends on them.
_DANGLING = set(
    """a an and are as at because but by for from he her his i i'd i'll i'm i've if is it's its my of or our
    she than that's the their they they're to very was we we're were when which with you're your""".split()
)
_LINKING = set("and as because but if of or than that which".split())
_HESITATIONS = {"uh", "um", "er", "mm", "hm", "hmm"}
_GRAMMAR = _PARTICLES | _DANGLING | _LINKING

# log10 of the chance that a sentence is just these words, for a remark to be listed and to be clean.
_LEAST_REMARK, _CLEAN_REMARK = -6.2, -4.8
# (least frequency, least association) of a pair, to be listed and to be clean.
_NAME_PAIR, _CLEAN_NAME_PAIR = (1.5, 2.0), (2.3, 3.0)
_COMPOUND, _CLEAN_COMPOUND = (2.0, 1.8), (2.6, 2.6)
_VERB_PAIR, _CLEAN_VERB_PAIR = (1.3, -0.3), (2.5, 0.9)
# Short runs of words serve as fill-in-the-blank answers: letters -> the least frequency.
_PARTIAL_ZIPF = {3: 2.0, 4: 2.0, 5: 2.3, 6: 2.8, 7: 3.2}
_PARTIAL_PENALTY = 2.0
_MOST_FAMILIAR_PARTIAL = 2.5
# A dictionary's phrase should come before an equally frequent one that was only counted.
_MINED_PENALTY = 0.4


def mined_phrases(sources: Sources, inflector: Inflector, spellings: Mapping[str, str]) -> Iterator[Reading]:
    """`spellings` holds the words that a phrase may use, each with its usual capitals."""
    ngrams = sources.ngrams
    verbs = sources.wordnet.lemmas["verb"]
    verbs = verbs | {form for verb in verbs for form in inflector.verb_forms(verb)}
    nouns = sources.wordnet.lemmas["noun"]
    nouns = nouns | {form for noun in nouns for form in inflector.plurals(noun)}
    modifiers = sources.wordnet.lemmas["noun"] | sources.wordnet.lemmas["adj"]
    usable = spellings.keys() - _HESITATIONS - sources.suspect

    for words in ngrams.conditional:
        if len(words) == 1 or not usable.issuperset(words) or (zipf := ngrams.zipf(words)) is None:
            continue
        shown = [spellings[word] for word in words]
        verdicts = [_remark(words, sources)]
        if len(words) == 2 and words[0] != words[1]:
            strength = (zipf, ngrams.association(words))
            if not _GRAMMAR.isdisjoint(words):
                if words[0] in verbs and words[0] not in _GRAMMAR and words[1] in _PARTICLES:
                    verdicts.append(_verdict(strength, _VERB_PAIR, _CLEAN_VERB_PAIR))
            elif all(word.istitle() and "'" not in word for word in shown):
                verdicts.append(_verdict(strength, _NAME_PAIR, _CLEAN_NAME_PAIR))
            elif (words[0] in modifiers or shown[0].istitle()) and words[1] in nouns:
                verdicts.append(_verdict(strength, _COMPOUND, _CLEAN_COMPOUND))
        if verdicts != [None] * len(verdicts):
            familiarity = min(zipf, MOST_FAMILIAR_PHRASE - 1) - _MINED_PENALTY
        elif zipf >= _PARTIAL_ZIPF.get(sum(map(str.isalpha, "".join(words))), 9):
            familiarity = min(zipf - _PARTIAL_PENALTY, _MOST_FAMILIAR_PARTIAL)
        else:
            continue
        yield Reading(" ".join(shown), Kind.PHRASE, score(familiarity, clean=any(verdicts)), mined=True)


def _verdict(
    strength: tuple[float, float], listed: tuple[float, float], clean: tuple[float, float]
) -> bool | None:
    """True for clean fill, False for an entry below 50, None for no entry."""
    zipf, association = strength
    if zipf < listed[0] or association < listed[1]:
        return None
    return zipf >= clean[0] and association >= clean[1]


def _remark(words: tuple[str, ...], sources: Sources) -> bool | None:
    """The verdict on words as something said on its own: `I see`, `not at all`."""
    ngrams = sources.ngrams
    opening, closing = (START, *words[:2]), (*words[-2:], END)
    if words[0] in _LINKING or words[-1] in _DANGLING or len(set(words)) < len(words):
        return None
    if opening not in ngrams.conditional or closing not in ngrams.conditional:
        return None
    sentence = (START, *words, END)
    chance = sum(ngrams.next_word(sentence[max(end - 3, 0) : end]) for end in range(2, len(sentence) + 1))
    if chance < _LEAST_REMARK:
        return None
    # A sentence that is cut short also ends, but seldom just there.
    return chance >= _CLEAN_REMARK and ngrams.conditional[closing] >= -0.8
