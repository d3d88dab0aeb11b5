from dataclasses import replace

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.testing import assert_close

from onmt_graph.nn import AttentionConfig, AttentionEncoder, GraphBatch
from onmt_graph.nn.config import KINDS
from support import plain

SIZE, LABELS = 8, 3
BASE = AttentionConfig(
    kind="cge", size=SIZE, num_labels=LABELS, global_heads=2, feed_forward_size=12, num_bases=2
)
# (nodes, [(source, label, is inverse, target)]). The first has parallel edges, a repeated edge,
# a self-loop, a cycle and a node without edges.
AWKWARD = [
    (4, [(0, 0, 0, 1), (0, 1, 0, 1), (0, 1, 0, 1), (1, 0, 1, 0), (2, 2, 0, 2), (1, 2, 1, 2)]),
    (1, []),
    (3, [(2, 1, 1, 0), (1, 1, 1, 0)]),
]
VARIANTS = [
    {},
    {"relation_weights": "basis"},
    {"relation_weights": "shared"},
    {"global_attention": False},
    {"feed_forward": False},
    {"local_attention": False},
    {"gru": False},
]
DEVICES = [
    "cpu",
    pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")),
]


def make_encoder(config):
    torch.manual_seed(1)
    encoder = AttentionEncoder(config).double()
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


def assert_equals_equations(config, device="cpu"):
    encoder = make_encoder(config).to(device)
    x = make_nodes(AWKWARD).to(device).requires_grad_()
    fast = encoder(x, make_batch(AWKWARD).to(device))
    by_graph = zip(x.split([size for size, _ in AWKWARD]), AWKWARD, strict=True)
    slow = torch.stack(
        [h_v for h, (_, edges) in by_graph for h_v in plain.encode(encoder, config, list(h), edges)]
    )
    assert_close(fast, slow)

    inputs, direction = [x, *encoder.parameters()], torch.randn_like(fast)
    assert_close(
        torch.autograd.grad(fast, inputs, direction), torch.autograd.grad(slow, inputs, direction)
    )


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_values_and_gradients_equal_the_equations(kind, variant, device):
    assert_equals_equations(replace(BASE, kind=kind, **variant), device)


@pytest.mark.parametrize("depths", [(3, 1), (0, 2), (2, 0)])
@pytest.mark.parametrize("kind", ["pge", "cge"])
def test_the_two_stacks_have_their_own_depths(kind, depths):
    assert_equals_equations(
        replace(BASE, kind=kind, global_layers=depths[0], local_layers=depths[1])
    )


@st.composite
def graphs(draw):
    size = draw(st.integers(1, 6))
    node = st.integers(0, size - 1)
    edge = st.tuples(node, st.integers(0, LABELS - 1), st.integers(0, 1), node)
    return size, draw(st.lists(edge, max_size=10))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=20)
@given(graph=graphs(), data=st.data())
def test_the_order_of_nodes_and_edges_does_not_matter(kind, graph, data):
    size, edges = graph
    place = data.draw(st.permutations(range(size)))
    moved = [
        (place[u], label, inverse, place[v])
        for u, label, inverse, v in data.draw(st.permutations(edges))
    ]
    encoder, x = make_encoder(replace(BASE, kind=kind)), make_nodes([graph])
    shuffled = encoder(x[torch.tensor(place).argsort()], make_batch([(size, moved)]))
    assert_close(shuffled[place], encoder(x, make_batch([graph])))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=20)
@given(batch=st.lists(graphs(), min_size=2, max_size=4))
def test_the_other_graphs_of_a_batch_do_not_matter(kind, batch):
    encoder, x = make_encoder(replace(BASE, kind=kind)), make_nodes(batch)
    parts = zip(x.split([size for size, _ in batch]), batch, strict=True)
    alone = [encoder(nodes, make_batch([graph])) for nodes, graph in parts]
    assert_close(encoder(x, make_batch(batch)), torch.cat(alone))


@pytest.mark.parametrize("kind", KINDS)
def test_the_number_of_operations_does_not_grow_with_the_batch(kind):
    """So no Python loop runs over graphs, nodes or edges."""
    encoder = make_encoder(replace(BASE, kind=kind))

    def operations(batch):
        x, graph, calls = make_nodes(batch), make_batch(batch), []

        class Counting(torch.overrides.TorchFunctionMode):
            def __torch_function__(self, function, types, args=(), kwargs=None):
                calls.append(function)
                return function(*args, **kwargs or {})

        with Counting():
            encoder(x, graph)
        return len(calls)

    assert operations(AWKWARD * 10) == operations(AWKWARD) > 0


def test_huge_logits_do_not_overflow():
    encoder = make_encoder(replace(BASE, kind="gat-local")).float()
    assert encoder(make_nodes(AWKWARD).float() * 1e4, make_batch(AWKWARD)).isfinite().all()


@pytest.mark.parametrize("rates", [(0.5, 0, 0), (0, 0.5, 0), (0, 0, 0.5)])
@pytest.mark.parametrize("kind", ["cge", "pge-lw"])
def test_each_dropout_acts_in_training_only(kind, rates):
    encoder, inputs = (
        make_encoder(replace(BASE, kind=kind)),
        (make_nodes(AWKWARD), make_batch(AWKWARD)),
    )
    without = encoder(*inputs)
    encoder.set_dropout(*rates)
    assert not torch.allclose(encoder(*inputs), without)
    assert_close(encoder.eval()(*inputs), without)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kind": "gat"}, "unknown encoder gat"),
        ({"local_heads": 3}, "8 cannot be split into 3 heads"),
        ({"kind": "cge-lw", "local_layers": 1}, "2 global and 1 local layers"),
    ],
)
def test_impossible_configs_are_refused(changes, message):
    with pytest.raises(ValueError, match=message):
        replace(BASE, **changes)
