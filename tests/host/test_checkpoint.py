"""Checkpoints: complete, written whole, and combined only when they are alike."""

import shutil

import pytest
import torch
from torch.testing import assert_close

from onmt_graph.graph import read_corpus
from support import ROOT
from support.commands import error_of, run, run_afresh, succeeded
from support.toy import GRAPHS, MUON, TEXTS, load, weights


def test_a_checkpoint_alone_in_an_empty_folder_translates(project, tmp_path_factory):
    project.train(graph_bpe_merges=8, graph_levi=False, train_steps=150, **MUON)
    folder = tmp_path_factory.mktemp("elsewhere")
    shutil.move(project.model, folder / "model.pt")
    shutil.move(project.folder / "train.jsonl", folder / "graphs.jsonl")
    shutil.rmtree(project.folder)
    command = "onmt_translate -model model.pt -src graphs.jsonl -output out.txt"
    succeeded(run(*command.split(), cwd=folder))
    assert (folder / "out.txt").read_text().splitlines() == TEXTS


@pytest.mark.parametrize(
    "name",
    [
        "format1.attention",
        "format1.copying",
        "format1.neighbours",
        "format2.values",
        "format3.t5",
        "format4.inflection",
    ],
)
def test_a_stored_checkpoint_still_gives_its_texts_and_scores(project, name):
    model, corpus = (ROOT / "tests" / "checkpoints" / f"{name}.{end}" for end in ("pt", "jsonl"))
    graphs = list(read_corpus(corpus))
    texts, scores = project.scored(corpus, models=[model])
    assert texts == [graph.texts[0] for graph in graphs]
    assert scores == pytest.approx([graph.meta["score"] for graph in graphs], abs=1e-4)


def test_a_full_disk_leaves_the_earlier_checkpoint_whole(project):
    project.train(train_steps=2)
    before, files = project.model.read_bytes(), set(project.folder.iterdir())
    command = "ulimit -f 100; onmt_train -config config.yaml -seed 2"
    result = run_afresh("bash", "-c", command, cwd=project.folder)
    assert result.stderr.endswith("model_step_2.pt: cannot write it: File too large\n")
    assert project.model.read_bytes() == before
    assert set(project.folder.iterdir()) == files


def test_an_average_is_the_mean_even_of_tied_weights(trained):
    paths = [trained.folder / f"model_step_{step}.pt" for step in (100, 150, 200)]
    succeeded(trained.run("onmt_average_models", "-models", *paths, "-output", "new/mean.pt"))
    members = [weights(path) for path in paths]
    expected = {name: sum(each[name] for each in members) / 3 for name in members[0]}
    assert_close(weights(trained.folder / "new/mean.pt"), expected)
    assert trained.translate(models=["new/mean.pt"]) == TEXTS


@pytest.mark.parametrize("decoder", ["transformer", "rnn"])
def test_an_ensemble_listens_to_all_its_members(project, decoder):
    models, scores = [], []
    for kind in ("pge", "gat-local"):
        project.train(
            encoder_type=kind, save_model=kind, decoder_type=decoder, label_smoothing=0.1, **MUON
        )
        models.append(project.model)
        scores.append(project.scored()[1])
    assert project.scored(models=models[:1] * 2) == (TEXTS, pytest.approx(scores[0], rel=1e-4))
    texts, together = project.scored(models=models)
    assert texts == TEXTS
    assert all(together != pytest.approx(alone, rel=1e-4) for alone in scores)


@pytest.mark.parametrize(
    ("options", "trait"),
    [
        ({"graph_bpe_merges": 3}, "vocabulary"),
        ({"graph_levi": False}, "preparation (form)"),
        ({"encoder_type": "transformer"}, "preparation (form)"),
        ({"decoder_type": "rnn"}, "decoder_type"),
    ],
    ids=str,
)
def test_unlike_models_are_not_combined(trained, project, options, trait):
    project.train(train_steps=2, **options)
    models = [trained.model, project.model]
    message = f"{project.model}: cannot be combined with {trained.model}: its {trait} differs"
    assert error_of(project.try_translating("train.jsonl", models=models)) == message
    assert error_of(project.run("onmt_average_models", "-m", *models, "-o", "mean.pt")) == message


def test_a_damaged_missing_or_newer_checkpoint_says_so(trained, project):
    (project.folder / "cut.pt").write_bytes(trained.model.read_bytes()[:5000])
    checkpoint = load(trained.model)
    checkpoint["opt"].graph_format += 1
    torch.save(checkpoint, project.folder / "newer.pt")
    for name, cause in [
        ("cut.pt", "is damaged"),
        ("no.pt", "cannot read it"),
        ("newer.pt", "upgrade"),
    ]:
        for result in (
            project.try_translating("train.jsonl", models=[name]),
            project.try_training("-train_from", name),
            project.run("onmt_average_models", "-m", trained.model, name, "-o", "mean.pt"),
        ):
            assert error_of(result).startswith(f"{name}: ")
            assert cause in error_of(result)


def test_a_graph_model_refuses_plain_text(trained):
    trained.write("graphs.txt", GRAPHS)
    assert "graphs.txt: the model reads graph corpora" in error_of(
        trained.try_translating("graphs.txt")
    )
