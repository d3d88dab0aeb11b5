from copy import deepcopy

import pytest
import torch
from torch import nn
from torch.nn.utils.rnn import pack_sequence
from torch.testing import assert_close

from onmt_graph.nn.ops.packed_lstm import PackedLSTM


@pytest.mark.parametrize("bidirectional", [False, True])
@pytest.mark.parametrize("dropout", [0, 1])
def test_it_equals_torchs_with_its_gradients(bidirectional, dropout):
    torch.manual_seed(1)
    theirs = nn.LSTM(3, 4, num_layers=2, dropout=dropout, bidirectional=bidirectional).double()
    ours = deepcopy(theirs)
    ours.__class__ = PackedLSTM
    rows = [torch.randn(n, 3, dtype=torch.double, requires_grad=True) for n in (2, 5, 1, 5)]

    def results(lstm):
        output, states = lstm(pack_sequence(rows, enforce_sorted=False))
        values = output.data, *states
        loss = sum(value.sin().sum() for value in values)
        return values, torch.autograd.grad(loss, [*rows, *lstm.parameters()])

    assert_close(results(ours), results(theirs))


def test_it_trains_in_bfloat16():
    torch.manual_seed(1)
    lstm, packed = PackedLSTM(3, 4), pack_sequence([torch.randn(5, 3), torch.randn(2, 3)])
    exact = torch.autograd.grad(lstm(packed)[0].data.sum(), lstm.weight_hh_l0)
    with torch.autocast("cpu", torch.bfloat16):
        loss = lstm(packed)[0].data.sum()
    assert_close(torch.autograd.grad(loss, lstm.weight_hh_l0), exact, atol=0.02, rtol=0)
