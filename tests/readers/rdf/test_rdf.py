import json
import socket

import pytest

from onmt_graph.errors import InputError
from support import INPUTS
from support.reading import read

PREFIXES = "@prefix : <http://x.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"


@pytest.fixture
def turtle(tmp_path):
    return lambda body, **options: read(tmp_path / "a.ttl", PREFIXES + body, **options)


def test_a_label_is_a_name_and_literals_stay_as_written():
    triples = [["Linden Bridge", "openedOn", "1909-09-09"], ["Linden Bridge", "length", "012.50"]]
    assert read(INPUTS / "labels.ttl") == [{"id": "http://example.org/Q1", "triples": triples}]
    assert read(INPUTS / "labels.ttl", lang="de")[0]["triples"][0][0] == "Lindenbrücke"


def test_bare_numbers_lists_and_blank_nodes(turtle):
    (graph,) = turtle(":A :n 007, 012.50, 1E3, true ; :list ( :B :C ) ; :at [ :x 1 ], [ :x 2 ] .")
    assert [" ".join(triple) for triple in graph["triples"]] == [
        *("A n 007", "A n 012.50", "A n 1E3", "A n true", "A list B", "A list C"),
        *("A at at", "A at at 2", "at x 1", "at 2 x 2"),
    ]


def test_each_subject_is_a_graph_and_a_comment_is_its_text(turtle, caplog):
    body = """:Z :p :Q2 ; rdfs:comment "Z is big."@en, "Z est grand."@fr . :p rdfs:label "is in" .
        :Q2 rdfs:label "Ely"@de . :New_York a :City ; :motto "Up"@en-US, "Auf"@de ."""
    assert turtle(body) == [
        {"id": "http://x.org/Z", "triples": [["Z", "is in", "Ely"]], "texts": ["Z is big."]},
        {
            "id": "http://x.org/New_York",
            "triples": [["New York", "type", "City"], ["New York", "motto", "Up"]],
        },
    ]
    assert "left out 2 values in other languages" in caplog.text


@pytest.mark.parametrize(
    ("iri", "name"),
    [
        ("http://dbpedia.org/resource/AC/DC", "AC/DC"),
        ("http://x.org/a#Caf%C3%A9", "Café"),
        ("http://x.org/", "http://x.org/"),
        ("http://x.org/page?id=7", "http://x.org/page?id=7"),
        ("urn:isbn:007", "urn:isbn:007"),
    ],
)
def test_the_name_of_an_iri(turtle, iri, name):
    assert turtle(f":A :p <{iri}> .")[0]["triples"] == [["A", "p", name]]


def test_each_named_graph_is_a_graph(tmp_path):
    quads = [("A", "<a:g1>"), ("B", "<a:g2>"), ("C", "<a:g1>"), ("D", "")]
    content = "".join(f'<a://x/{s}> <a://x/p> "1" {graph} .\n' for s, graph in quads)
    found = [(g["id"], [s for s, _, _ in g["triples"]]) for g in read(tmp_path / "a.nq", content)]
    assert found == [("a:g1", ["A", "C"]), ("a:g2", ["B"]), ("a://x/D", ["D"])]


def test_json_ld_of_schema_org_and_keys_without_a_term(tmp_path):
    content = '{"@context": "https://schema.org", "@type": "Book", "name": "Ely", "price": 1.10}'
    triples = [["Ely", "type", "Book"], ["Ely", "price", "1.10"]]
    assert read(tmp_path / "a.json", content) == [{"triples": triples}]
    content = '{"@context": {"a": "http://x.org/a"}, "@id": "X", "a": "1", "b": "2"}'
    assert read(tmp_path / "a.json", content)[0]["triples"] == [["X", "a", "1"], ["X", "b", "2"]]


def test_a_remote_context_is_never_fetched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/context"
        for context in (url, [[url]], {"@import": url}, {"a": {"@id": "a:a", "@context": url}}):
            with pytest.raises(InputError, match="fetched"):
                read(tmp_path / "a.jsonld", json.dumps({"@context": context, "a": {"b": "c"}}))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_mistake_names_its_line(turtle, tmp_path):
    with pytest.raises(InputError, match=r'a.ttl:4: not valid Turtle: Prefix "no:" not bound'):
        turtle(":A :p\n 1 ;\n no:p 2 .")
    with pytest.raises(InputError, match=r"a.nt:2: "):
        read(tmp_path / "a.nt", "<a:a> <a:b> <a:c> .\n<a:a> <a:b> .\n")


def test_a_typed_literal_keeps_its_unit(turtle):
    body = ':A :n "85"^^:squareMetre, "3"^^<http://www.w3.org/2001/XMLSchema#int>, "x"^^:code .'
    assert [triple[2] for triple in turtle(body)[0]["triples"]] == ["85 square metre", "3", "x"]


def test_only_entities_that_name_a_namespace_are_expanded(tmp_path):
    body = (
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="a://x/">'
        '<rdf:Description rdf:about="&a;A"><p>1</p></rdf:Description></rdf:RDF>'
    )
    content = f"<!DOCTYPE rdf:RDF [<!ENTITY a %s>]>\n{body}"
    assert read(tmp_path / "a.owl", content % '"a://x/"')[0]["triples"] == [["A", "p", "1"]]
    for entity in ('"&b;&b;"', f'SYSTEM "file://{tmp_path}/a.owl"'):
        with pytest.raises(InputError, match="entities are refused"):
            read(tmp_path / "a.owl", content % entity)
