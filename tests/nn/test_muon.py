import math

import pytest
import torch
from torch.testing import assert_close

from onmt_graph.nn.muon import _NEWTON_SCHULZ, Muon, orthogonalise


def plain_orthogonalise(matrix):
    """The iteration acts on each singular value alone."""
    u, s, vh = torch.linalg.svd(matrix, full_matrices=False)
    s = s / (s**8).sum() ** (1 / 8)
    for a, b, c in _NEWTON_SCHULZ:
        s = a * s + b * s**3 + c * s**5
    return u * s @ vh


@pytest.mark.parametrize("shape", [(6, 10), (10, 6), (3, 6, 6)])
def test_steps_equal_the_equations(shape):
    torch.manual_seed(1)
    params = [torch.randn(shape, dtype=torch.double) for _ in range(2)]
    expected, momenta = [p.clone() for p in params], [0, 0]
    optimiser = Muon(params, lr=0.1, weight_decay=0.5, dtype=torch.double)
    for _ in range(3):
        for index, param in enumerate(params):
            param.grad = torch.randn_like(param)
            momenta[index] = 0.95 * momenta[index] + param.grad
            directions = (param.grad + 0.95 * momenta[index]).view(-1, *shape[-2:])
            update = torch.stack([plain_orthogonalise(each) for each in directions]).view(shape)
            expected[index] -= 0.1 * (0.5 * expected[index] + 0.2 * math.sqrt(max(shape)) * update)
        optimiser.step()
    assert_close(params, expected)


def test_a_relation_without_gradient_stays_still():
    assert not orthogonalise(torch.zeros(1, 4, 4)).any()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("rank", [1, 3, 48])
def test_singular_values_over_a_wide_range_come_near_one(dtype, rank):
    torch.manual_seed(1)
    u, _, vh = torch.linalg.svd(torch.randn(8, 48, 64), full_matrices=False)
    x = u[:, :, :rank] * torch.logspace(0, -1.7, rank) @ vh[:, :rank]
    values = torch.linalg.svdvals(orthogonalise(x.to(dtype)).float())
    assert 0.75 < values[:, :rank].min() <= values.max() < 1.25
