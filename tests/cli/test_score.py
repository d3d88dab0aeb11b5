import json

import pytest

from support import INPUTS
from support.commands import error_of, succeeded
from support.toy import GRAPHS, TEXTS


def score(project, hypotheses, references, *flags):
    path = project.write("hyp.txt", hypotheses)
    return project.run("onmt_graph", "score", path, "--refs", references, *flags)


def test_json_holds_unrounded_numbers_and_the_table_rounds_them(project):
    lower = [text.lower() for text in TEXTS]
    scores = json.loads(score(project, lower, "train.jsonl", "--json").stdout)
    # Six tokens, of which the first is wrong.
    assert scores["bleu"] == pytest.approx(100 * (5 / 6 * 4 / 5 * 3 / 4 * 2 / 3) ** 0.25)
    table = [line.split()[:2] for line in score(project, lower, "train.jsonl").stdout.splitlines()]
    assert table == [["BLEU", f"{scores['bleu']:.2f}"], ["chrF++", f"{scores['chrf']:.2f}"]]
    webnlg = score(project, lower, "train.jsonl", "--json", "--protocol", "webnlg")
    assert json.loads(webnlg.stdout) == pytest.approx({"bleu": 100, "chrf": 100})


def test_references_may_be_xml_or_plain_text(project):
    text = "Pine Hollow Airfield serves Marlow, Ohio."
    for references in (INPUTS / "webnlg-nested-text.xml", project.write("refs.txt", [text])):
        assert "BLEU   100.00" in score(project, [text], references).stdout


def test_a_line_too_few_gives_both_counts(project):
    message = error_of(score(project, TEXTS[1:], "train.jsonl"))
    assert message == "hyp.txt has 23 lines, but train.jsonl has 24 graphs"


def test_graphs_without_texts_are_an_error(project):
    assert "has no texts" in error_of(score(project, ["a"], INPUTS / "webnlg-no-text.xml"))
    project.write("refs.jsonl", [GRAPHS[0], {"nodes": ["cat"]}])
    assert error_of(score(project, TEXTS[:2], "refs.jsonl")).startswith(
        "refs.jsonl:2: has no texts"
    )


def test_a_line_that_is_blank_in_both_files_is_named(project):
    project.write("refs.jsonl", ["", GRAPHS[0]])
    result = succeeded(score(project, ["", TEXTS[0]], "refs.jsonl"))
    assert "BLEU   100.00" in result.stdout
    assert "not scored, being empty in both files: line 1" in result.stderr
