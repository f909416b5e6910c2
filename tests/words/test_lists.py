import gzip
import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from etui import EtuiError
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry, Kind
from etui.words.index.layers import layered
from etui.words.lists import loading
from etui.words.lists.personal import set_score

from ..folders import user_folders
from .small_lists import listing, random_dictionary

CLEAN = "CAFÉ;60\nICE CREAM;55\nR2D2;40\nZOO;50\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "my.dict"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        dictionary, notes = loading.load_list(str(path))
        return {entry.key: entry.score for entry in dictionary}, [
            note.removeprefix(str(path)) for note in notes
        ]

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.lower(),
        CLEAN.title(),
        CLEAN.strip(),
        *(CLEAN.replace(";", mark) for mark in ["\t", ",", " ", " ; ", "\t\t", "|", "   "]),
        *(
            CLEAN.replace("\n", end)
            for end in ["\r\n", "\r", "\n\n", "\n;\n", " \n", ";a, comment\n", " # ok\n"]
        ),
        CLEAN.replace("0\n", "0.2\n"),
        CLEAN.replace("0\n", "0,2\n"),
        '"ZOO","50"\n"ice, cream",55\n"R2-D2","40"\n"cafe\u0301",60\n',
        "ZOO,50\nICE, CREAM,55\nR2D2,40,a robot\nCAFE,60\n",
        "# mine\nZOO;10\n" + CLEAN,
        "ZOO\n" + CLEAN.removesuffix("ZOO;50\n"),
        "word;score\n" + CLEAN,
        "score,word\n60,café\n55,ice cream\n40,R2D2\n50,zoo\n",
        CLEAN.replace(";60", ";6.0e+01"),
        "My best words, 2026 edition\n\nEntry,Score,Notes\n" + CLEAN.replace(";", ","),
        "Favourites\n\n" + CLEAN,
        *(CLEAN.encode(encoding) for encoding in ["utf-8-sig", "utf-16", "cp1252"]),
        gzip.compress(CLEAN.encode(), mtime=0),
    ],
)
def test_every_form_of_list_reads_the_same(load, content):
    assert load(content)[0] == {"cafe": 60, "icecream": 55, "r2d2": 40, "zoo": 50}


@pytest.mark.parametrize("title", ["", "My word list\n\n", "My Word List\n", "Autumn leaves\n\n", "Word\n"])
def test_bare_words_score_fifty(load, title):
    assert load(title + "pear\nice cream\napple\nword\n")[0] == dict.fromkeys(
        ["pear", "icecream", "apple", "word"], 50
    )


def test_each_doubtful_line_is_reported_with_its_number(load):
    scores, notes = load("word;score\nCAT;50\nABC;high\n\nDOG;500\n!!;50\nApollo 13\nEMU;50\nFOX;50\n")
    assert scores == {"cat": 50, "dog": 100, "apollo13": 50, "emu": 50, "fox": 50}
    assert [note.split(":")[0] for note in notes] == [f", line {number}" for number in (1, 3, 5, 6, 7)]
    assert notes[1] == ', line 3: "ABC;high" has no number for a score'


def test_a_first_line_that_could_be_a_title_or_an_entry_is_kept(load):
    assert load("ICE CREAM\nCAT;60\nDOG;60") == ({"icecream": 50, "cat": 60, "dog": 60}, [])
    scores, [note] = load("New York\napple")
    assert "newyork" in scores and "if it is a title" in note


def test_a_spanish_list_is_told_how_to_keep_its_letter(load):
    assert "keepLetters" in load("año\nano")[1][0]


def test_line_numbers_hold_in_a_long_list(load):
    lines = [f"WORD{number};50" for number in range(60_000)]
    lines[45_678] = "BAD;x"
    scores, notes = load("\n".join(lines))
    assert (len(scores), notes) == (59_999, [', line 45679: "BAD;x" has no number for a score'])


