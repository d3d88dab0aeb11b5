"""A tiny random T5 through the real commands."""

import json
import shutil

import pytest

from onmt_graph.api import Verbaliser
from support import toy
from support.commands import error_of, run_afresh, succeeded
from support.t5 import FINE_TUNING, save_random_t5
from support.toy import CONFIG, WITH_DEV, Project, load, weights

# The model lacks the letters of these two names.
GRAPHS = json.loads(json.dumps(toy.GRAPHS).replace("fox", "Šķēle").replace("hen", "北京"))
TEXTS = [graph["texts"][0] for graph in GRAPHS]


def configure(project, **options):
    if not (project.folder / "t5").exists():
        save_random_t5(project.folder / "t5")
    project.configure(**dict.fromkeys(CONFIG) | FINE_TUNING | options)


def fine_tune(project, *flags, **options):
    configure(project, **options)
    return succeeded(project.try_training(*flags)).stderr


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("tuned"), GRAPHS)
    options = {"data": WITH_DEV, "valid_metrics": ["BLEU"], "valid_steps": 120}
    project.training_log = fine_tune(project, save_checkpoint_steps=20, **options)
    shutil.rmtree(project.folder / "t5")  # the checkpoint is all that is needed
    return project


def test_it_learns_and_validates(tuned):
    assert tuned.translate() == TEXTS
    assert "validation BLEU: 100" in tuned.training_log
    assert "WARNING" not in tuned.training_log


@pytest.mark.parametrize(("layout", "adapter"), [("levi-local", "rgcn"), ("line", "gat-local")])
def test_other_ways_to_read_a_graph_learn(project, layout, adapter):
    fine_tune(project, train_steps=150, graph_layout=layout, graph_adapter=adapter)
    assert project.translate() == toy.TEXTS
    assert weights(project.model)["encoder.layers.0.adapter.up.weight"].any()


def test_int8_ensembles_and_averages(tuned):
    models = [tuned.folder / "model_step_100.pt", tuned.model]
    assert tuned.translate("train.jsonl", "-precision", "int8") == TEXTS
    assert tuned.translate(models=models) == TEXTS
    succeeded(tuned.run("onmt_average_models", "-m", *models, "-o", "mean.pt"))
    assert tuned.translate(models=["mean.pt"]) == TEXTS


def test_a_text_that_lacks_a_value_is_written_again_in_parts(tuned):
    graph = {"triples": [["cat", "chases", "dog"], ["北京", "feeds", "Šķēle"]]}
    source, flags = tuned.write("two.jsonl", [graph]), ("-graph_most_edges", 2)
    assert tuned.translate(source, *flags) == ["The cat chases the dog. The 北京 feeds the Šķēle."]
    [whole] = tuned.translate(source, *flags, "-graph_missing_penalty", 0)
    assert whole.count(".") == 1


def test_a_new_predicate_is_no_cause_for_a_warning(tuned, caplog):
    Verbaliser(tuned.model).text([("cat", "ownedBy", "dog")], checked=False)
    assert "never saw" not in caplog.text


def test_a_resumed_run_ends_where_an_unbroken_one_does(project):
    fine_tune(project, train_steps=20, save_checkpoint_steps=10)
    wanted = weights(project.model)
    project.model.unlink()
    assert "WARNING" not in fine_tune(project, "-train_from", "model_step_10.pt", train_steps=20)
    for name, weight in weights(project.model).items():
        assert weight.allclose(wanted[name], atol=1e-3), name


def test_a_converted_checkpoint_trains_like_its_folder(project):
    fine_tune(project, train_steps=12, graph_layout="levi")
    wanted = weights(project.model)
    succeeded(project.run("onmt_graph", "pretrained", "t5", "-o", "t5.pt"))
    assert "trained on no graphs" in succeeded(project.run("onmt_graph", "info", "t5.pt")).stdout
    origin = {"graph_pretrained": None, "graph_preset": "pretrained", "src_vocab": "none"}
    fine_tune(
        project,
        "-train_from",
        "t5.pt",
        "-reset_optim",
        "all",
        train_steps=12,
        graph_layout="levi",
        **origin,
    )
    assert all(weight.allclose(wanted[name]) for name, weight in weights(project.model).items())
    assert load(project.model)["opt"].graph_preparation["layout"] == "levi"


def test_frozen_embeddings_are_the_default(project):
    fine_tune(project, train_steps=12, freeze_word_vecs_enc=None, freeze_word_vecs_dec=None)
    succeeded(project.run("onmt_graph", "pretrained", "t5", "-o", "t5.pt"))
    before, after = weights(project.folder / "t5.pt"), weights(project.model)
    kept = {name for name in before if before[name].equal(after[name])}
    assert kept == {"encoder.embeddings.weight", "generator.weight", "encoder.unrelated_bias"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"hidden_size": 64}, "hidden_size is for a model from scratch"),
        ({"encoder_type": "cge"}, "encoder_type is for a model from scratch"),
        ({"graph_preset": "faithful"}, "faithful is for a model from scratch"),
        ({"graph_layout": "phrases", "graph_adapter": "rgcn"}, "needs another graph_layout"),
        ({"graph_pretrained": "."}, "it lacks model.safetensors"),
        ({"graph_pretrained": "./a/b/c"}, "is no folder, and could not be downloaded"),
    ],
    ids=str,
)
def test_a_mistake_gets_one_message(project, options, message):
    configure(project, **options)
    assert message in error_of(project.try_training())


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("config.json", '{"model_type": "bart"}', "it is a model of the type bart"),
        ("model.safetensors", None, "it lacks model.safetensors"),
        ("model.safetensors", "cut", "model.safetensors: is damaged"),
        ("tokenizer.json", '{"model": {"vocab": [["a", 0]]}}', "is not that of this model"),
    ],
)
def test_a_folder_that_holds_no_t5(project, file, content, message):
    configure(project)
    path = project.folder / "t5" / file
    path.write_text(content) if content else path.unlink()
    assert message in error_of(project.run("onmt_graph", "pretrained", "t5", "-o", "t5.pt"))
    assert not (project.folder / "t5.pt").exists()


class TestTrain:
    def test_from_a_checkpoint(self, tuned):
        args = "train.jsonl", "-o", "b.pt", "--start", tuned.model
        said = succeeded(tuned.run("onmt_graph", "train", *args)).stderr
        assert "A pretrained model, and 25 steps" in said
        assert "warning" not in said
        card = json.loads(tuned.run("onmt_graph", "info", "b.pt", "--json").stdout)
        assert (card["start"], card["predicates"]) == (tuned.model.name, ["chases", "feeds"])

    def test_from_a_folder(self, project):
        configure(project)
        args = "train.jsonl", "-o", "a.pt", "--work", "a.pt.work"
        said = project.run("onmt_graph", "train", *args, "--start", "t5").stderr
        assert "A pretrained model, and 25 steps" in said
        assert "a.pt: not written" in said  # too few for random weights
        result = project.run("onmt_graph", "train", *args, "--start", "scratch")
        assert "did not start from scratch" in error_of(result)

    def test_without_a_network_it_names_the_flag_that_needs_none(self, project):
        offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(project.folder / "empty")}
        command = "onmt_graph", "train", "train.jsonl", "-o", "m.pt"
        result = run_afresh(*command, cwd=project.folder, **offline)
        lines = result.stderr.splitlines()
        assert result.returncode == 1
        assert lines[0].startswith("Starting from google/flan-t5-base, since 22 English texts")
        assert lines[-1].endswith("--start scratch needs no download")
        assert not list(project.folder.glob("m.*"))
