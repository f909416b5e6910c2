"""The build's rules, on sources of a few words."""

import struct
from itertools import permutations

import pytest
from recipe.frequency import Case, Frequencies
from recipe.grades import Grade, read_grades
from recipe.kinds import kind_of
from recipe.ngrams import read_ngrams
from recipe.offence import read_offence
from recipe.readings import Reading, merge
from recipe.scowl import Listing
from recipe.wordnet import read_wordnet

from etui.words.index.entry import FAMILIAR, Entry, Kind
from etui.words.index.letters import fold


def merged(readings, *grades):
    return list(merge(readings, {fold(grade.text): grade for grade in grades}, zipf_of=lambda _: 2.0))


def test_without_a_grade_a_word_wins_its_key_in_any_order_and_is_no_fill():
    readings = [
        Reading("Ted", Kind.NAME, 4),
        Reading("ted", Kind.WORD, 1),
        Reading("TED", Kind.ABBREVIATION, 3),
    ]
    for order in permutations(readings):
        assert merged(order) == [Entry("ted", 20, Kind.WORD, "", 34)]


def test_a_grade_gives_the_score_and_the_spelling_and_frequency_only_the_familiarity():
    for zipf, familiarity in ((2, 50), (5, 71)):
        readings = [Reading("Ted", Kind.NAME, zipf), Reading("ted", Kind.WORD, 1)]
        assert merged(readings, Grade("Ted", 50)) == [Entry("ted", 50, Kind.NAME, "Ted", familiarity)]


def test_an_everyday_word_keeps_its_key_and_so_does_any_word_against_a_lesser_name():
    assert merged([Reading("bill", Kind.WORD, 4, is_everyday=True)], Grade("Bill", 50))[0].spelling == "bill"
    assert merged([Reading("foo", Kind.WORD, 2.5)], Grade("Foo", 40))[0].spelling == "foo"


def test_what_is_graded_as_no_fill_is_listed_only_if_a_source_has_it():
    grades = [Grade("of the", 20), Grade("hot mess", 70), Grade("snathe", 20)]
    assert [entry.spelling for entry in merged([Reading("snathe", Kind.WORD, 1)], *grades)] == [
        "hot mess",
        "snathe",
    ]


@pytest.mark.parametrize(
    ("grade", "kind"),
    [
        (Grade("mph", 50, "a"), Kind.ABBREVIATION),
        (Grade("CEOs", 50), Kind.ABBREVIATION),
        (Grade("très", 50, "f"), Kind.FOREIGN),
        (Grade("T-bar", 50), Kind.PHRASE),
        (Grade("iPad", 50), Kind.NAME),
    ],
)
def test_kinds_of_written_entries(grade, kind):
    assert merged([], grade)[0].kind is kind


def test_glue_and_foreign_words_are_never_familiar_however_frequent():
    for grade in (Grade("qui", 40), Grade("qui", 50, "f")):
        assert merged([Reading("qui", Kind.WORD, 6)], grade)[0].familiarity < FAMILIAR


def test_what_fits_no_grid_is_left_out():
    assert merged(Reading(text, Kind.NAME, 3) for text in ("a" * 26, "1984", "Москва", "...")) == []


@pytest.mark.parametrize(
    ("text", "cause"), [("cat\t9\n", "line 1: expected"), ("cat\t5\nCat\t4\n", "line 2: CAT has")]
)
def test_a_bad_line_of_grades_is_named(tmp_path, text, cause):
    (tmp_path / "some.tsv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_grades(tmp_path)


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
    (entry,) = merged([], Grade(text, 60))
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
    assert ngrams.zipf(["all", "at"]) is None
