"""Edges reach the model, in training and in translation, through the stock commands."""

import shutil
from random import Random

import pytest
import torch

from onmt_graph.neural.settings.encoders import GRAPH_ENCODERS
from support import INPUTS
from support.toy import ANIMALS, GRAPHS, MUON, TEXTS, VERBS, Project, weights

EDGE_READERS = [kind for kind in GRAPH_ENCODERS if kind != "gat-global"]


def count_right(output):
    return sum(text == wanted for text, wanted in zip(output, TEXTS, strict=True))


def assert_a_graph_is_a_set(project):
    """Larger graphs than training had, so that the model is unsure and any change shows."""
    random = Random(1)
    graphs = [
        [
            [random.choice(ANIMALS), random.choice(VERBS), random.choice(ANIMALS)]
            for _ in range(size)
        ]
        for size in (5, 2, 7, 3, 4, 1, 6)
    ]
    project.write("large.jsonl", [{"triples": triples} for triples in graphs])
    project.write(
        "shuffled.jsonl", [{"triples": random.sample(each, len(each))} for each in graphs]
    )
    texts, scores = project.scored("large.jsonl", "-batch_size", 30)
    assert len(set(scores)) > 1
    for source, batch_size in (("shuffled.jsonl", 30), ("large.jsonl", 1)):
        other = project.scored(source, "-batch_size", batch_size)
        assert other == (texts, pytest.approx(scores, abs=1e-4))


# Each encoder in its default form, and one of each family in the other.
@pytest.mark.parametrize(
    ("kind", "levi"), [*((kind, None) for kind in EDGE_READERS), ("rgcn", True), ("cge-lw", False)]
)
def test_learns_direction_and_labels_and_ignores_order_and_batch(project, kind, levi):
    project.train(encoder_type=kind, graph_levi=levi)
    assert project.translate() == TEXTS
    assert_a_graph_is_a_set(project)


def test_gat_global_learns_neither_without_a_levi_graph(project):
    project.train(encoder_type="gat-global", graph_levi=False)
    assert 0 < count_right(project.translate()) <= len(TEXTS) / 4
    assert_a_graph_is_a_set(project)


def test_gat_global_learns_the_labels_of_a_levi_graph_but_no_direction(project):
    project.train(encoder_type="gat-global")
    output = project.translate()
    assert [text.split()[2] for text in output] == [text.split()[2] for text in TEXTS]
    assert count_right(output) <= len(TEXTS) / 2
    assert_a_graph_is_a_set(project)


def test_basis_weights_learn_and_report_unseen_labels(project):
    project.train(graph_relation_weights="basis", graph_bases=3)
    assert project.translate() == TEXTS
    project.write("new.jsonl", [{"triples": [["cat", "greets", "dog"]]}])
    assert project.translate("new.jsonl")[0].startswith("The ")
    assert "unknown relation: 1 edge with a label that the vocabulary lacks (greets)" in project.log


@pytest.mark.parametrize(
    "options",
    [
        {"decoder_type": None, "share_vocab": False} | MUON,
        {"decoder_type": "rnn", "rnn_type": "GRU", "layers": 2, "word_vec_size": 16} | MUON,
        {"encoder_type": "transformer", "graph_bpe_merges": 0},
        {"encoder_type": "rnn", "decoder_type": "rnn", "train_steps": 200} | MUON,
        {"optim": "muon", "graph_weight_decay": 0.1, "graph_bfloat16": True},
        {"encoder_type": "rgcn", "graph_relation_weights": "full", "graph_connections": "none"},
        {
            "encoder_type": "rgcn",
            "graph_relation_weights": "basis",
            "graph_connections": "residual",
        },
    ],
    ids=str,
)
def test_other_setups_learn_too(project, options):
    project.train(**options)
    assert project.translate() == TEXTS


@pytest.mark.parametrize("kind", ["rgcn", "cge-lw"])
def test_both_families_of_encoders_work_with_the_lstm_decoder(project, kind):
    project.train(encoder_type=kind, decoder_type="rnn", train_steps=20)
    assert_a_graph_is_a_set(project)


def test_graphs_with_the_same_nodes_are_both_learned(project):
    shutil.copy(INPUTS / "same-nodes.jsonl", project.folder / "train.jsonl")
    project.train(train_steps=100)
    assert project.translate() == ["The cat chases the dog.", "The dog chases the cat."]


def test_every_ablation_changes_the_model(tmp_path):
    def shapes(**options):
        project = Project(tmp_path)
        project.train(encoder_type="cge", train_steps=2, **options)
        return {name: tuple(weight.shape) for name, weight in weights(project.model).items()}

    full = shapes()
    for options, gone in [
        ({"graph_global_attention": False}, "attention.project"),
        ({"graph_feed_forward": False}, "feed_forward"),
        ({"graph_global_layers": 0}, "attention.project"),
        ({"graph_local_attention": False}, "source_vector"),
        ({"graph_relation_weights": "shared"}, "weights.matrices"),
        ({"graph_gru": False}, "gru"),
        ({"graph_local_layers": 0}, "gru"),
        ({"share_vocab": False}, "embeddings"),
    ]:
        changed = [name for name, _ in full.items() - shapes(**options).items()]
        assert any(name.startswith("encoder") and gone in name for name in changed), options


@pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
@pytest.mark.parametrize(
    "options",
    [
        *({"encoder_type": kind} for kind in EDGE_READERS),
        {"decoder_type": "rnn", "num_workers": 1} | MUON,
    ],
    ids=str,
)
def test_a_model_trained_on_a_gpu_translates_on_both_devices(project, options):
    project.train(gpu_ranks=[0], **options)
    assert project.translate("train.jsonl", "-gpu", 0) == TEXTS
    assert project.translate() == TEXTS


def test_the_authors_variant_learns_in_lower_case(project):
    shouted = [{"triples": [[x.upper() for x in graph["triples"][0]]]} for graph in GRAPHS]
    project.train(graph_variant="code", graph_lower_case=True, graph_row_positions=True, **MUON)
    assert project.translate(project.write("upper.jsonl", shouted)) == list(map(str.lower, TEXTS))
