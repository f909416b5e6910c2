"""Build the bundled data from pinned registry packages, or check that it is up to date."""

import argparse
import gc
import subprocess
import sys
from functools import cache
from pathlib import Path

from recipe.english import english_entries
from recipe.grades import read_grades
from recipe.meaning_bits import meaning_bits
from recipe.meanings import meanings_files
from recipe.packages import FONTS, WORDNET, debian_package, unpacked
from recipe.phrasing import phrasing_file
from recipe.sounds import sounds_file
from recipe.sources import Sources, read_sources

from etui.words.english import sounds
from etui.words.english.phrasing import FILE_NAME
from etui.words.index.dictionary import Dictionary
from etui.words.index.packed import pack, unpack

OUTPUT = Path(__file__).parent / "etui_data"


@cache
def sources() -> Sources:
    return read_sources(unpacked())


def word_list() -> dict[str, bytes]:
    return {"english.shelves": pack(Dictionary.from_entries(english_entries(sources(), read_grades())))}


def phrasing() -> dict[str, bytes]:
    words = unpack((OUTPUT / "english.shelves").read_bytes())
    folder = debian_package(WORDNET) / "usr/share/wordnet"
    return {FILE_NAME: phrasing_file(words, sources(), folder, meaning_bits)}


def meanings() -> dict[str, bytes]:
    words = unpack((OUTPUT / "english.shelves").read_bytes())
    folder = debian_package(WORDNET) / "usr/share/wordnet"
    return meanings_files(
        folder, is_banned=lambda word: (entry := words.look_up(word)) is not None and not entry.score
    )


def pronunciations() -> dict[str, bytes]:
    words = unpack((OUTPUT / "english.shelves").read_bytes())
    return {
        sounds.FILE_NAME: sounds_file(
            unpacked() / "debian/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict", words
        )
    }


def fonts() -> dict[str, bytes]:
    files = sorted(debian_package(FONTS).rglob("DejaVuSansCondensed*.ttf"))
    return {f"fonts/{file.name}": file.read_bytes() for file in files}


PARTS = {
    "list": word_list,
    "phrasing": phrasing,
    "meanings": meanings,
    "sounds": pronunciations,
    "fonts": fonts,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="build one part")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a file would change")
    arguments = parser.parse_args()
    gc.disable()  # Millions of objects and no cycles: collecting only takes time.
    for part in [arguments.only] if arguments.only else PARTS:
        try:
            files = PARTS[part]()
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not get the sources: {error}\nThe build needs Debian 12, pip and npm.")
        for name, built in files.items():
            path = OUTPUT / name
            if not arguments.check:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(built)
            elif not path.exists() or path.read_bytes() != built:
                sys.exit(f"{name} is not what its sources give: run python data/build.py")
            print(f"{name}: {len(built):,} bytes")


if __name__ == "__main__":
    main()
