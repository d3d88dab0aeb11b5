import sys
from itertools import islice
from random import Random
from runpy import run_path

import pytest

from onmt_graph.graph import Graph, read_corpus
from support.commands import run_afresh, succeeded
from support.webnlg import WEBNLG, write_config, write_release

DISTIL = run_path(str(WEBNLG / "distil.py"))
MILL = Graph.from_triples(
    [("Orley Mill", "openingDate", "1920-08-16"), ("Orley Mill", "owner", "Anna Berg")],
    texts=["Anna Berg is the owner of Orley Mill, which opened on 16 August 1920."],
)


def test_new_graphs_keep_their_shape_and_dates_but_not_their_names_and_labels():
    graphs = list(islice(DISTIL["new_graphs"]([MILL], Random(1)), 200))
    assert {graph.texts for graph in graphs} == {()}
    assert {tuple((s, t) for s, _, t in graph.edges) for graph in graphs} == {((0, 1), (0, 2))}
    assert {graph.nodes[1].text for graph in graphs} == {"1920-08-16"}
    assert len({graph.nodes[0].text for graph in graphs}) > 100
    assert 80 < sum(graph.edges[0].label == "openingDate" for graph in graphs) < 120


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        (MILL.texts[0], True),
        ("Orley Mill opened on 16 August 1920.", False),
        (f"{MILL.texts[0]} It is in Norway.", False),
        (f"{MILL.texts[0]} Anna Berg is the owner of Orley Mill.", False),
    ],
)
def test_a_text_that_omits_invents_or_repeats_is_dropped(text, is_kept):
    assert DISTIL["is_faithful"](text, MILL) is is_kept


def test_a_model_trains_further_on_the_texts_of_an_ensemble(tmp_path):
    write_release(tmp_path / "release")
    write_config(tmp_path / "best.yaml", save_checkpoint_steps=10, keep_checkpoint=2)
    recipe = WEBNLG / "run.sh", "--data=release", "--work=."
    succeeded(run_afresh(*recipe, "--config=best.yaml", "--average=2", cwd=tmp_path))

    argv = WEBNLG / "distil.py", "data", *tmp_path.glob("best-seed1/model_step_*"), "--graphs=200"
    said = succeeded(run_afresh(sys.executable, *argv, cwd=tmp_path)).stdout
    kept = list(read_corpus(tmp_path / "data/distilled.jsonl"))
    assert all(node.text in graph.texts[0] for graph in kept for node in graph.nodes)
    assert len({graph.edges[0].label for graph in kept}) > 20
    assert f"{len(kept)} of 200 texts" in said

    flags = "--config=distilled", "--set=train_steps=3", "--set=warmup_steps=1"
    scores = succeeded(run_afresh(*recipe, *flags, cwd=tmp_path)).stdout
    assert scores.splitlines()[1].split()[:3] == ["seen", "5", "100.00"]
