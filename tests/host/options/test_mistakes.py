"""A user's mistake gives one message with its place and cause, before any training."""

import shutil

import pytest

from onmt_graph.neural.settings.options import OPTIONS
from support import INPUTS
from support.commands import error_of, succeeded
from support.toy import GRAPHS, TEXTS, WITH_DEV


@pytest.fixture
def ready(project, trained):
    """A project that has its vocabulary."""
    for path in trained.folder.glob("vocab.*"):
        shutil.copy(path, project.folder)
    return project


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"triples": [["a", "r"', "not valid JSON: Expecting ',' delimiter at column 23"),
        (
            {"nodes": ["a", "b"], "edges": [[0, "A1", 9]]},
            'edge [0, "A1", 9] points at node 9, but the graph has 2 nodes (0 to 1)',
        ),
    ],
    ids=["malformed", "bad edge"],
)
def test_a_bad_line_in_every_command(ready, trained, line, cause):
    ready.write("train.jsonl", [*GRAPHS[:2], line])
    for result in (
        ready.build_vocab(),
        ready.try_training("-num_workers", 2),
        ready.try_translating("train.jsonl", models=[trained.model]),
    ):
        assert error_of(result) == f"train.jsonl:3: {cause}"


def test_a_bad_dev_corpus_stops_the_run_at_its_start(ready):
    ready.configure(data=WITH_DEV | {"valid": {"path_src": str(INPUTS / "bad-edge.jsonl")}})
    assert "bad-edge.jsonl:2: " in error_of(ready.try_training())


@pytest.mark.parametrize("count", [23, 25])
def test_a_target_file_of_the_wrong_length(ready, count):
    ready.write("train.txt", (TEXTS * 2)[:count])
    ready.configure(data={"train": {"path_src": "train.jsonl", "path_tgt": "train.txt"}})
    for result in (ready.build_vocab(), ready.try_training()):
        assert error_of(result).startswith(f"train.txt: has {count} lines, but train.jsonl has 24")


def test_a_corpus_without_texts(ready):
    succeeded(
        ready.run("onmt_graph", "convert", INPUTS / "webnlg-no-text.xml", "-o", "train.jsonl")
    )
    for result in (ready.build_vocab(), ready.try_training()):
        assert error_of(result) == "train.jsonl: has no texts to learn from"


def test_a_text_beyond_the_hosts_positions_is_not_cut(ready):
    ready.write("train.jsonl", [GRAPHS[0] | {"texts": ["cat " * 5000]}])
    assert error_of(ready.try_training()).startswith(
        "train.jsonl:1: makes a sequence of 5001 tokens"
    )


def test_a_mistyped_option_in_the_file_or_as_a_flag(ready):
    hint = "unknown option graph_local_layer; did you mean graph_local_layers?"
    assert error_of(ready.try_training("-graph_local_layer", 3)) == f"command line: {hint}"
    ready.configure(graph_local_layer=3)
    line = len(ready.read("config.yaml"))
    for result in (ready.build_vocab(), ready.try_training()):
        assert error_of(result) == f"config.yaml:{line}: {hint}"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"grpah_levi": False}, "did you mean graph_levi?"),
        ({"graph_bases": 0}, "graph_bases: expected a whole number from 1, not 0"),
        ({"graph_levi": "maybe"}, "graph_levi: expected true or false, not maybe"),
        ({"graph_relation_weights": "bases"}, "graph_relation_weights: invalid choice"),
        ({"graph_decoding": {"beamsize": 3}}, "did you mean beam_size?"),
        ({"graph_decoding": {"beam_size": 0}}, "cannot have beam_size 0"),
        ({"graph_weight_decay": 0.1}, "graph_weight_decay needs optim muon"),
        ({"graph_copy_progress": True}, "graph_copy_progress needs copy_attn"),
        ({"graph_copy_neighbours": True}, "graph_copy_neighbours needs graph_copy_progress"),
        ({"graph_swap_labels": 0.3}, "graph_swap_labels needs graph_swap_words"),
        ({"graph_swap_words": 0.5, "graph_swap_labels": 0.3, "graph_levi": False}, "as words"),
        ({"graph_most_edges": 5}, "is for onmt_translate; put it in graph_decoding"),
        ({"graph_local_layers": 3}, "cannot have 1 global and 3 local layers"),
        ({"graph_bpe_merges": 5}, "was built with graph_bpe_merges 2000, not 5"),
        ({"encoder_type": "cge_lw"}, "did you mean cge-lw?"),
        ({"heads": 5}, "32 cannot be split into 5 heads"),
        ({"transforms": ["filtertoolong"]}, "transforms is not supported for graphs"),
        ({"src_seq_length_trunc": 5}, "src_seq_length_trunc is not supported for graphs"),
        ({"early_stopping": 2}, "early_stopping needs a corpus named valid"),
        ({"graph_relation_weights": "direction"}, "cge-lw cannot have direction relation weights"),
        ({"graph_features": ["upos"]}, "the training data has no feature upos"),
        ({"graph_delexicalise": "all"}, "needs nodes with the feature upos"),
        ({"graph_stop_on_overfitting": True}, "needs a corpus named valid"),
        ({"copy_attn": True, "decoder_type": "rnn", "input_feed": 0}, "copy_attn needs"),
        ({"world_size": 2, "single_pass": True}, "single_pass needs world_size 1"),
        ({"src_vocab": "other.txt"}, "other.txt: is missing; run onmt_build_vocab"),
        ({"data": {"a": {"path_src": "no.jsonl"}}}, "names no.jsonl, but there is no such file"),
        ({"data": {"a": {"path_src": "vocab.txt"}}}, "encoder_type cge-lw needs graph corpora"),
        ({"data": WITH_DEV | {"a": {"path_src": "vocab.txt"}}}, "vocab.txt: is not a graph corpus"),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_options_that_cannot_work(ready, options, message):
    ready.configure(**options)
    assert message in error_of(ready.try_training())
    assert not list(ready.folder.glob("*.pt"))


def test_a_training_option_is_refused_at_translation(trained):
    message = error_of(trained.try_translating("train.jsonl", "-graph_levi", "false"))
    assert message == "command line: graph_levi is a training option; the checkpoint has its value"


def test_a_vocabulary_is_overwritten_only_on_request(ready):
    ready.configure(overwrite=None)
    assert error_of(ready.build_vocab()) == "vocab.txt: exists; pass -overwrite to replace it"


def test_help_shows_every_option(project):
    shown = succeeded(project.run("onmt_train", "-h")).stdout
    assert [name for name in OPTIONS if f"-{name}" not in shown] == []
