import json
from itertools import combinations
from random import Random

import pytest

import etui
from etui.words.english import spelling
from etui.words.english.spelling import likeliest_words, respelt, words_of
from etui.words.index.bundled import bundled
from etui.words.index.entry import STRANGE, Kind
from etui.words.index.layers import layered

from .small_lists import listing

UNSPACED = ["ICECREAM;40", "PARIS;60", "KETTLE;50", "PURPLEKITCHENCHAIR;50", "ZXQVW;50"]


def test_an_unspaced_entry_borrows_all_but_its_score():
    mine = respelt(listing(*UNSPACED))
    assert [entry.key for entry in mine] == [entry.key for entry in listing(*UNSPACED)]
    assert mine.look_up("icecream") == bundled().look_up("ice cream")._replace(score=40)
    assert (mine.look_up("paris").spelling, mine.look_up("paris").kind) == ("Paris", Kind.NAME)
    assert mine.look_up("zxqvw").familiarity == STRANGE


def test_on_top_of_the_bundled_list_only_what_it_lacks_is_strange():
    both = layered([bundled(), listing(*UNSPACED)])
    assert both.look_up("kettle").familiarity == bundled().look_up("kettle").familiarity > STRANGE
    assert both.look_up("zxqvw").familiarity == STRANGE


@pytest.mark.parametrize(
    "words", ["purple kitchen chair", "dont feed the tigers", "ice cream", "kettle", "zxqvw", "glyptodont"]
)
def test_the_words_of_an_unspaced_entry(words):
    assert words_of(listing(*UNSPACED), words.replace(" ", "")) == words.split()


def test_a_list_in_another_language_is_neither_respelt_nor_split():
    spanish = listing("como", "ventana", "escuela", "ciudades", "trabajo", "queremos", "sandwiches", "pensar")
    assert respelt(spanish) is spanish
    assert words_of(spanish, "pantalones") == ["pantalones"]


@pytest.mark.parametrize("seed", range(30))
def test_a_split_is_the_cheapest_there_is(seed, monkeypatch):
    random = Random(seed)
    costs = {"".join(random.choices("ab", k=random.randint(1, 4))): random.randint(5, 30) for _ in range(12)}
    monkeypatch.setattr(spelling, "_part_costs", lambda: costs)
    key = "".join(random.choices("ab", k=9))
    ways = [
        [key[start:end] for start, end in zip((0, *cuts), (*cuts, 9), strict=True)]
        for count in range(9)
        for cuts in combinations(range(1, 9), count)
    ]
    totals = [sum(map(costs.get, way)) for way in ways if all(part in costs for part in way)]
    found = likeliest_words(key)
    if totals and min(totals) <= 9 * spelling._MOST_COST_PER_LETTER:
        assert ("".join(found), sum(map(costs.get, found))) == (key, min(totals))
    else:
        assert found == [key]


def test_the_searches_give_a_users_list_back_as_it_is_unless_asked(etui, tmp_path):
    (tmp_path / "my.dict").write_text("\n".join(UNSPACED))
    search = ["match", "[ip]*", "--words", "my.dict"]
    assert etui(*search).stdout.split("\n") == ["icecream", "paris", "purplekitchenchair", ""]
    assert json.loads(etui(*search, "--json").stdout)[0] == {
        "word": "icecream",
        "key": "icecream",
        "score": 40,
    }
    assert etui(*search, "--respell").stdout.split("\n") == ["ice cream", "Paris", "purple kitchen chair", ""]
    assert "purple kitchen chair" in etui("theme", "--ends", "chair", "--words", "my.dict").stdout


def test_the_library_gives_a_users_list_back_as_it_is(tmp_path):
    (tmp_path / "my.dict").write_text("\n".join(UNSPACED))
    assert etui.subwords("icecreamparis", words=etui.load(tmp_path / "my.dict")) == {
        5: ["paris"],
        8: ["icecream"],
    }
