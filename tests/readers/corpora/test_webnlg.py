import json

import pytest

from onmt_graph.errors import InputError
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from support import INPUTS


def read(path, **options):
    return [
        json.loads(graph.to_json()) for graph in read_graphs(path, options=ReadOptions(**options))
    ]


def write_entry(path, triple="A | r | B", lexes="<lex>A r B.</lex>"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"<benchmark><entries><entry>\n<modifiedtripleset>\n<mtriple>{triple}</mtriple>"
        f"</modifiedtripleset>{lexes}</entry></entries></benchmark>",
        encoding="utf-8",
    )
    return path


def test_the_modified_triple_and_a_nested_text():
    assert read(INPUTS / "webnlg-nested-text.xml") == [
        {
            "id": "Airport/1/Id1",
            "triples": [["Pine Hollow Airfield", "cityServed", "Marlow, Ohio"]],
            "texts": ["Pine Hollow Airfield serves Marlow, Ohio."],
            "meta": {"category": "Airport"},
        }
    ]


def test_an_object_keeps_its_bar():
    (graph,) = read(INPUTS / "webnlg-bar-in-object.xml")
    assert graph["triples"] == [["Alder & Finch", "motto", "Fast | Fair"]]


def test_an_entry_may_have_no_text():
    (graph,) = read(INPUTS / "webnlg-no-text.xml")
    assert "texts" not in graph


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"Text"@en', "Text"),
        ('"3.0"^^xsd:double', "3.0"),
        ('"52.0"(minutes)', "52.0 (minutes)"),
        ('"Yes" or "No"', '"Yes" or "No"'),
        ("Marlow_(Ohio)", "Marlow (Ohio)"),
    ],
)
def test_dbpedia_notation_is_undone(tmp_path, written, meant):
    (graph,) = read(write_entry(tmp_path / "a.xml", f"A | r | {written}"))
    assert graph["triples"] == [["A", "r", meant]]


def test_a_bilingual_release_gives_one_language(tmp_path, caplog):
    path = write_entry(tmp_path / "a.xml", lexes='<lex lang="en">Yes</lex><lex lang="ru">Да</lex>')
    assert read(path)[0]["texts"] == ["Yes"]
    assert "left out 1 text" in caplog.text
    assert read(path, lang="ru")[0]["texts"] == ["Да"]
    assert read(path, remembered={"lang": "ru"})[0]["texts"] == ["Да"]
    with pytest.raises(InputError, match="its texts are in en, ru"):
        read(path, lang="fr")


def test_the_json_releases(tmp_path):
    entry = {
        "category": "Airport",
        "xml_id": "Id1",
        "modifiedtripleset": [
            {"subject": "Pine_Hollow_Airfield", "property": "cityServed", "object": "Marlow,_Ohio"}
        ],
        "lexicalisations": [{"lex": "Pine Hollow Airfield serves Marlow, Ohio."}],
    }
    (tmp_path / "a.json").write_text(json.dumps({"entries": [{"1": entry}]}, indent=2))
    assert read(tmp_path / "a.json") == read(INPUTS / "webnlg-nested-text.xml")


def test_a_folder_is_read_in_natural_order_and_other_files_are_named(tmp_path, caplog):
    for size in (10, 2):
        write_entry(tmp_path / f"{size}triples" / "a.xml", f"A | r | {size}")
    (tmp_path / "README").write_text("About")
    assert [graph["triples"][0][2] for graph in read(tmp_path)] == ["2", "10"]
    assert "README" in caplog.text


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"triple": "A | r"}, r'a.xml:3: "A \| r" is not'),
        ({"lexes": "\n<lex>"}, "a.xml:4: not valid XML: mismatched tag"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        read(write_entry(tmp_path / "a.xml", **changes))


def test_entities_are_not_expanded(tmp_path):
    (tmp_path / "a.xml").write_text('<!DOCTYPE b [<!ENTITY e "x">]><benchmark>&e;</benchmark>')
    with pytest.raises(InputError, match="entity declarations are refused"):
        read(tmp_path / "a.xml")


@pytest.mark.parametrize(("part", "graphs", "texts"), [("train", 6940, 18102), ("dev", 872, 2268)])
def test_the_2017_release_is_read_whole(real_data, part, graphs, texts):
    corpus = list(read_graphs(real_data / "webnlg2017" / part))
    assert len(corpus) == len({graph.id for graph in corpus}) == graphs
    assert sum(len(graph.texts) for graph in corpus) == texts
