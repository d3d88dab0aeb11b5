"""The plugin's Transformer decoder gives what the host's gives."""

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from onmt.decoders.transformer import TransformerDecoder
from onmt.modules import Embeddings
from torch.testing import assert_close

from onmt_graph.host.models.scratch import GraphTransformerDecoder
from onmt_graph.nn.ops.dropout import Dropout
from onmt_graph.nn.source import DistinctNodes
from support.encoders import DEVICES
from support.toy import MUON, TEXTS

SIZE, VOCABULARY, PAD = 8, 12, 1
LOOSELY = {"rtol": 1e-4, "atol": 1e-5}  # the host's softmax is always float32


def decoders(device="cpu", **options):
    torch.manual_seed(1)
    settings = 2, SIZE, 2, 12, True, "scaled-dot", 0.0, 0.0
    host, ours = (
        kind(
            *settings, Embeddings(SIZE, VOCABULARY, PAD, True), 0, 0, False, False, 0, 0, **options
        )
        for kind in (TransformerDecoder, GraphTransformerDecoder)
    )
    for parameter in host.parameters():
        torch.nn.init.normal_(parameter, std=0.4)
    ours.load_state_dict(host.state_dict())
    for layer in ours.transformer_layers:
        layer.dropout = Dropout(0.0)
    return host.to(device), ours.to(device)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("is_shared", [False, True], ids=["rows", "distinct nodes"])
@pytest.mark.parametrize(
    "options", [{}, {"add_qkvbias": True, "layer_norm": "rms", "pos_ffn_activation_fn": "gelu"}]
)
def test_whole_texts_and_their_gradients(device, is_shared, options):
    tgt = torch.tensor([[2, 5, 6, 7], [2, 8, PAD, PAD], [2, 9, 4, PAD]], device=device)[:, :, None]
    row_nodes = torch.tensor([[0, 1, 2], [0, 1, 2], [3, 4, 4]], device=device)
    src_len, is_token = torch.tensor([3, 3, 2], device=device), tgt[:, :, 0] != PAD
    results = []
    for decoder in decoders(device, **options):
        torch.manual_seed(2)
        nodes = torch.randn(5, SIZE, device=device, requires_grad=True)
        enc_out = nodes[row_nodes]
        decoder.init_state(
            row_nodes, enc_out, DistinctNodes(nodes, row_nodes) if is_shared else None
        )
        output, attention = decoder(tgt, enc_out, src_len=src_len)
        values = output[is_token], attention["copy"][is_token]
        directions = [torch.randn_like(each) for each in values]
        results.append(
            (values, torch.autograd.grad(values, [nodes, *decoder.parameters()], directions))
        )
    assert_close(*results, **LOOSELY)


@st.composite
def searches(draw):
    """For each step, the parent of each hypothesis. Graphs end early, and so may hypotheses."""
    width = draw(st.integers(1, 3))
    steps, groups = [[row for row in range(3) for _ in range(width)]], 3
    for _ in range(draw(st.sampled_from([3, 20]))):
        alive = draw(st.sampled_from([range(groups)] * 5 + [range(groups > 1, groups)]))
        beam = st.lists(st.integers(0, width - 1), min_size=width, max_size=width)
        steps.append([group * width + each for group in alive for each in draw(beam)])
        groups = len(alive)
    survivors = sorted(draw(st.sets(st.integers(0, groups * width - 1), min_size=1)))
    return [*steps, survivors, list(range(len(survivors)))]


@settings(max_examples=25)
@given(searches())
@torch.no_grad()
def test_each_step_of_a_search(search):
    results = []
    for decoder in decoders():
        torch.manual_seed(2)
        enc_out, src_len = torch.randn(3, 4, SIZE), torch.tensor([4, 1, 3])
        decoder.eval().init_state(enc_out, enc_out, None)
        results.append([])
        for step, parents in enumerate(search):
            decoder.map_state(lambda state, _, parents=parents: state[parents])
            enc_out, src_len = enc_out[parents], src_len[parents]
            tokens = torch.randint(2, VOCABULARY, (len(parents), 1, 1))
            results[-1].append(decoder(tokens, enc_out, src_len=src_len, step=step))
    assert_close(*results, **LOOSELY)


def test_other_variants_are_left_to_the_host(project):
    log = project.train(max_relative_positions=4, **MUON)
    assert "(decoder): HostTransformerDecoder(" in log
    assert project.translate() == TEXTS
