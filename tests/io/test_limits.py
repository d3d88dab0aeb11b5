import gzip

import pytest

from onmt_graph.errors import InputError
from onmt_graph.graph import Edge, Graph, Node
from onmt_graph.neural.prepare.preparer import Preparation, Preparer
from onmt_graph.neural.prepare.tokenizers.vocabulary import RESERVED_TOKENS
from support.commands import error_of, run
from support.reading import read

DEEP = 200
NESTED = {
    "a.jsonl": '\n{"nodes": ["a"], "meta": ' + '{"a": ' * DEEP + "1" + "}" * (DEEP + 1),
    "a.jsonld": '{"@id": "a",\n"b": ' + "[" * DEEP + "1" + "]" * DEEP + "}",
    "a.amr": "(a / x\n" + "".join(f":r (v{n} / x " for n in range(DEEP)) + ")" * (DEEP + 1),
    "a.ttl": "<a> <b>\n" + "(" * DEEP + "1" + ")" * DEEP + " .",
    "a.xml": "<benchmark>\n" + "<a>" * DEEP + "</a>" * DEEP + "</benchmark>",
}


@pytest.mark.parametrize("name", NESTED)
def test_nesting(tmp_path, name):
    with pytest.raises(InputError, match=f"{name}:2: .* more than 100 levels .*_MAX_NESTING"):
        read(tmp_path / name, NESTED[name])


def test_brackets_in_text_are_not_nesting(tmp_path):
    text = "([" * DEEP
    assert read(tmp_path / "a.ttl", f'<a> <b> "{text}" . # {text}')[0]["triples"][0][2] == text


def test_a_limit_can_be_raised_until_python_refuses(tmp_path, monkeypatch):
    monkeypatch.setenv("ONMT_GRAPH_MAX_NESTING", "1000000")
    assert len(read(tmp_path / "a.amr", NESTED["a.amr"])[0]["nodes"]) == DEEP + 1
    for name in ("a.jsonl", "a.jsonld"):
        with pytest.raises(InputError, match="nested too deeply"):
            read(tmp_path / name, "[" * 500_000)
    monkeypatch.setenv("ONMT_GRAPH_MAX_NESTING", "lots")
    with pytest.raises(InputError, match="NESTING must be a whole number from 1, not lots"):
        read(tmp_path / "a.amr")


def test_lines_and_whole_files(tmp_path, monkeypatch):
    content = gzip.compress(b"{}\n" + b" " * 2_000_000)
    with pytest.raises(InputError, match=r"a.jsonl:2: the line has more than 1,000,000 characters"):
        read(tmp_path / "a.jsonl", content)
    monkeypatch.setenv("ONMT_GRAPH_MAX_DOCUMENT", "1500000")
    with pytest.raises(InputError, match=r"a.jsonld: the file has more than 1,500,000 bytes"):
        read(tmp_path / "a.jsonld", content)


@pytest.mark.parametrize(
    ("form", "texts", "edges", "limit"),
    [
        ("levi", ["a"] * 20_001, 0, "NODES"),
        ("levi", ["." * 900_000], 0, "NODES"),
        ("levi", ["a" * 900_000], 0, "NODES"),
        ("levi", ["a"], 20_000, "NODES"),
        ("labelled", ["a" * 2000], 1, "EDGES"),
        ("linear", ["a" * 2000], 100, "NODES"),
    ],
    ids=["nodes", "words", "subwords", "labels", "edges", "linearised"],
)
def test_graphs_after_token_expansion(form, texts, edges, limit):
    loops = tuple(Edge(0, str(number), 0) for number in range(edges))
    graph = Graph(nodes=tuple(map(Node, texts)), edges=loops, place="a:7")
    with pytest.raises(InputError, match=f"^a:7: the .*graph has more .*_MAX_{limit} raises"):
        Preparer(Preparation(form, [], []), RESERVED_TOKENS, RESERVED_TOKENS)(graph)


def test_the_hosts_commands_obey_them(trained):
    command = "onmt_translate", "-model", trained.model, "-src", "train.jsonl", "-output", "x.txt"
    result = run(*command, cwd=trained.folder, ONMT_GRAPH_MAX_EDGES="3")
    assert error_of(result).startswith("train.jsonl:1: the graph has more than 3 edges")
