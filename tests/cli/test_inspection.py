"""check, stats and draw."""

import json
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.show.layout import grid_places
from support import INPUTS
from support.commands import error_of, succeeded

SVG = "{http://www.w3.org/2000/svg}"


def test_check_lists_all_problems_in_the_order_of_their_lines(project):
    good = {"id": "a", "nodes": ["x"], "texts": ["X."]}
    lines = [good, "{", good, {"nodes": ["x"]}, {"nodes": [], "edges": [[0, "r", 0]]}]
    project.write("a.jsonl", [*lines, {"nodes": ["x " * 30_000], "texts": ["X."]}])
    result = project.run("onmt_graph", "check", "a.jsonl")
    starts = ["2: not valid JSON", "3: warning: the id a", "4: warning: the graph has no texts"]
    starts += ["5: edge", "6: the graph has more than 20,000 nodes"]
    for line, start in zip(result.stdout.splitlines(), starts, strict=True):
        assert line.startswith(f"a.jsonl:{start}")
    assert error_of(result) == "a.jsonl: 4 readable graphs, 3 errors, 2 warnings"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "s,p,o\nA,,B\nA,r,B\nA,r,B,C"),
        ("a.amr", "(a / x)\n(a :r b)\n(a / x)\n(a / x y)"),
        ("a.nt", "# c\n<a:a> .\n<a:a> <a:b> <a:c> .\nx"),
        ("a.json", '[{"tripleset": []},\n1,\n{"tripleset": []},\n{}]'),
        ("a.conllu", "\n1\tx\n\n1\ty"),
    ],
)
def test_check_reads_on_in_other_formats(project, name, content):
    result = project.run("onmt_graph", "check", project.write(name, [content]))
    errors = [line for line in result.stdout.splitlines() if "warning" not in line]
    assert [line.split(":")[1] for line in errors] == ["2", "4"]
    assert result.returncode == 1


def test_check_names_what_a_model_has_never_seen(trained):
    known = succeeded(trained.run("onmt_graph", "check", "train.jsonl", "--model", trained.model))
    assert known.stdout == "train.jsonl: 24 readable graphs, 0 errors, 0 warnings\n"
    trained.write("new.txt", ["cat | Feeds | dog", "", "cät | sees | dog", "", "cat | sees | hen"])
    result = succeeded(trained.run("onmt_graph", "check", "new.txt", "--model", trained.model))
    assert result.stdout.splitlines()[1:-1] == [
        "new.txt:3: warning: the label 'sees' is new to the model; also at new.txt:5",
        "new.txt:3: warning: the character 'ä' (U+00E4) is new to the model",
    ]


def test_stats(project):
    chain = {"triples": [["a", "r", "b"], ["c", "r", "b"], ["c", "q", "d"]], "texts": ["x y", "z"]}
    project.write("a.jsonl", [chain, {"nodes": ["a", "b"]}, {"triples": [["a", "r", "a"]]}])
    found = json.loads(succeeded(project.run("onmt_graph", "stats", "a.jsonl", "--json")).stdout)
    assert found["graphs"] == 3
    assert found["depth"]["counts"] == {"1": 2, "2": 1}
    assert found["diameter"] == {"mean": 1, "counts": {"0": 2, "3": 1}}
    assert found["labels"] == {"r": 3, "q": 1}
    text = project.run("onmt_graph", "stats", "a.jsonl").stdout
    assert f"edges: mean 1.33, from 0 to 3\n  0       1 {'#' * 40}\n" in text


def test_stats_gives_webnlgs_published_counts(project, real_data):
    test = real_data / "webnlg2017/test/testdata_with_lex.xml"
    project.write("seen.jsonl", project.run("onmt_graph", "convert", test).stdout.split("\n")[:971])
    found = json.loads(project.run("onmt_graph", "stats", "seen.jsonl", "--json").stdout)
    assert list(found["edges"]["counts"].values()) == [222, 174, 197, 189, 144, 24, 21]
    assert [found["diameter"]["counts"][size] for size in "12"] == [222, 469]


def drawn(project, *args):
    """The texts of each box, and of each arrow."""
    svg = ElementTree.fromstring(succeeded(project.run("onmt_graph", "draw", *args)).stdout)
    assert not list(svg.iter(f"{SVG}script"))
    groups = [(g.get("class"), [t.text for t in g.iter(f"{SVG}text")]) for g in svg.iter(f"{SVG}g")]
    return [[texts for style, texts in groups if kind in style] for kind in ("node", "edge")]


def test_draw_keeps_text_as_text(project):
    triples = [["<script>x</script>", "a&b", "\x01"], ["<script>x</script>", "c", "\x01"]]
    project.write("a.jsonl", [{"nodes": ["first"]}, {"id": "x", "triples": triples}])
    expected = [[["<script>x</script>"], ["\\x01"]], [["a&b, c"]]]
    assert (
        drawn(project, "a.jsonl", "--graph", 2) == drawn(project, "a.jsonl", "--id=x") == expected
    )
    assert "has 2 graphs, and none number 3" in error_of(
        project.run("onmt_graph", "draw", "a.jsonl", "--graph", 3)
    )
    assert drawn(project, INPUTS / "reentrant.amr")[0][0] == ["want", "sense=01"]


def test_draw_shows_the_levi_graph_of_subwords_that_a_model_reads(trained):
    trained.write("new.txt", ["cat dog | feeds | é"])
    boxes, arrows = drawn(trained, "new.txt", "--model", trained.model)
    assert boxes == [["cat", "dog"], ["▁", "<0xC3>", "<0xA9>"], ["feeds"]]
    assert len(arrows) == 2


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=12))
def test_boxes_never_overlap(arrows):
    places = sorted(grid_places(8, arrows))
    assert all(a[0] < b[0] or b[1] - a[1] >= 1 for a, b in pairwise(places))
