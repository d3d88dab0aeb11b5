"""What holds for every encoder."""

from dataclasses import replace

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.testing import assert_close

from onmt_graph.nn.encoders.config import KINDS
from support.encoders import (
    ATTENTION,
    AWKWARD,
    CONVOLUTION,
    graphs,
    make_batch,
    make_encoder,
    make_nodes,
)

CONFIGS = [
    *(replace(ATTENTION, kind=kind) for kind in KINDS),
    replace(CONVOLUTION, kind="gcn"),
    CONVOLUTION,
    replace(CONVOLUTION, relation_weights="basis"),
]


@pytest.mark.parametrize("config", CONFIGS, ids=lambda config: config.kind)
@settings(max_examples=20)
@given(graph=graphs(), data=st.data())
def test_the_order_of_nodes_and_edges_does_not_matter(config, graph, data):
    size, edges = graph
    place = data.draw(st.permutations(range(size)))
    moved = [
        (place[u], label, inverse, place[v])
        for u, label, inverse, v in data.draw(st.permutations(edges))
    ]
    encoder, x = make_encoder(config), make_nodes([graph])
    shuffled = encoder(x[torch.tensor(place).argsort()], make_batch([(size, moved)]))
    assert_close(shuffled[place], encoder(x, make_batch([graph])))


@pytest.mark.parametrize("config", CONFIGS, ids=lambda config: config.kind)
@settings(max_examples=20)
@given(batch=st.lists(graphs(), min_size=2, max_size=4))
def test_the_other_graphs_of_a_batch_do_not_matter(config, batch):
    encoder, x = make_encoder(config), make_nodes(batch)
    parts = zip(x.split([size for size, _ in batch]), batch, strict=True)
    alone = [encoder(nodes, make_batch([graph])) for nodes, graph in parts]
    assert_close(encoder(x, make_batch(batch)), torch.cat(alone))


@pytest.mark.parametrize("config", CONFIGS, ids=lambda config: config.kind)
def test_the_number_of_operations_does_not_grow_with_the_batch(config):
    """So no Python loop runs over graphs, nodes or edges."""
    encoder = make_encoder(config)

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
