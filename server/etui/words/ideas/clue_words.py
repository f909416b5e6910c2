"""Words for writing a clue: what may stand for a part, and what signals a device. All are model-labelled."""

from functools import cache

from etui.words.english.endings import OF_PART_OF_SPEECH, possible_bases
from etui.words.english.meanings import senses_of
from etui.words.english.roots import is_made_from
from etui.words.index.bundled import BUNDLED_FILE
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import FAMILIAR

_MOST_SYNONYMS = 3
_SENSES = 3

INDICATORS = {
    "anagrams": "broken, wild, cooked, drunk, novel, out, at sea, reformed, in a mess, dancing",
    "charades": "with, and, by, before, after, leading, joins, on (across), over (down)",
    "containers": "in, within, boarding, entering; holding, around, about, swallowing, wearing",
    "reversals": "back, returned, about, retired, recalled, westward (across), up, rising (down)",
    "deletions": "without, losing, dropping, missing, leaving; headless, endless, heartless",
    "hidden": "in, some, part of, held by, partly, a little, conceals, from",
    "homophones": "we hear, say, reportedly, on the radio, aloud, for the audience, spoken",
    "spoonerisms": "Spooner's, for Spooner, according to Spooner, as Spooner had it",
    "alternate letters": "regularly, alternately, now and then, at intervals, oddly, evenly",
    "first letters": "initially, at first, leaders of, heads of, starts to, primarily",
    "partial anagrams": "broken, wild, mixed, out; then with, after, in, holding",
}


def synonyms_of(dictionary: Dictionary, key: str) -> list[str]:
    """From the table; or else its base's; or else WordNet's."""
    if own := _table().get(key):
        return own.split(", ")
    if of_base := table_synonyms(key):
        return [f"{of_base} (inflected)"]
    others = (word for sense in senses_of(dictionary, key)[:_SENSES] for word in sense.synonyms)
    entries = filter(None, map(dictionary.look_up, dict.fromkeys(others)))
    fair = (one for one in entries if one.familiarity >= FAMILIAR and not is_made_from(one.key, key))
    return [entry.spelling for entry in fair][:_MOST_SYNONYMS]


def table_synonyms(key: str) -> str:
    bases = (base for base in possible_bases(key, OF_PART_OF_SPEECH["verb"]) if base[2:])
    return next(filter(None, map(_table().get, (key, *bases))), "")


@cache
def _table() -> dict[str, str]:
    lines = BUNDLED_FILE.with_name("clue-words.tsv").read_text("utf-8").splitlines()
    return {key: synonyms for key, _, synonyms in (line.partition("\t") for line in lines)}
