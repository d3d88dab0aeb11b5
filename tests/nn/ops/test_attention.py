import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close

from onmt_graph.nn.ops.attention import attend
from onmt_graph.nn.ops.dropout import Dropout
from onmt_graph.nn.ops.padding import Padding


@pytest.mark.parametrize("keys", [5, 300], ids=["whole scores", "fused"])
@pytest.mark.parametrize("is_causal", [False, True])
def test_attention_equals_its_equation(keys, is_causal):
    torch.manual_seed(1)
    inputs = [torch.randn(2, 2, keys, 4, dtype=torch.double, requires_grad=True) for _ in range(3)]
    query, key, value = inputs
    is_key = None if is_causal else torch.arange(keys) < torch.tensor([[keys], [2]])
    seen = torch.ones(keys, keys).tril() if is_causal else is_key[:, None, None]
    weights = (query @ key.mT / 2).exp() * seen
    slow = weights / weights.sum(3, keepdim=True) @ value
    fast = attend(*inputs, is_key, Dropout(0.5).eval())
    assert_close(fast, slow)
    direction = torch.randn_like(fast)
    assert_close(*(torch.autograd.grad(each, inputs, direction) for each in (fast, slow)))
    assert not torch.allclose(attend(*inputs, is_key, Dropout(0.5)), slow)


@given(st.lists(st.integers(1, 4), min_size=1, max_size=4), st.integers(1, 3))
def test_padding_equals_torchs_and_is_undone(sizes, heads):
    x = torch.randn(sum(sizes), heads * 2, requires_grad=True)
    padding = Padding.of(torch.tensor(sizes))
    slow = torch.nn.utils.rnn.pad_sequence(list(x.split(sizes)), batch_first=True)
    assert_close(padding.pad(x), slow)
    assert_close(padding.unpad(slow), x)
    fast, slow = padding.pad_heads(x, heads), slow.unflatten(2, (heads, 2)).transpose(1, 2)
    assert_close(fast, slow)
    assert_close(padding.unpad_heads(slow), x)
    direction = torch.randn(fast.shape)
    assert_close(*(torch.autograd.grad(each, x, direction) for each in (fast, slow)))