def test_a_guessed_encoding_is_mentioned(load):
    assert "Windows-1252" in load(CLEAN.encode("cp1252"))[1][0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (bytes(range(256)), "not a text file"), (gzip.compress(b"CAT")[:-6], "damaged gzip")],
    ids=["empty", "binary", "cut short"],
)
def test_an_unusable_file_is_named_with_the_cause(load, content, cause):
    with pytest.raises(EtuiError, match=f"my.dict: .*{cause}"):
        load(content)


def test_the_size_limit_counts_unpacked_bytes(load, monkeypatch):
    monkeypatch.setattr(loading, "MAX_LIST_BYTES", 1 << 20)
    with pytest.raises(EtuiError, match="unpacks to more than the limit of 1 MB"):
        load(gzip.compress(b"CAT;50\n" * 200_000))


def test_the_cache_is_used_and_cannot_be_fooled(load, tmp_path, monkeypatch):
    def live_in(home):
        for name, value in user_folders(home).items():
            monkeypatch.setenv(name, value)

    live_in(tmp_path)
    first = load("CAT;50\nDOG;50\nBAD;x")
    with monkeypatch.context() as patch:
        patch.delattr(loading, "parse_list")
        assert load("CAT;50\nDOG;50\nBAD;x") == first
    assert load("COT;50\nDOG;50\nBAD;x")[0] == {"cot": 50, "dog": 50}
    [cached] = tmp_path.rglob("*.shelves")
    cached.write_bytes(cached.read_bytes().replace(b"cot", b"cut"))
    assert load("COT;50\nDOG;50\nBAD;x")[0] == {"cot": 50, "dog": 50}
    live_in(tmp_path / "my.dict")
    assert load("EMU;50")[0] == {"emu": 50}


@pytest.mark.parametrize("seed", range(20))
def test_later_lists_win(seed):
    random = Random(seed)
    layers = [random_dictionary(random, size=random.choice([2, 50, 2000])) for _ in range(3)]
    assert list(layered(layers)) == list(
        Dictionary.from_entries(entry for layer in layers for entry in layer)
    )


def test_a_new_score_keeps_the_spelling_and_kind():
    under = Dictionary.from_entries([Entry("ohare", 50, Kind.NAME, "O'Hare")])
    assert list(layered([under, listing("OHARE;70", "NO-GOS;20")])) == [
        Entry("nogos", 20, Kind.PHRASE, "no-gos"),
        Entry("ohare", 70, Kind.NAME, "O'Hare"),
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "ICE CREAM;7\n"),
        ("# mine\r\nZOO;1", "# mine\r\nZOO;1\r\nICE CREAM;7\r\n"),
        ("ZOO;1\nIce-cream;50;yum 2\n?;?\n", "ZOO;1\nIce-cream;7;yum 2\n?;?\n"),
        ("\ufeffZOO\nicecream # yum\n", "\ufeffZOO\nicecream;7 # yum\n"),
        ("icecream;50,5\nICECREAM;1\n", "icecream;7\nICECREAM;7\n"),
        ('"ice cream",50,3\n', '"ice cream",7,3\n'),
        ("icecream 50\n", "icecream 7\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_score_changes_one_line_of_the_personal_list(tmp_path, before, after, encoding):
    path = tmp_path / "mine.dict"
    if before is None or before.startswith("\ufeff"):
        encoding = "utf-8"
    if before is not None:
        path.write_bytes(before.encode(encoding))
    set_score(path, "ice cream", 7)
    assert path.read_bytes().decode(encoding) == after
    assert loading.load_list(str(path)).dictionary.look_up("icecream").score == 7


def test_writers_at_once_lose_nothing(tmp_path):
    path = tmp_path / "mine.dict"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: set_score(path, f"word{number}", 60), range(12)))
    assert sorted(path.read_text().split()) == sorted(f"WORD{number};60" for number in range(12))


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_link_stays_a_link(tmp_path):
    link = tmp_path / "link.dict"
    link.symlink_to(tmp_path / "real.dict")
    set_score(link, "word", 60)
    assert link.is_symlink() and (tmp_path / "real.dict").read_text() == "WORD;60\n"
