"""The CMU pronouncing dictionary, cut down to the list's words."""

from collections import defaultdict
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Kind

_LEAST_SCORE = 40


def sounds_file(path: Path, words: Dictionary) -> bytes:
    lines = [line.split() for line in path.read_text("utf-8").splitlines()]
    phonemes = sorted({phoneme for _, *said in lines for phoneme in said})
    vowels, consonants = iter(ascii_lowercase), iter(ascii_uppercase)
    codes = {phoneme: next(vowels if phoneme[0] in "AEIOU" else consonants) for phoneme in phonemes}
    by_sound: defaultdict[str, set[str]] = defaultdict(set)
    for name, *said in lines:
        # A second way to say a word is named as in `read(2)`.
        key = name.partition("(")[0]
        entry = words.look_up(key) if key.isalpha() and key.isascii() else None
        if entry and entry.score >= _LEAST_SCORE and entry.kind in (Kind.WORD, Kind.NAME):
            by_sound["".join(map(codes.__getitem__, said))].add(key)
    return "".join(
        f"{sound}\t {' '.join(sorted(keys))} \n" for sound, keys in sorted(by_sound.items())
    ).encode()
