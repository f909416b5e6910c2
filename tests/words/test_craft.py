from itertools import accumulate, combinations, pairwise, product
from random import Random

import pytest

import etui
from etui.base.budget import Budget, BudgetSpent
from etui.words.english.meanings import senses_of
from etui.words.english.spelling import respelt
from etui.words.ideas.cryptic_abbreviations import ABBREVIATIONS
from etui.words.ideas.idea import by_length
from etui.words.ideas.themes import Theme, ThemeQuery, theme_ideas
from etui.words.ideas.wordplay import Device, wordplay

from .small_lists import listing, random_word


def random_phrases(random):
    """Keys and their words. These letters make no English phrase, so the bundled list adds no spaces."""
    phrases = [
        [random_word(random, "jqz", 3) for _ in range(random.choice([1, 1, 2, 3]))] for _ in range(120)
    ]
    words_of = {"".join(words): words for words in phrases}
    return words_of, listing(*(f"{' '.join(words)};50" for words in words_of.values()))


def hides(words, key):
    letters, breaks = "".join(words), list(accumulate(map(len, words)))
    starts = [at for at in range(1, len(letters) - len(key)) if letters[at : at + len(key)] == key]
    return any(start < at < start + len(key) for start in starts for at in breaks)


def are_kin(pair):
    short, long = sorted(pair, key=len)
    return short == long or (len(short) > 3 and short in (long[: len(short)], long[-len(short) :]))


def cuts(letters, counts):
    for count in counts:
        for places in combinations(range(1, len(letters)), count - 1):
            yield tuple(letters[start:end] for start, end in pairwise([0, *places, len(letters)]))


@pytest.mark.parametrize("seed", range(40))
def test_wordplay_is_exactly_what_brute_force_finds(seed):
    random = Random(seed)
    (words_of, dictionary), answer = (
        random_phrases(random),
        "".join(random.choices("jqz", k=random.randint(2, 6))),
    )
    parts = {*words_of, *ABBREVIATIONS}
    expected = {
        Device.CHARADE: {cut for cut in cuts(answer, [2, 3, 4]) if parts.issuperset(cut)},
        Device.REVERSAL: {
            cut for cut in cuts(answer[::-1], [1, 2, 3]) if parts.issuperset(cut) and answer != answer[::-1]
        },
        Device.CONTAINER: {
            (inner, head + tail) for head, inner, tail in cuts(answer, [3]) if {inner, head + tail} <= parts
        },
        Device.DELETION: {
            (key, key[at : at + size])
            for key in words_of
            for size in (1, 2, 3)
            for at in range(len(key) - size + 1)
            if key[:at] + key[at + size :] == answer and key[at : at + size] in parts
        },
        Device.HIDDEN: {(key,) for key, words in words_of.items() if hides(words, answer)},
    }
    own = {answer, *words_of.get(answer, ())}
    fair = {
        *ABBREVIATIONS,
        *(key for key, words in words_of.items() if not any(map(are_kin, product(own, [key, *words])))),
    }
    expected |= {
        Device.ALTERNATE: {(key,) for key in words_of if answer[2:] and answer in (key[::2], key[1::2])},
        Device.INITIALS: {
            (key,)
            for key, words in words_of.items()
            if answer[2:] and [*answer] == [word[0] for word in words]
        },
    }
    expected = {device: set(filter(fair.issuperset, plays)) for device, plays in expected.items()}
    found = wordplay(dictionary, answer, 1, 10_000, Budget())
    for device in (Device.ANAGRAM, Device.PARTIAL_ANAGRAM):
        assert all(sorted("".join(play.parts)) == sorted(answer) for play in found.pop(device, []))
    assert {device: {play.parts for play in plays} for device, plays in found.items()} == {
        device: plays for device, plays in expected.items() if plays
    }


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("theme", [theme for theme in Theme if not theme.changes_a_word])
def test_themes_are_exactly_what_brute_force_finds(theme, seed):
    random = Random(seed)
    (words_of, dictionary), one, other = (
        random_phrases(random),
        random_word(random, "jqz", 2),
        random_word(random, "jqz", 2),
    )
    old, new = {Theme.ADD: ("", one), Theme.DROP: (one, "")}.get(theme, (one, other))
    changed = (
        (key, key[:at] + new + key[at + len(old) :])
        for key in words_of
        for at in range(len(key) + 1)
        if key[at : at + len(old)] == old != new
    )
    expected = {
        Theme.HIDE: {key for key, words in words_of.items() if hides(words, one)},
        Theme.SPLIT: {
            key
            for key, words in words_of.items()
            if words[1:] and len(key) > len(word := one + other) + 1 and word not in key
            if any(key[:cut] + key[cut - len(word) :] == word for cut in range(1, len(word)))
        },
        Theme.STARTS: {key for key, words in words_of.items() if words[1:] and words[0] in (one, other)},
        Theme.ENDS: {key for key, words in words_of.items() if words[1:] and words[-1] in (one, other)},
    }.get(theme, {f"{before}→{after}" for before, after in changed if after in words_of})
    given = [one] if theme in (Theme.ADD, Theme.DROP, Theme.HIDE) else [one, other]
    found = theme_ideas(
        dictionary, ThemeQuery(theme, [one + other] if theme is Theme.SPLIT else given), 1, Budget()
    )
    assert {idea.text.lower().replace(" ", "") for idea in found} == expected


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("theme", [Theme.ADD, Theme.DROP, Theme.SWAP, Theme.REVERSE, Theme.SCRAMBLE])
def test_coinages_are_exactly_what_brute_force_finds(theme, seed):
    random = Random(seed)
    words = sorted({random_word(random, "jqz", 4) for _ in range(40)})
    phrases = {
        "".join(pair): pair for pair in (random.sample(words, 2) for _ in range(30)) if "".join(pair)[5:]
    }
    is_changed = {
        Theme.ADD: lambda old, new: any(old[:at] + "j" + old[at:] == new for at in range(5)),
        Theme.DROP: lambda old, new: any(new[:at] + "j" + new[at:] == old for at in range(5)),
        Theme.SWAP: lambda old, new: any(
            old[at] == "j" and old[:at] + "q" + old[at + 1 :] == new for at in range(len(old))
        ),
        Theme.REVERSE: lambda old, new: old[::-1] == new,
        Theme.SCRAMBLE: lambda old, new: sorted(old) == sorted(new),
    }[theme]
    expected = {
        " ".join(new if word == old else word for word in pair)
        for pair, new in product(phrases.values(), words)
        for old in pair
        if new not in pair and is_changed(old, new)
    }
    given = {Theme.ADD: "j", Theme.DROP: "j", Theme.SWAP: "jq"}.get(theme, "")
    dictionary = listing(*words, *(f"{' '.join(pair)};50" for pair in phrases.values()))
    assert {
        idea.entry.display
        for idea in theme_ideas(dictionary, ThemeQuery(theme, [*given], coin=True), 1, Budget())
    } == expected


