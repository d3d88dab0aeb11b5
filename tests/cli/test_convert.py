import json

import pytest

from support import INPUTS
from support.commands import error_of, succeeded


def test_inputs_keep_their_order_and_shape(project):
    inputs = INPUTS / "webnlg-no-text.xml", INPUTS / "same-nodes.jsonl"
    printed = succeeded(project.run("onmt_graph", "convert", *inputs)).stdout.splitlines()
    assert json.loads(printed[0])["triples"] == [
        ["Pine Hollow Airfield", "cityServed", "Marlow, Ohio"]
    ]
    assert printed[1:] == inputs[1].read_text().splitlines()
    succeeded(project.run("onmt_graph", "convert", *inputs, "-o", "out.jsonl"))
    assert project.read("out.jsonl") == printed


def test_blank_lines_and_awkward_text_pass_through(project):
    path = INPUTS / "awkward-text.jsonl"
    escaped = path.read_text(encoding="utf-8").replace("\u2028", "\\u2028")
    assert project.run("onmt_graph", "convert", path).stdout == escaped


def test_the_format_is_detected_by_content_or_given(project):
    project.write("graphs.txt", [{"nodes": ["a"]}])
    project.write("late.txt", [{"id": "x" * 70_000, "nodes": ["a"]}])
    assert '"nodes": ["a"]' in project.run("onmt_graph", "convert", "graphs.txt").stdout
    assert "--from" in error_of(project.run("onmt_graph", "convert", "late.txt"))
    succeeded(project.run("onmt_graph", "convert", "late.txt", "--from", "jsonl"))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("empty", "empty: holds no graphs"),
        ("missing.xml", "missing.xml: cannot read it"),
        (INPUTS / "bad-edge.jsonl", 'bad-edge.jsonl:2: edge [0, "r", -1] points at node -1'),
    ],
    ids=["empty folder", "missing", "bad edge"],
)
@pytest.mark.parametrize("output", [[], ["-o", "out.jsonl"]])
def test_an_error_leaves_no_output(project, source, message, output):
    (project.folder / "empty").mkdir()
    result = project.run("onmt_graph", "convert", "train.jsonl", source, *output)
    assert message in error_of(result)
    assert not result.stdout
    assert not list(project.folder.glob("*out.jsonl*"))
