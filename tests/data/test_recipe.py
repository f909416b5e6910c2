"""The build's rules, on sources of a few words."""

import struct
from itertools import permutations

import pytest
from recipe.frequency import Case, Frequencies
from recipe.inflection import Inflector
from recipe.kinds import kind_of
from recipe.ngrams import read_ngrams
from recipe.offence import read_offence
from recipe.readings import Reading, merge
from recipe.scowl import Listing
from recipe.wordnet import read_wordnet

from etui.words.entry import Entry, Kind


def test_a_word_wins_its_key_in_any_order_and_stays_clean_fill():
    readings = [
        Reading("Ted", Kind.NAME, 66),
        Reading("ted", Kind.WORD, 20),
        Reading("TED", Kind.ABBREVIATION, 45),
    ]
    for order in permutations(readings):
        assert merge(order) == [Entry("ted", 50, Kind.WORD)]


def test_a_doubtful_word_gives_way_to_the_phrase_it_closes_up():
    readings = [Reading("deadend", Kind.WORD, 20, is_doubtful=True), Reading("dead end", Kind.PHRASE, 60)]
    assert merge(readings) == [Entry("deadend", 60, Kind.PHRASE, "dead end")]


def test_a_chance_run_of_words_does_not_displace_a_name():
    readings = [Reading("Ona", Kind.NAME, 12), Reading("on a", Kind.PHRASE, 30, is_mined=True)]
    assert merge(readings) == [Entry("ona", 12, Kind.NAME, "Ona")]


def test_what_fits_no_grid_is_left_out():
    assert merge(Reading(text, Kind.NAME, 50) for text in ("a" * 26, "1984", "Москва", "...")) == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("cwm", Kind.WORD),
        ("café", Kind.WORD),
        ("b", Kind.ABBREVIATION),
        ("ks", Kind.ABBREVIATION),
        ("xiv", Kind.ABBREVIATION),
        ("non", Kind.ABBREVIATION),
        ("URLs", Kind.ABBREVIATION),
        ("McCoy", Kind.NAME),
        ("I'm", Kind.PHRASE),
    ],
)
def test_kinds(text, kind):
    assert kind_of(text, Listing(35, 0, "words")) is kind


def test_frequency_is_shared_out_by_case():
    frequencies = Frequencies({"ted": 4.0}, {"ted": {"Ted": 0.9, "ted": 0.1}})
    assert frequencies.zipf("ted") < 2.0
    assert 3.9 < frequencies.zipf("Ted") <= frequencies.zipf("Ted", ignoring=Case.LOWER) <= 4.0


def test_inflections_are_irregular_where_listed_and_always_real():
    irregular = {"verb": {"see": ["saw", "seen"]}, "noun": {"foot": ["feet"]}}
    real = {"saw", "seen", "sees", "seeing", "seed", "feet", "foots", "baked", "baking", "bakes"}
    inflector = Inflector(irregular, real)
    assert set(inflector.verb_forms("see")) == {"saw", "seen", "sees", "seeing"}
    assert set(inflector.verb_forms("bake")) == {"baked", "baking", "bakes"}
    assert inflector.plurals("foot") == ["feet"]
    assert inflector.plurals("luggage") == []


def test_wordnet_marks_only_words_without_a_harmless_sense(tmp_path):
    for part in ("noun", "verb", "adj", "adv"):
        (tmp_path / f"data.{part}").touch()
        (tmp_path / f"{part}.exc").touch()
    (tmp_path / "data.noun").write_text(
        "01 10 n 01 ethnic_slur 0 000 | the domain\n"
        "02 18 n 02 blorp 0 spade 0 001 ;u 01 n 0000 | both are marked\n"
        "03 18 n 02 person 0 zib 0 001 ;u 01 n 0200 | the second is marked\n"
        "04 06 n 01 spade 0 000 | a shovel\n"
    )
    assert read_wordnet(tmp_path).offensive == {"blorp", "zib"}


@pytest.mark.parametrize(
    ("text", "score"), [("blorp", 0), ("blorps", 0), ("big Blorp's hat", 0), ("blorpish", 60), ("crap", 10)]
)
def test_a_slur_takes_its_plural_and_phrases_with_it(text, score):
    (entry,) = merge([Reading(text, Kind.PHRASE, 60)])
    assert read_offence(["blorp"]).marked_down(entry).score == score


def test_the_language_model_is_read_from_its_trie(tmp_path):
    def table(value):
        return struct.pack("<65536f", 0, value, *[0] * 65534)

    def packed(records, bits):
        number = sum(record << index * bits for index, record in enumerate(records))
        return number.to_bytes((len(records) * bits + 7) // 8 + 8, "little")

    tenth = -23027.0  # 1.0001 to this power is 0.1.
    # The words `not`, `at` and `all`, with the pair `at all` and the triple `not at all`.
    (tmp_path / "model").write_bytes(
        struct.pack("<19sB3Ii", b"Trie Language Model", 3, 3, 1, 1, 0)
        + table(2 * tenth)
        + table(0)
        + table(tenth)
        + b"".join(struct.pack("<ffI", 3 * tenth, 0, first_pair) for first_pair in (0, 0, 0, 1))
        + packed([1 | 1 << 18, 1 << 34], 35)
        + packed([0 | 1 << 2, 0], 18)
        + struct.pack("<I", 11)
        + b"not\0at\0all\0"
    )
    ngrams = read_ngrams(tmp_path / "model")
    assert ngrams.conditional["not", "at", "all"] == pytest.approx(-1, abs=1e-3)
    assert ngrams.zipf(["at", "all"]) == pytest.approx(4, abs=1e-3)
    assert ngrams.association(["at", "all"]) == pytest.approx(1, abs=1e-3)
    assert ngrams.zipf(["all", "at"]) is None
