"""The host's training features on graphs."""

import gzip
import re

import pytest
from torch.testing import assert_close

from support.commands import succeeded
from support.toy import GRAPHS, TEXTS, WITH_DEV, Project, load, reported, weights

ONE_PASS = {"single_pass": True, "report_every": 1, "batch_size": 1}


def bleus(log):
    return [float(value) for value in re.findall(r"validation BLEU: ([\d.]+)", log)]


def test_only_paths_and_the_encoder_type_are_needed(project):
    project.write(
        "config.yaml",
        [
            "data: {a: {path_src: train.jsonl}}",
            "save_data: v",
            "src_vocab: v.txt",
            "encoder_type: pge",
        ],
    )
    succeeded(project.build_vocab())
    log = succeeded(project.try_training("-train_steps", 1)).stderr
    assert "weight should be given" not in log
    assert len(project.translate(models=["model_step_1.pt"])) == len(GRAPHS)


def test_targets_may_come_from_a_text_file_and_graphs_may_be_packed(project):
    packed = gzip.compress((project.folder / "train.jsonl").read_bytes())
    (project.folder / "train.jsonl.gz").write_bytes(packed)
    targets = [text.upper() for text in TEXTS]
    corpus = {"path_src": "train.jsonl.gz", "path_tgt": project.write("train.txt", targets)}
    project.train(data={"train": corpus})
    assert project.translate("train.jsonl.gz") == targets


def test_every_reference_is_trained_on_and_skipped_graphs_are_named(project):
    several = GRAPHS[0] | {"texts": ["One.", "Two.", "One."]}
    project.write("train.jsonl", [several, "", {"nodes": ["cat"]}, GRAPHS[1]])
    log = project.train(**ONE_PASS)
    assert reported(log, "sents") == [1, 1, 1, 1]
    assert "train.jsonl: skipped 1 graph with no nodes: line 2" in log
    assert "train.jsonl: skipped 1 graph with no texts: line 3" in log


def test_workers_deliver_the_edges(project):
    project.train(num_workers=2)
    assert project.translate() == TEXTS


@pytest.mark.parametrize(("shares", "wanted"), [((5, 1), "One."), ((1, 5), "Two.")])
def test_the_heavier_corpus_wins(project, shares, wanted):
    data = {}
    for text, weight in zip(("One.", "Two."), shares, strict=True):
        path = project.write(f"{text}jsonl", [{"nodes": ["cat"], "texts": [text]}] * 6)
        data[text] = {"path_src": path, "weight": weight}
    project.train(data=data, train_steps=50)
    assert project.translate("One.jsonl") == [wanted] * 6


def test_accumulated_batches_equal_one_large_batch(tmp_path):
    options = {"optim": "sgd", "learning_rate": 0.1, "train_steps": 3}
    whole, split = Project(tmp_path / "whole"), Project(tmp_path / "split")
    whole.train(batch_size=24, **options)
    split.train(batch_size=8, accum_count=[3], **options)
    assert_close(weights(split.model), weights(whole.model))


def test_a_seed_repeats_a_run(project):
    def run(seed):
        project.train(seed=seed, dropout=[0.3], batch_size=5, train_steps=8)
        return weights(project.model)["generator.weight"]

    assert run(1).equal(run(1))
    assert not run(1).equal(run(2))


@pytest.mark.parametrize("optim", ["adam", "muon"])
def test_train_from_needs_only_the_checkpoint_and_ends_as_an_unbroken_run(project, optim):
    project.train(optim=optim, train_steps=6, save_checkpoint_steps=3, learning_rate=0.003)
    unbroken = project.scored()
    for path in [*project.folder.glob("vocab*"), project.model]:
        path.unlink()
    succeeded(project.try_training("-train_from", "model_step_3.pt"))
    assert project.scored() == (unbroken[0], pytest.approx(unbroken[1], rel=1e-3))


def test_train_from_goes_on_in_the_data(project):
    graphs = [{"nodes": ["cat"], "texts": ["cat " * length]} for length in range(1, 11)]
    project.write("train.jsonl", graphs)
    project.train(bucket_size=1, train_steps=5, report_every=1)
    log = succeeded(project.try_training("-train_from", project.model, "-train_steps", 8)).stderr
    # Text n has n tokens and the end token. The bucket that was in progress is taken up again.
    assert re.findall(r"bsz: +\d+/ *(\d+)", log) == ["6", "7", "8"]
    assert reported(log, "lr")[0] > 0


