import math

import pytest
import torch
from torch.testing import assert_close

from onmt_graph.nn.muon import Muon, orthogonalise


def plain_orthogonalise(matrix):
    """The iteration acts on each singular value alone."""
    u, s, vh = torch.linalg.svd(matrix, full_matrices=False)
    s = s / s.norm()
    for _ in range(5):
        s = 3.4445 * s - 4.7750 * s**3 + 2.0315 * s**5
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
