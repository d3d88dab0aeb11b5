"""Names that training never saw come out spelled right."""

import re
from random import Random

import pytest
import torch
from onmt.modules import CopyGenerator
from torch.testing import assert_close

from onmt_graph.nn.decoders.copying import NodeCopyGenerator
from support.commands import succeeded
from support.toy import MUON, WITH_DEV, Project, reported
from support.trees import ten_columns

RANDOM = Random(1)
NAMES = ["".join(RANDOM.sample("bcdfghklmnprstvz", 5)).title() for _ in range(400)]
NEW_NAMES = ["Łódź", "東京", "Okoro", "Zyx", "Ébène", "Quill"]
# Each name occurs twice, in one graph and its text: too seldom to get into the vocabulary.
WORD_LEVEL = {"graph_bpe_merges": 0, "src_words_min_frequency": 5, "tgt_words_min_frequency": 5}
COPYING = {"copy_attn": True, "encoder_type": "rgcn", "train_steps": 80} | WORD_LEVEL | MUON
LSTM = {"decoder_type": "rnn", "reuse_copy_attn": True}


def visits(names):
    """Texts of two lengths, so that the rows of a batch finish at different steps."""
    graphs = []
    for number, (guest, host) in enumerate(zip(names[::2], names[1::2], strict=True)):
        nodes = [
            {"text": guest, "feats": {"upos": "PROPN"}},
            {"text": host, "feats": {"upos": "PROPN"}},
        ]
        graph = {"nodes": [*nodes, "visit"], "edges": [[2, "A1", 0], [2, "A2", 1]]}
        graph["texts"] = [f"{guest} visits {host}."]
        if number % 2:
            graph = {"nodes": nodes[:1], "texts": [f"Hello, {guest}"]}
        graphs.append(graph)
    return graphs


NEW = visits(NEW_NAMES + NEW_NAMES[::-1])
WANTED = [graph["texts"][0] for graph in NEW]


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path, visits(NAMES))
    project.write("new.jsonl", NEW)
    return project


@pytest.fixture(scope="module")
def copier(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("copier"), visits(NAMES))
    project.write("new.jsonl", NEW)
    project.training_log = project.train(
        **COPYING | LSTM, save_checkpoint_steps=10, report_every=10
    )
    return project


@pytest.mark.parametrize("kind", ["cge-lw", "transformer"])
def test_the_transformer_decoder_copies_from_graphs_and_sequences(project, kind):
    project.train(**COPYING | {"encoder_type": kind})
    assert project.translate("new.jsonl") == WANTED


@pytest.mark.parametrize(
    "options",
    [
        {"encoder_type": "cge-lw", "reuse_copy_attn": False, "share_vocab": False},
        {"lambda_coverage": 1},
        {"encoder_type": "brnn"},
        {"label_smoothing": 0.1, "share_decoder_embeddings": True, "graph_bfloat16": True},
    ],
    ids=str,
)
def test_the_lstm_decoder_copies_whatever_the_batch(project, options):
    project.train(**COPYING | LSTM | options)
    texts, scores = project.scored("new.jsonl")
    assert texts == WANTED
    assert project.scored("new.jsonl", "-batch_size", 1) == (texts, pytest.approx(scores, abs=1e-5))


def test_an_unseen_lemma_is_copied_and_inflected(project):
    def plurals(stems):
        return [{"nodes": [f"{stem.lower()}y"], "texts": [f"{stem}ies."]} for stem in stems]

    project.write("train.jsonl", plurals(NAMES))
    project.train(**COPYING | LSTM, graph_lemma_marks=True)
    assert project.translate(project.write("new.jsonl", plurals(["Stud", "Łodz"]))) == [
        "Studies.",
        "Łodzies.",
    ]


def test_subwords_are_copied_one_after_another(project):
    subwords = {"graph_bpe_merges": 1, "src_words_min_frequency": 0, "train_steps": 200}
    project.train(**COPYING | subwords)
    new = visits(["Zbkmv", "Tdrhs", "Cpnlg", "Fvtsb"])
    assert not {node["text"] for graph in new for node in graph["nodes"][:1]} & set(NAMES)
    assert project.translate(project.write("new.jsonl", new)) == [
        graph["texts"][0] for graph in new
    ]