def test_the_linear_schedule(project):
    log = project.train(learning_rate=0.012, warmup_steps=3, train_steps=6, report_every=1)
    # The host reports the rate of the step to come.
    assert reported(log, "lr") == pytest.approx([0.008, 0.012, 0.009, 0.006, 0.003, 0])


def test_validation_bleu_uses_all_references_and_equals_the_score_command(project):
    dev = [graph | {"texts": ["Something else.", *graph["texts"]]} for graph in GRAPHS[1:]]
    project.write("dev.jsonl", [*dev, GRAPHS[0] | {"texts": ["The cat ran after the dog."]}])
    data = WITH_DEV | {"valid": {"path_src": "dev.jsonl"}}
    (bleu,) = bleus(project.train(data=data, valid_metrics=["BLEU"], valid_steps=80))
    assert 90 < bleu < 100
    project.translate("dev.jsonl", "-beam_size", 1)
    assert (
        f"{bleu:.2f}"
        in project.run("onmt_graph", "score", "output.txt", "--refs", "dev.jsonl").stdout
    )


def test_validation_leaves_training_alone(project):
    options = {"dropout": [0.3], "train_steps": 6}
    project.train(**options)
    without = weights(project.model)
    project.train(data=WITH_DEV, valid_metrics=["BLEU"], valid_steps=2, **options)
    assert_close(weights(project.model), without)


def test_early_stopping_on_bleu_keeps_the_best_checkpoint(project):
    options = {"valid_steps": 10, "save_checkpoint_steps": 10, "keep_checkpoint": 1}
    log = project.train(
        data=WITH_DEV,
        train_steps=1000,
        early_stopping=3,
        early_stopping_criteria=["BLEU"],
        **options,
    )
    assert 4 <= len(bleus(log)) < 100
    assert len(list(project.folder.glob("model_step_*"))) == 1
    assert load(project.folder / "model_best.pt")["opt"].graph_valid_score == [
        "BLEU",
        max(bleus(log)),
    ]


def test_the_best_checkpoint_outlives_worse_ones_and_a_resume(project):
    project.train(data=WITH_DEV, valid_metrics=["BLEU"], valid_steps=80)
    project.write("wrong.jsonl", [graph | {"texts": ["The hen."]} for graph in GRAPHS])
    first, data = project.model, WITH_DEV | {"train": {"path_src": "wrong.jsonl"}}
    project.configure(data=data, valid_metrics=["BLEU"], valid_steps=20, train_steps=120)
    assert max(bleus(succeeded(project.try_training("-train_from", first)).stderr)) < 50
    assert project.translate(models=["model_best.pt"]) == TEXTS


def test_without_bleu_the_best_checkpoint_has_the_lowest_perplexity(project):
    project.write("dev.jsonl", [graph | {"texts": ["The The The."]} for graph in GRAPHS])
    data = WITH_DEV | {"valid": {"path_src": "dev.jsonl"}}
    log = project.train(data=data, valid_steps=5, train_steps=60, save_checkpoint_steps=5)
    perplexities = [float(value) for value in re.findall(r"Validation perplexity: (\S+)", log)]
    step = 5 * (perplexities.index(min(perplexities)) + 1)
    assert step < 60
    assert_close(
        weights(project.folder / "model_best.pt"), weights(project.folder / f"model_step_{step}.pt")
    )


def test_training_stops_once_its_accuracy_passes_that_of_validation(project):
    project.write("dev.jsonl", [*GRAPHS, GRAPHS[0] | {"texts": ["hen hen hen hen hen hen"]}])
    data = WITH_DEV | {"valid": {"path_src": "dev.jsonl"}}
    log = project.train(data=data, graph_stop_on_overfitting=True, valid_steps=10, report_every=10)
    validation = [float(value) for value in re.findall(r"Validation accuracy: (\S+)", log)]
    passed = [
        ours > theirs + 0.05 for ours, theirs in zip(reported(log, "acc"), validation, strict=True)
    ]
    assert passed == [False] * (len(passed) - 1) + [True]
    assert 1 < len(passed) < 20
    assert load(project.folder / "model_best.pt")["optim"]["training_step"] - 1 == 10 * (
        len(passed) - 1
    )
