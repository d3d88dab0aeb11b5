"""Small encoders and batches, in double precision."""

import pytest
import torch
from hypothesis import strategies as st
from torch.testing import assert_close

from onmt_graph.nn import (
    AttentionConfig,
    AttentionEncoder,
    ConvolutionConfig,
    ConvolutionEncoder,
    GraphBatch,
)

SIZE, LABELS = 8, 3
ATTENTION = AttentionConfig(
    kind="cge", size=SIZE, num_labels=LABELS, global_heads=2, feed_forward_size=12, num_bases=2
)
CONVOLUTION = ConvolutionConfig(kind="rgcn", size=SIZE, num_labels=LABELS, layers=2, num_bases=2)
# (nodes, [(source, label, is inverse, target)]). The first has parallel edges, a repeated edge,
# a self-loop, a cycle and a node without edges.
AWKWARD = [
    (4, [(0, 0, 0, 1), (0, 1, 0, 1), (0, 1, 0, 1), (1, 0, 1, 0), (2, 2, 0, 2), (1, 2, 1, 2)]),
    (1, []),
    (3, [(2, 1, 1, 0), (1, 1, 1, 0)]),
]
DEVICES = [
    "cpu",
    pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")),
]


def make_encoder(config):
    torch.manual_seed(1)
    kind = AttentionEncoder if isinstance(config, AttentionConfig) else ConvolutionEncoder
    encoder = kind(config).double()
    for parameter in encoder.parameters():  # gains of one and biases of zero would hide faults
        torch.nn.init.normal_(parameter, std=0.5)
    return encoder


def make_batch(graphs):
    edges, total = [], 0
    for size, own in graphs:
        edges += [(u + total, label, inverse, v + total) for u, label, inverse, v in own]
        total += size
    source, label, inverse, target = torch.tensor(edges, dtype=torch.long).view(-1, 4).T
    unused = torch.zeros(total, dtype=torch.long)
    return GraphBatch(
        sizes=torch.tensor([size for size, _ in graphs]),
        tokens=unused,
        entity=unused,
        position=unused,
        edge_index=torch.stack([source, target]),
        edge_label=label,
        edge_inverse=inverse.bool(),
        row_graph=torch.arange(len(graphs)),
    )


def make_nodes(graphs):
    generator = torch.Generator().manual_seed(2)
    return torch.randn(sum(n for n, _ in graphs), SIZE, dtype=torch.double, generator=generator)


def assert_equals_equations(config, encode, device="cpu"):
    encoder = make_encoder(config).to(device)
    x = make_nodes(AWKWARD).to(device).requires_grad_()
    fast = encoder(x, make_batch(AWKWARD).to(device))
    by_graph = zip(x.split([size for size, _ in AWKWARD]), AWKWARD, strict=True)
    slow = torch.stack(
        [h_v for h, (_, edges) in by_graph for h_v in encode(encoder, config, list(h), edges)]
    )
    assert_close(fast, slow)

    inputs, direction = [x, *encoder.parameters()], torch.randn_like(fast)
    assert_close(*(torch.autograd.grad(each, inputs, direction) for each in (fast, slow)))


@st.composite
def graphs(draw):
    size = draw(st.integers(1, 6))
    node = st.integers(0, size - 1)
    edge = st.tuples(node, st.integers(0, LABELS - 1), st.integers(0, 1), node)
    return size, draw(st.lists(edge, max_size=10))
