import torch
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.nn.decoders.top_k import top_k


@given(st.sampled_from([7, 2560, 2561, 5000]), st.integers(1, 5), st.data())
def test_it_equals_torchs(size, k, data):
    """The highest may share a block, or lie after the last, and most may be forbidden."""
    torch.manual_seed(size)
    scores = torch.randn(3, size)
    scores[1, data.draw(st.integers(0, size - 1)) :][:5] += 10
    scores[1, -1], scores[2, 3:] = 10, -torch.inf
    values, places = top_k(scores, k)
    assert torch.equal(values, scores.topk(k).values)
    assert torch.equal(scores.gather(1, places), values)
    assert all(len(set(row)) == k for row in places.tolist())
