"""SCOWL: spellings by category and size. The smaller the size, the more dictionaries have the word."""

from dataclasses import dataclass
from pathlib import Path

LARGEST_EVERYDAY_SIZE = 60  # What a spelling checker uses.
LARGEST_TRUSTED_SIZE = 80  # Size 95 mixes rare words with errors.
_AMERICAN = {"english", "american", "special"}
_ACCEPTED_ELSEWHERE = {"british", "british_z", "canadian", "australian", "variant_1"}


@dataclass(frozen=True, order=True)
class Listing:
    size: int
    # 0: the usual American spelling; 1: usual elsewhere, or an equal variant; 2: a lesser variant.
    variant: int
    category: str


def read_scowl(folder: Path) -> dict[str, list[Listing]]:
    """Every spelling's listings, the commonest first. Possessives are left out."""
    listings: dict[str, list[Listing]] = {}
    for path in sorted(folder.iterdir()):
        dialect, _, category = path.stem.partition("-")
        variant = 0 if dialect in _AMERICAN else 1 if dialect in _ACCEPTED_ELSEWHERE else 2
        # Programmers' slang is filed at an everyday size, for programmers' spelling checkers.
        size = LARGEST_TRUSTED_SIZE if category == "hacker" else int(path.suffix[1:])
        listing = Listing(size, variant, category)
        for text in path.read_text("utf-8").split():
            if category == "contractions" or not text.endswith("'s"):
                listings.setdefault(text, []).append(listing)
    return {text: sorted(found) for text, found in listings.items()}
