"""WordNet's definitions, in the two files that the server searches without loading them."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from etui.words.english.meanings import INDEX_FILE, OFFSET_DIGITS, SENSES_FILE
from etui.words.index.letters import fold

from .wordnet import PARTS_OF_SPEECH, Synset, offensive_domains, read_irregular, read_synsets


def meanings_files(folder: Path, is_banned: Callable[[str], bool]) -> dict[str, bytes]:
    """Senses marked as offensive are left out, and so are banned words among the others."""
    synsets = {part: read_synsets(folder / f"data.{part}") for part in PARTS_OF_SPEECH}
    domains = offensive_domains(synsets["noun"])
    kept: dict[tuple[str, str], Synset] = {}
    for part, found in synsets.items():
        for synset in found:
            marked = {number for domain, number in synset.usages if domain in domains}
            lemmas = [
                one for at, one in enumerate(synset.lemmas, 1) if not marked & {0, at} and not is_banned(one)
            ]
            if lemmas:
                kept[part, synset.offset] = synset._replace(lemmas=lemmas)

    def line(name: tuple[str, str], offsets: dict[tuple[str, str], str]) -> bytes:
        (part, _), synset = name, kept[name]
        wider, narrower = (
            "".join(offsets[part, at] for at in group if (part, at) in kept)
            for group in (synset.wider, synset.narrower)
        )
        return "\t".join([part, ",".join(synset.lemmas), wider, narrower, synset.definition + "\n"]).encode()

    # Offsets have a fixed width, so a line's length is known before they are.
    offsets, at, blank = {}, 0, dict.fromkeys(kept, "0" * OFFSET_DIGITS)
    for name in kept:
        offsets[name] = f"{at:0{OFFSET_DIGITS}x}"
        at += len(line(name, blank))
    return {
        SENSES_FILE: b"".join(line(name, offsets) for name in kept),
        INDEX_FILE: _index(folder, kept, offsets),
    }


def _index(folder: Path, kept: dict[tuple[str, str], Synset], offsets: dict[tuple[str, str], str]) -> bytes:
    senses: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
    bases: dict[str, list[str]] = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for line in (folder / f"index.{part}").read_text("utf-8").splitlines():
            if not line.startswith(" "):
                lemma, _, count, *fields = line.split()
                key, names = fold(lemma), [(part, at) for at in fields[-int(count) :]]
                # The number of senses that a tagged corpus has shows which part of speech is the usual one.
                usualness = int(fields[-int(count) - 1])
                names = [name for name in names if name in kept and key in map(fold, kept[name].lemmas)]
                senses[key] += [(rank, -usualness, offsets[name]) for rank, name in enumerate(names)]
        for lemma, forms in read_irregular(folder / f"{part}.exc").items():
            for form in forms:
                bases[fold(form)].append(f"{part}:{fold(lemma)}")
    keys = sorted(key for key in {*senses, *bases} if key and (senses[key] or bases[key]))
    lines = (
        f"{key}\t{''.join(at for *_, at in sorted(senses[key]))}\t{','.join(bases[key])}\n" for key in keys
    )
    return "".join(lines).encode()