@pytest.mark.parametrize(
    ("query", "text"),
    [
        (ThemeQuery(Theme.ADD, ["r"], coin=True), "bed and breakfast → BRED AND BREAKFAST"),
        (ThemeQuery(Theme.SOUND, ["fish"], are_categories=True), "soul food → SOLE FOOD"),
        (ThemeQuery(Theme.HIDE, ["metals"], are_categories=True), "jusT IN case (tin)"),
        (ThemeQuery(Theme.HIDE, ["nit"], backwards=True), "jusT IN case (nit)"),
        (ThemeQuery(Theme.HIDE, ["int"], unordered=True), "jusT IN case (int)"),
        (ThemeQuery(Theme.DROP, ["p"], coin=True), "purple spoon rack → PURPLE SOON RACK"),
    ],
)
def test_themes_from_a_list_without_spaces(query, text):
    keys = "bedandbreakfast bed bred soulfood sole justincase substanceabuse abuser purplespoonrack soon"
    found = theme_ideas(respelt(listing(*keys.upper().split())), query, 50, Budget())
    assert [idea.text for idea in found] == [text]


def test_changes_within_a_stem_come_last():
    words = listing("substance abuse", "substance abuser", "bake", "baker", "brake")
    groups = by_length(theme_ideas(words, ThemeQuery(Theme.ADD, ["r"]), 50, Budget()))
    assert [idea.entry.key for ideas in groups.values() for idea in ideas] == [
        "brake",
        "baker",
        "substanceabuser",
    ]


@pytest.mark.parametrize(
    ("answer", "device", "text"),
    [
        ("flour", Device.HOMOPHONE, "sounds like FLOWER"),
        ("funny bone", Device.SPOONERISM, "BUNNY PHONE"),
        ("carpet", Device.PARTIAL_ANAGRAM, "C (about) + anagram of TAPER"),
        ("cold", Device.ALTERNATE, "sChOoLeD"),
        ("lol", Device.INITIALS, "Labor Of Love"),
    ],
)
def test_devices(answer, device, text):
    assert text in [play.text for play in wordplay(etui.load(), answer, 1, 50, Budget())[device]]


@pytest.mark.parametrize(
    ("answer", "part"), [("tourist", "tourists"), ("doormat", "door"), ("triangular", "rian")]
)
def test_no_part_is_rare_or_of_the_answers_family(answer, part):
    found = wordplay(etui.load(), answer, 1, 1000, Budget())
    assert found and all(part not in play.parts for plays in found.values() for play in plays)


def test_few_familiar_parts_come_first_and_a_search_can_be_cancelled():
    words, cancelled = etui.load(), Budget()
    assert wordplay(words, "carpet", 1, 5, Budget())[Device.CHARADE][0].text == "CAR + PET"
    assert "ANT in PS (postscript)" in [
        play.text for play in wordplay(words, "pants", 1, 15, Budget())[Device.CONTAINER]
    ]
    cancelled.cancel()
    with pytest.raises(BudgetSpent):
        theme_ideas(words, ThemeQuery(Theme.ADD, ["e"], coin=True), 1, cancelled)


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("geese", "goose"),
        ("BISTROS", "bistro"),
        ("rated", "rate"),
        ("icecream", "ice cream"),
        ("tidier", "tidy"),
        ("zyzzyx", None),
        ("", None),
    ],
)
def test_meanings_of_inflected_forms(word, headword):
    assert next((sense.headword for sense in senses_of(etui.load(), word)), None) == headword


def test_a_banned_word_is_no_synonym():
    assert "auto" in senses_of(etui.load(), "car")[0].synonyms
    assert "auto" not in senses_of(listing("auto;0"), "car")[0].synonyms


def test_a_pattern_narrowed_by_meaning():
    assert etui.match("b....o~restaurant") == ["bistro"]
    assert etui.match("b....os~restaurants") == ["bistros"]
