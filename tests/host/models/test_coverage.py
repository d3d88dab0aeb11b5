"""Coverage in training and in search, and the blocking of repeats."""

import pytest
import torch
from onmt.modules import Embeddings
from torch.testing import assert_close

from onmt_graph.host.models.recurrent import GraphRNNDecoder
from onmt_graph.nn.decoders.copying import coverage_loss
from support.toy import ANIMALS, MUON, Project, weights

# Graphs of many sizes, whose texts repeat themselves and end at different steps.
REPETITIVE = [
    {"nodes": ANIMALS[:size] + ["hen"] * extra, "texts": [" ".join(ANIMALS[:size] * (2 + extra))]}
    for size in (2, 3, 4)
    for extra in (0, 1, 2)
]


@pytest.fixture(scope="module", params=["rnn", "transformer"])
def repeater(request, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("repeater"), REPETITIVE)
    project.train(decoder_type=request.param, train_steps=100, **MUON)
    return project


def has_repeat(text, length):
    words = text.split()
    ngrams = [tuple(words[start : start + length]) for start in range(len(words) - length + 1)]
    return len(set(ngrams)) < len(ngrams)


@pytest.mark.parametrize(
    ("search", "length"),
    [(["-beam_size", 3], 3), (["-beam_size", 1, "-random_sampling_topk", 1], 1)],
    ids=["beam", "sampling"],
)
def test_no_blocked_repeat_slips_through_in_a_batch(repeater, search, length):
    assert any(has_repeat(text, length) for text in repeater.translate("train.jsonl", *search))
    flags = *search, "-block_ngram_repeat", length
    output = repeater.translate("train.jsonl", *flags)
    assert not any(has_repeat(text, length) for text in output)
    assert output == repeater.translate("train.jsonl", *flags, "-batch_size", 1)


def test_tokens_can_be_exempt_from_blocking(repeater):
    flags = "-block_ngram_repeat", 2, "-ignore_when_blocking", *ANIMALS
    assert repeater.translate("train.jsonl", *flags) == repeater.translate()


@pytest.mark.parametrize("penalty", [["wu"], ["summary"], ["wu", "-stepwise_penalty"]], ids=str)
def test_a_coverage_penalty_counts_and_ignores_the_batch(repeater, penalty):
    # The last graph has more nodes than its text can cover.
    source = repeater.write("mixed.jsonl", [*REPETITIVE, {"nodes": ANIMALS * 10}])
    flags = "-beta", 0.2, "-coverage_penalty", *penalty
    texts, scores = repeater.scored(source, *flags)
    assert sum(scores) < sum(repeater.scored(source)[1]) - 0.01
    alone = repeater.scored(source, *flags, "-batch_size", 1)
    assert alone == (texts, pytest.approx(scores, abs=1e-3))


@pytest.mark.parametrize("decoder", ["rnn", "transformer"])
def test_the_coverage_weight_changes_what_is_learned(project, decoder):
    def learned(weight):
        project.train(decoder_type=decoder, lambda_coverage=weight, train_steps=3)
        return weights(project.model)["encoder.body.norm.weight"]

    assert not torch.allclose(learned(0.1), learned(5))


def test_the_coverage_loss_equals_its_equation():
    torch.manual_seed(1)
    attention = torch.randn(2, 4, 3).softmax(2)
    expected = [
        [
            sum(min(row[step, node], row[:step, node].sum()) for node in range(3))
            for step in range(4)
        ]
        for row in attention
    ]
    assert_close(coverage_loss({"std": attention}), torch.tensor(expected))


def test_coverage_reaches_the_attention_alike_in_training_and_step_by_step():
    torch.manual_seed(1)
    embeddings = Embeddings(8, 9, word_padding_idx=0)
    torch.nn.init.normal_(embeddings.word_lut.weight)  # the host leaves it as it finds the memory
    decoder = GraphRNNDecoder(
        "LSTM", False, 1, 8, "general", "softmax", True, None, True, 0.0, embeddings
    )
    nodes, lengths, target = (
        torch.randn(2, 5, 8),
        torch.tensor([5, 3]),
        torch.randint(1, 9, (2, 4, 1)),
    )

    def attentions(parts):
        decoder.init_state(None, nodes, (torch.ones(1, 2, 8),) * 2)
        steps = [decoder(part, nodes, lengths)[1] for part in parts]
        return {name: torch.cat([step[name] for step in steps], dim=1) for name in ("std", "copy")}

    whole = attentions([target])
    assert whole["std"].shape == (2, 4, 5)
    assert not whole["copy"][1, :, 3:].any()
    assert_close(attentions(target.split(1, dim=1)), whole)
    decoder.attn.linear_cover.weight.data.zero_()
    assert not torch.allclose(attentions([target])["std"], whole["std"])
