"""Compare the bundled list with a constructors' list, such as Spread the Wordlist.

A measurement only: nothing in the bundled list is taken from the reference or fitted to it.
"""

import argparse
import gzip
from importlib.resources import files
from pathlib import Path

from etui.words.entry import CLEAN_SCORE
from etui.words.letters import fold
from etui.words.packed import unpack

LENGTHS = range(3, 8)
GOAL = 0.85
LEAST_CLEAN = 27_000


def clean_keys(path: Path) -> set[str]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    rows = (line.split(";") for line in data.decode().splitlines() if line)
    keys = (fold(row[0]) for row in rows if int(row[1]) >= CLEAN_SCORE)
    return {key for key in keys if len(key) in LENGTHS}


def report(label: str, part: int, whole: int) -> None:
    verdict = "met" if part >= GOAL * whole else "missed"
    print(f"{label}: {part:,} of {whole:,}, {part / whole:.1%} (goal {GOAL:.0%}: {verdict})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="a WORD;SCORE list, plain or gzipped")
    reference = clean_keys(parser.parse_args().reference)
    bundled = unpack((files("etui_data") / "english.shelves").read_bytes())
    scores = {entry.key: entry.score for entry in bundled if len(entry.key) in LENGTHS}
    clean = {key for key, score in scores.items() if score >= CLEAN_SCORE}

    print(f"Entries of {LENGTHS[0]} to {LENGTHS[-1]} letters; clean means {CLEAN_SCORE} or more.")
    report("The reference's clean entries that etui knows", len(reference & scores.keys()), len(reference))
    report("etui's clean entries that are clean in the reference", len(clean & reference), len(clean))
    verdict = "met" if len(clean) >= LEAST_CLEAN else "missed"
    print(f"etui's clean entries: {len(clean):,} (goal {LEAST_CLEAN:,}: {verdict})")


if __name__ == "__main__":
    main()
