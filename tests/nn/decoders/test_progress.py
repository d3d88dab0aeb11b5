"""Progress and its attention, against plain renderings of their definitions."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close

from onmt_graph.nn.decoders.progress import STATES, Progress, ProgressAttention
from support.encoders import DEVICES

TOKENS = st.integers(0, 2)
NAMES = st.lists(st.lists(TOKENS, min_size=1, max_size=4), min_size=1, max_size=4)


def plain_states(names, text):
    def last_end(name):
        return max((n for n in range(len(text) + 1) if ends_in(text[:n], name)), default=0)

    def ends_in(tokens, wanted):
        return tokens[-len(wanted) :] == wanted

    for name in names:
        level = 2 * sum(token in text for token in name) >= len(name)
        if last_end(name):
            level = 2 + (last_end(name) == max(map(last_end, names)))
        for node in range(len(name)):
            run = max(
                (n for n in range(1, node + 1) if ends_in(text, name[node - n : node])), default=0
            )
            place = min(run, 2) + 2 * (0 < run == node)
            if node == len(name) - 1 and ends_in(text, name):
                place = 5
            yield 4 * place + level


@given(NAMES, st.lists(TOKENS, min_size=1, max_size=12))
def test_the_states_after_each_token(names, text):
    tokens = torch.tensor([[token for name in names for token in name]])
    is_first = torch.tensor([[n == 0 for name in names for n in range(len(name))]])
    progress = Progress.start(tokens, is_first)
    # Beside another text, which must not disturb it.
    at_once = progress.select([0, 0]).along(torch.tensor([text[::-1], text])).states()[len(text) :]
    for count, token in enumerate(text, start=1):
        progress = progress.after(torch.tensor([token]))
        assert progress.states()[0].tolist() == list(plain_states(names, text[:count]))
        assert at_once[count - 1].tolist() == progress.states()[0].tolist()


@pytest.mark.parametrize("device", DEVICES)
def test_attention_and_its_gradients(device):
    torch.manual_seed(1)
    layer = ProgressAttention(size=8, heads=2, states=STATES).to(device, torch.float64)
    query, key, value = (
        torch.randn(2, 2, count, 4, dtype=torch.float64, device=device, requires_grad=True)
        for count in (3, 5, 5)
    )
    states = torch.randint(STATES, (2, 2, 3, 5), device=device)
    sizes = [5, 2]
    is_node = torch.arange(5, device=device) < torch.tensor(sizes, device=device)[:, None]

    def plain(row, head, step):
        own, nodes = slice(4 * head, 4 * head + 4), states[:, row, step, : sizes[row]]
        keys = key[row, head, : sizes[row]] + layer.keys(nodes).sum(0)[:, own]
        values = value[row, head, : sizes[row]] + layer.values(nodes).sum(0)[:, own]
        return (keys @ query[row, head, step] / 2).softmax(0) @ values

    fast = layer(query, key, value, is_node, states, torch.nn.Identity())
    slow = torch.stack([plain(r, h, s) for r in range(2) for h in range(2) for s in range(3)])
    assert_close(fast.flatten(0, 2), slow)
    inputs, direction = [query, key, value, *layer.parameters()], torch.randn_like(slow)
    assert_close(*(torch.autograd.grad(y, inputs, direction) for y in (fast.flatten(0, 2), slow)))
    first_head = layer.scores(query[:, :1], key[:, :1], states)
    assert_close(first_head, layer.scores(query, key, states)[:, :1])
