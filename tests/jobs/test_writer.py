"""Which texts are checked, and which are the model's own."""

import json

import pytest

from onmt_graph.api import InputError, Verbaliser
from support.commands import error_of, succeeded
from support.serving import HOTELS, hotel

OWNED = hotel(0) | {"owner": "Kempinski AG"}  # the model has never seen an owner
RAW = "Inn 0 is a luxury hotel in Ulm."
AMR = {"nodes": ["go-01", "boy"], "edges": [[0, "ARG0", 1]]}


def generate(project, *flags, model=HOTELS):
    return project.run("onmt_graph", "generate", "in.jsonl", "-m", model, *flags)


def lines_of(result):
    return [json.loads(line) for line in succeeded(result).stdout.splitlines()]


def test_the_command_repairs_unless_it_is_asked_for_raw_texts(project):
    project.write("in.jsonl", [OWNED, hotel(0)])
    repaired, untouched = lines_of(generate(project))
    assert list(repaired) == ["id", "text", "score"]
    assert "Kempinski AG" in repaired["text"]
    assert untouched["text"] == RAW
    for flag in ("--unchecked", "--n-best=1"):
        assert lines_of(generate(project, flag))[0]["text"] == RAW
    assert "needs -m" in error_of(project.run("onmt_graph", "generate", "in.jsonl", "--unchecked"))


def test_the_api_repairs_facts_and_leaves_an_amr_alone():
    model = Verbaliser(HOTELS)
    [amr], [owned] = model.generate([AMR, OWNED])
    assert (amr.verdict, amr.text) == (None, model.text(AMR, checked=False))
    assert (owned.verdict.ok, owned.verdict.checker) == (True, "values")
    assert "Kempinski AG" in owned.text
    for raw in ({"checked": False}, {"n_best": 2}, {"attention": True}):
        assert model.generate([OWNED], **raw)[0][0].text == RAW
    with pytest.raises(InputError, match="graph 1: is a dependency tree or an AMR"):
        model.generate([AMR], checker="values")


def test_graphs_over_a_limit_can_be_skipped(project):
    many_words, many_subwords = ["Inn", "city", "a " * 20_001], ["Inn", "city", "北" * 20_001]
    triples = many_words, many_subwords, ["Hut", "city", "Ulm"]
    project.write("in.jsonl", [{"triples": [each]} for each in triples])
    assert error_of(generate(project)).endswith("limit; --skip-bad skips such records")
    result = generate(project, "--skip-bad", model=HOTELS.with_name("format1.attention.pt"))
    assert [line["id"] for line in lines_of(result)] == ["3"]
    for line in (1, 2):
        assert f"skipped in.jsonl:{line}: the graph has more than 20,000 nodes" in result.stderr
