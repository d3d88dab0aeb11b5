from random import Random

import pytest

from onmt_graph.graph import Graph, triples_of
from support import ROOT
from support.commands import run_afresh, succeeded

TEXT = "Ada is from Ulm and runs Ardo."
GRAPH = Graph.from_triples([("Ada", "town", "Ulm"), ("Ada", "firm", "Ardo")])


@pytest.mark.parametrize(
    ("rule", "text", "triples"),
    [
        ("value changed", "Ada is from Kiel and runs Ardo.", "town firm"),
        ("relation changed", TEXT, "town age"),
        ("dropped", TEXT, "town firm age"),
        ("added", TEXT, "firm"),
        ("reversed", "Ulm is from Ada and runs Ardo.", "town firm"),
        ("negated", "Ada is not from Ulm and runs Ardo.", "town firm"),
    ],
)
def test_each_rule_makes_one_error(monkeypatch, rule, text, triples):
    monkeypatch.syspath_prepend(ROOT / "recipes")
    from checking.errors import Spoiler

    others = Graph.from_triples([("Bo", "town", "Kiel"), ("Ada", "age", "7")])
    found = [Spoiler([GRAPH, others], Random(n)).rules[rule](TEXT, GRAPH) for n in range(20)]
    assert (text, triples) in [(t, " ".join(x.predicate for x in triples_of(g))) for t, g in found]
    assert all((t, triples_of(g)) != (TEXT, triples_of(GRAPH)) for t, g in found)


def test_the_measures_run_on_the_real_corpora(real_data):
    args = "--data", real_data, "--half", "even", "--every", 9, "--checker", "values"
    shown = succeeded(
        run_afresh("python", "-m", "checking.measure", *args, cwd=ROOT / "recipes")
    ).stdout
    assert "Spearman of ours: DataCoverage 0." in shown
    assert "all errors, caught" in shown
