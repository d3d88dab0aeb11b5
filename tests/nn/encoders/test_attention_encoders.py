from dataclasses import replace

import pytest
import torch
from torch.testing import assert_close

from onmt_graph.nn.encoders.config import KINDS
from support import plain
from support.encoders import (
    ATTENTION,
    AWKWARD,
    DEVICES,
    assert_equals_equations,
    make_batch,
    make_encoder,
    make_nodes,
)

VARIANTS = [
    {},
    {"relation_weights": "basis"},
    {"relation_weights": "shared"},
    {"global_attention": False},
    {"feed_forward": False},
    {"local_attention": False},
    {"gru": False},
]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_values_and_gradients_equal_the_equations(kind, variant, device):
    assert_equals_equations(replace(ATTENTION, kind=kind, **variant), plain.encode, device)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("variant", [*VARIANTS, {"symmetric_labels": (0, 2)}], ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_values_and_gradients_of_the_authors_variant(kind, variant, device):
    config = replace(ATTENTION, kind=kind, as_in_code=True, **variant)
    assert_equals_equations(config, plain.encode_as_in_code, device)


@pytest.mark.parametrize("kind", ["pge", "cge", "pge-lw", "cge-lw"])
def test_the_authors_variant_has_one_gru_and_fourteen_matrices_for_agenda(kind):
    # Seven labels, of which two are symmetric, and the unknown one.
    changes = {"num_labels": 8, "symmetric_labels": (0, 1, 2), "as_in_code": True}
    shapes = make_encoder(replace(ATTENTION, kind=kind, **changes)).state_dict()
    assert sum(name.endswith("gru.weight_hh") for name in shapes) == 1
    assert [len(x) for name, x in shapes.items() if name.endswith(".matrices")] == [14, 14]


@pytest.mark.parametrize("depths", [(3, 1), (0, 2), (2, 0)])
@pytest.mark.parametrize("kind", ["pge", "cge"])
def test_the_two_stacks_have_their_own_depths(kind, depths):
    assert_equals_equations(
        replace(ATTENTION, kind=kind, global_layers=depths[0], local_layers=depths[1]), plain.encode
    )


def test_huge_logits_do_not_overflow():
    encoder = make_encoder(replace(ATTENTION, kind="gat-local")).float()
    assert encoder(make_nodes(AWKWARD).float() * 1e4, make_batch(AWKWARD)).isfinite().all()


@pytest.mark.parametrize("rates", [(0.5, 0, 0), (0, 0.5, 0), (0, 0, 0.5)])
@pytest.mark.parametrize("kind", ["cge", "pge-lw"])
@pytest.mark.parametrize("as_in_code", [False, True])
def test_each_dropout_acts_in_training_only(kind, rates, as_in_code):
    encoder, inputs = (
        make_encoder(replace(ATTENTION, kind=kind, as_in_code=as_in_code)),
        (make_nodes(AWKWARD), make_batch(AWKWARD)),
    )
    without = encoder(*inputs)
    encoder.set_dropout(*rates)
    assert not torch.allclose(encoder(*inputs), without)
    assert_close(encoder.eval()(*inputs), without)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kind": "gat"}, "unknown encoder gat"),
        ({"local_heads": 3}, "8 cannot be split into 3 heads"),
        ({"kind": "cge-lw", "local_layers": 1}, "2 global and 1 local layers"),
    ],
)
def test_impossible_configs_are_refused(changes, message):
    with pytest.raises(ValueError, match=message):
        replace(ATTENTION, **changes)


@pytest.mark.parametrize("device", DEVICES)
def test_torch_scatter_meets_the_same_equations(torch_scatter, device):
    assert_equals_equations(ATTENTION, plain.encode, device)
