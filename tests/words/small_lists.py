"""Dictionaries small enough to check by brute force."""

from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry
from etui.words.lists.reader import read_list


def listing(*lines, keep=""):
    return read_list("\n".join(lines), keep).dictionary


def random_word(random, alphabet, longest):
    return "".join(random.choices(alphabet, k=random.randint(1, longest)))


def random_dictionary(random, alphabet="abcde", size=150, longest=6):
    scores = [0, 10, 30, 50, 50, 60, 77, 100]
    return Dictionary.from_entries(
        Entry(random_word(random, alphabet, longest), random.choice(scores)) for _ in range(size)
    )
