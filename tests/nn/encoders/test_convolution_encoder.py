from dataclasses import replace

import pytest
import torch

from support import plain
from support.encoders import CONVOLUTION, DEVICES, assert_equals_equations


def inbox(v, edges):
    """(u, label, direction, relation), with v's own edge first"""
    others = [
        (u, label, 1 + inverse, 1 + 2 * label + inverse) for u, label, inverse, t in edges if t == v
    ]
    return [(v, None, 0, 0), *others]


def message(layer, config, h_u, label, direction, relation):
    if config.kind == "gcn":
        row = 0 if label is None else 1 + label
        gate = torch.sigmoid(layer.gate.matrices[direction, 0] @ h_u + layer.gate_biases[row, 0])
        return gate * (layer.project.matrices[direction] @ h_u + layer.label_biases[row])
    if config.relation_weights == "direction":
        projected = layer.project.matrices[direction] @ h_u
        return projected if label is None else projected * layer.label_vectors[label]
    return plain.relation_matrix(layer.weights, config, relation) @ h_u


def plain_encode(encoder, config, h, edges):
    for layer in encoder.layers:
        new = [
            sum(message(layer, config, h[u], *edge) for u, *edge in inbox(v, edges)).clamp(min=0)
            for v in range(len(h))
        ]
        join = {"none": lambda pair: pair[1], "residual": sum, "dense": torch.cat}
        h = [join[config.connections](pair) for pair in zip(h, new, strict=True)]
    if config.connections == "dense":
        h = [encoder.merge.weight @ h_v for h_v in h]
    return [plain.layer_norm(encoder.norm, h_v) for h_v in h]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("connections", ["none", "residual", "dense"])
@pytest.mark.parametrize(
    ("kind", "weights"),
    [("gcn", "direction"), *(("rgcn", each) for each in ("direction", "full", "basis", "shared"))],
)
def test_values_and_gradients_equal_the_equations(kind, weights, connections, device):
    config = replace(
        CONVOLUTION, kind=kind, relation_weights=weights, connections=connections, layers=3
    )
    assert_equals_equations(config, plain_encode, device)


def test_gcn_has_no_other_relation_weights():
    with pytest.raises(ValueError, match="not basis weights"):
        replace(CONVOLUTION, kind="gcn", relation_weights="basis")


@pytest.mark.parametrize("device", DEVICES)
def test_torch_scatter_meets_the_same_equations(torch_scatter, device):
    assert_equals_equations(CONVOLUTION, plain_encode, device)
