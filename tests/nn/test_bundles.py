import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close

from onmt_graph.nn.bundles import Bundles
from onmt_graph.nn.ops.routes import Edges

NODE, CPU = st.integers(0, 5), torch.device("cpu")


def bundles_for(entity, edges):
    source, label, inverse, target = torch.tensor(edges, dtype=torch.long).view(-1, 4).T
    found = Edges.of(torch.stack([source, target]), label, inverse.bool())
    return Bundles(torch.tensor(entity).numpy(), found, CPU)


@given(
    st.lists(st.integers(0, 1), min_size=6, max_size=6),
    st.lists(st.tuples(NODE, st.integers(0, 1), st.integers(0, 1), NODE), max_size=40),
)
def test_any_edges_give_the_sum_edge_by_edge(entity, edges):
    """They may repeat, be loops, or leave only some tokens of an entity."""
    torch.manual_seed(1)
    x = torch.randn(6, 3, dtype=torch.double, requires_grad=True)
    matrices = torch.randn(5, 2, 3, dtype=torch.double, requires_grad=True)
    rows = list(x @ matrices[0].T)
    for source, label, inverse, target in edges:
        rows[target] = rows[target] + matrices[1 + 2 * label + inverse] @ x[source]
    bundles = bundles_for(entity, edges)
    results = bundles.convolve(x, matrices[bundles.relations]), torch.stack(rows)
    assert_close(*results)
    direction = torch.randn_like(results[0])
    assert_close(*(torch.autograd.grad(y, [x, matrices], direction) for y in results))


def test_a_link_between_entities_takes_one_product_and_trains_in_bfloat16():
    bundles = bundles_for([0, 0, 0, 1, 1], [(s, 0, 0, t) for s in (0, 1, 2) for t in (3, 4)])
    assert bundles.per_relation == [1]
    x, matrices = torch.ones(5, 4, requires_grad=True), torch.ones(2, 1, 4, requires_grad=True)
    with torch.autocast("cpu", torch.bfloat16):
        y = bundles.convolve(x, matrices)
    y.sum().backward()
    assert (y.dtype, y[:, 0].tolist()) == (torch.float32, [4, 4, 4, 16, 16])
    assert (x.grad[:, 0].tolist(), matrices.grad[:, 0, 0].tolist()) == ([3, 3, 3, 1, 1], [5, 6])
