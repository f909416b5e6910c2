"""Compare the bundled list with a constructors' list, such as Spread the Wordlist.

A measurement only, and of totals only: nothing in the bundled list is taken from the reference.
"""

import argparse
from pathlib import Path
from random import Random

from etui.words.english.spelling import likeliest_words, words_in
from etui.words.index.bundled import bundled
from etui.words.index.entry import CLEAN_SCORE, Kind
from etui.words.lists.loading import load_list

LEAST_CLEAN = 150_000
GOALS = {range(3, 6): 0.82, range(3, 9): 0.72}
GLUE_SCORE = 40
SAMPLED = 5000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="a WORD;SCORE list, plain or gzipped")
    reference = load_list(str(parser.parse_args().reference)).dictionary
    scores = {entry.key: entry.score for entry in bundled()}
    clean = sum(score >= CLEAN_SCORE for score in scores.values())
    print(f"Entries at {CLEAN_SCORE} and up: {clean:,} of {len(scores):,} (goal {LEAST_CLEAN:,})")
    for lengths, goal in GOALS.items():
        ours = [
            scores.get(entry.key, 0)
            for entry in reference
            if entry.score >= CLEAN_SCORE and len(entry.key) in lengths
        ]
        at_clean, at_glue = (sum(one >= bar for one in ours) / len(ours) for bar in (CLEAN_SCORE, GLUE_SCORE))
        print(
            f"The reference's {len(ours):,} clean entries of {lengths[0]} to {lengths[-1]} letters: "
            f"{at_clean:.1%} are clean here (goal {goal:.0%}), and {at_glue:.1%} at least glue"
        )
    report_splitting()


def report_splitting() -> None:
    """The list's own phrases, with their spaces taken out, stand in for a user's."""
    phrases = [
        entry
        for entry in bundled()
        if entry.kind is Kind.PHRASE and entry.score >= CLEAN_SCORE and entry.key[7:]
    ]
    sample = Random(0).sample(phrases, SAMPLED)
    splits = [(likeliest_words(entry.key), words_in(bundled(), entry)) for entry in sample]
    right = sum(found == meant for found, meant in splits) / SAMPLED
    wrong = sum(found != meant and len(found) > 1 for found, meant in splits) / SAMPLED
    print(f"Unspaced phrases of 8 letters or more: {right:.1%} split rightly, {wrong:.1%} wrongly")


if __name__ == "__main__":
    main()
