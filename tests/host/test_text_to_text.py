"""Runs on plain text behave as without the plugin."""

from functools import partial

import pytest
from torch.testing import assert_close

from support.commands import error_of, run, run_afresh, succeeded
from support.toy import GRAPHS, TEXTS, Project, reported, weights

CORPUS = {"path_src": "source.txt", "path_tgt": "target.txt"}
COMMANDS = """
onmt_build_vocab -config config.yaml -n_sample -1
onmt_train -config config.yaml
onmt_translate -model model_step_20.pt -src source.txt -output output.txt
"""


def run_on_text(folder, run):
    project = Project(folder)
    project.write("source.txt", [" ".join(graph["triples"][0]) for graph in GRAPHS])
    project.write("target.txt", TEXTS)
    project.configure(
        data={"train": CORPUS, "valid": CORPUS},
        tgt_vocab="vocab.tgt",
        encoder_type="transformer",
        word_vec_size=32,
        position_encoding=True,
        dropout=[0.2],
        decay_method=None,
        train_steps=20,
        valid_steps=10,
        report_every=1,
        batch_size=8,
        bucket_size=48,
        num_workers=0,
    )
    commands = [line.split() for line in COMMANDS.strip().splitlines()]
    project.log = "".join(succeeded(run(*command, cwd=folder)).stderr for command in commands)
    return project


@pytest.fixture(scope="module")
def with_plugin(tmp_path_factory):
    return run_on_text(tmp_path_factory.mktemp("text"), run)


def test_losses_weights_and_output_are_those_of_the_stock_host(with_plugin, tmp_path):
    stock = run_on_text(tmp_path, partial(run_afresh, ONMT_GRAPH_DISABLE="1"))
    assert len(reported(stock.log, "ppl")) == 20
    assert reported(with_plugin.log, "ppl") == reported(stock.log, "ppl")
    assert_close(weights(with_plugin.model), weights(stock.model), rtol=0, atol=0)
    for name in ("vocab.txt", "vocab.tgt", "output.txt"):
        assert with_plugin.read(name) == stock.read(name)


def test_text_and_graph_models_are_not_mistaken_for_each_other(with_plugin, trained):
    assert "was trained on text" in error_of(with_plugin.try_translating("train.jsonl"))
    assert "was trained on graphs" in error_of(
        with_plugin.try_training("-train_from", trained.model)
    )
    for models in ([with_plugin.model, trained.model], [trained.model, with_plugin.model]):
        result = with_plugin.run("onmt_average_models", "-m", *models, "-o", "mean.pt")
        assert "was trained on text" in error_of(result)
