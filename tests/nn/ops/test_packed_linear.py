import pytest
import torch

from onmt_graph.nn.ops.packed_linear import PackedLinear


@pytest.mark.skipif(not PackedLinear.fits(torch.ones(1, 1)), reason="needs oneDNN and AVX")
@pytest.mark.parametrize("bias", [True, False])
def test_it_equals_torchs(bias):
    torch.manual_seed(1)
    plain, x = torch.nn.Linear(24, 17, bias), torch.randn(5, 3, 24).transpose(0, 1)
    torch.testing.assert_close(PackedLinear(plain.weight, plain.bias)(x), plain(x))