@pytest.mark.parametrize("options", [{}, {"copy_attn": True} | LSTM], ids=["plain", "copying"])
def test_delexicalised_names_come_back_in_translation_and_validation(project, options):
    data = WITH_DEV | {"valid": {"path_src": "new.jsonl"}}
    validation = {"data": data, "valid_metrics": ["BLEU"], "valid_steps": 60, "train_steps": 60}
    log = project.train(
        encoder_type="rgcn", graph_delexicalise="all", **MUON | validation | options
    )
    assert "validation BLEU: 100" in log
    project.write(
        "bare.jsonl", [{key: graph[key] for key in graph.keys() - {"texts"}} for graph in NEW]
    )
    assert project.translate("bare.jsonl") == WANTED


@pytest.mark.parametrize(
    "flags", [["-n_best", 5], ["-random_sampling_topk", -1]], ids=["beam", "sampling"]
)
def test_not_even_an_untrained_model_shows_a_placeholder_or_unk(project, flags):
    project.train(graph_delexicalise="all", **COPYING | {"train_steps": 2})
    output = "\n".join(project.translate("new.jsonl", "-max_length", 20, "-verbose", *flags))
    assert not any(marker in output for marker in ("<PROPN", "<NUM", "<X:", "<unk>"))
    # Nor is a step wasted on a placeholder that stands for nothing.
    assert "<PROPN:0:0>" in project.log
    assert "<NUM" not in project.log


def test_the_order_of_a_deep_files_rows_does_not_matter(project):
    project.train(graph_delexicalise="all", **COPYING | LSTM | {"train_steps": 20})
    rows = """
        visit _ VERB  _      0 ROOT
        Ada   _ PROPN _      1 A1
        Oslo  _ PROPN _      1 A2
        Quill _ PROPN lin=+1 2 NAME

        Quill _ PROPN lin=+1 4 NAME
        Oslo  _ PROPN _      3 A2
        visit _ VERB  _      0 ROOT
        Ada   _ PROPN _      3 A1
    """
    project.write("rows.conllu", ten_columns(rows))
    succeeded(project.run("onmt_graph", "convert", "rows.conllu", "-o", "rows.jsonl"))
    texts, scores = project.scored("rows.jsonl")
    assert (texts[0], scores[0]) == (texts[1], pytest.approx(scores[1], abs=1e-5))


def test_accuracy_counts_copied_tokens(copier):
    assert reported(copier.training_log, "acc")[-1] == 100


def test_a_copying_model_is_resumed_averaged_and_ensembled(copier):
    succeeded(copier.try_training("-train_from", "model_step_70.pt", "-save_model", "resumed"))
    models = ["model_step_70.pt", "resumed_step_80.pt"]
    succeeded(copier.run("onmt_average_models", "-m", *models, "-o", "mean.pt"))
    assert copier.translate("new.jsonl", models=["mean.pt"]) == WANTED
    scores = [
        copier.scored("new.jsonl", models=[model])[1] for model in ("model_step_20.pt", models[1])
    ]
    texts, together = copier.scored(
        "new.jsonl", "-avg_raw_probs", models=["model_step_20.pt", models[1]]
    )
    assert texts == WANTED
    assert sum(scores[0]) < sum(together) < sum(scores[1])


def test_gold_scores_sampling_and_attention_work_with_copies(copier):
    gold = copier.write("gold.txt", WANTED)
    flags = "-tgt", gold, "-attn_debug", "-replace_unk", "-length_penalty", "none"
    assert copier.translate("new.jsonl", *flags) == WANTED
    found, given = map(float, re.findall(r"SCORE: (\S+),", copier.log))
    assert given == pytest.approx(found, abs=2e-4)
    assert copier.translate("new.jsonl", "-random_sampling_topk", 1, "-beam_size", 1) == WANTED


def test_label_smoothing_reaches_the_copy_loss(project, copier):
    smoothed = project.train(**COPYING | LSTM, label_smoothing=0.1, report_every=10)
    assert reported(copier.training_log, "xent")[-1] < 0.1 < 0.5 < reported(smoothed, "xent")[-1]


def test_for_one_row_the_generator_equals_the_hosts():
    torch.manual_seed(1)
    host = CopyGenerator(8, 5, pad_idx=1)
    host.linear.bias.data[1] = -torch.inf  # the host rules padding out
    hidden, attention = torch.randn(3, 8), torch.randn(3, 2).softmax(1)
    ours = NodeCopyGenerator(host.linear, host.linear_copy)(
        hidden, attention, torch.tensor([[5, 6]] * 3), 7
    )
    assert_close(ours.exp(), host(hidden, attention, torch.eye(2)[None]))
