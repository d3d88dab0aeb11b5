import torch

from onmt_graph.nn.ops.int8 import Int8Linear


def test_a_row_with_large_values_blurs_no_other():
    torch.manual_seed(1)
    plain, x = torch.nn.Linear(64, 48).requires_grad_(False), torch.randn(2, 5, 64) + 3
    x[0, 0] *= 1000
    x[1, 1] = 7  # a row without a range
    layer = Int8Linear(plain.weight, plain.bias)
    found, wanted = layer(x), plain(x)
    assert ((found - wanted).norm(dim=2) / wanted.norm(dim=2)).max() < 0.02
    torch.testing.assert_close(layer(x[1:, 2:3]), found[1:, 2:3])
