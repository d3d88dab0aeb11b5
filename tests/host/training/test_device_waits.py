"""What a training step would ask of a GPU, counted on torch's device `meta`, which has no data.

An operation whose result depends on data, such as `nonzero`, fails there, as does one that mixes
devices. On a GPU, the first would wait for all the work before it, and the second would fail too.
"""

from collections import Counter
from dataclasses import replace

import pytest
import torch
from onmt.bin.translate import _get_parser
from onmt.model_builder import load_test_model
from onmt.utils.loss import LossCompute
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from onmt_graph.graph import Graph
from onmt_graph.host.seam import host_batch, reading_of
from onmt_graph.host.training.loss import GraphLoss
from onmt_graph.neural.data.batching import Budget
from onmt_graph.neural.settings.records import ModelSpec

META = torch.device("meta")
PROGRESS = {"copy_attn": True, "graph_copy_progress": True, "graph_copy_neighbours": True}


class Counting(TorchDispatchMode):
    """Views start no kernel, and so do not count."""

    def __init__(self):
        super().__init__()
        self.counts = Counter()

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        kwargs, tensors = kwargs or {}, [x for x in tree_leaves(args) if torch.is_tensor(x)]
        if func is torch.ops.aten._to_copy.default and "device" in kwargs:
            if tensors[0].is_meta and kwargs["device"].type == "cpu":
                self.counts["waits"] += 1
                return torch.zeros(tensors[0].shape, dtype=tensors[0].dtype)
            self.counts["waits"] += kwargs["device"] == META and not kwargs.get("non_blocking")
        result = func(*args, **kwargs)
        is_on_device = any(torch.is_tensor(x) and x.is_meta for x in tree_leaves(result))
        self.counts["operations"] += is_on_device and not func.is_view
        return result


def counts_for(project, **options):
    """Of making a batch, and of the forward and backward pass: for short texts, and long ones."""
    project.train(train_steps=2, **options)
    opt = _get_parser().parse_args(["-model", str(project.model), "-src", "graphs.jsonl"])
    vocabs, model, opt = load_test_model(opt)
    preparer, collate = reading_of(ModelSpec.of(opt), vocabs, META)
    loss = GraphLoss(LossCompute.from_opts(opt, model, vocabs["tgt"]), opt)
    model.to(META).train()
    graphs = [Graph.from_triples([("cat", verb, "dog")]) for verb in ("feeds", "chases")]
    for words in (5, 60):
        examples = [preparer(replace(x, texts=("The dog.", "cat " * words))) for x in graphs]
        [rows] = Budget(4, "sents").group(examples, with_targets=True)
        with Counting() as counting:
            batch = host_batch(collate(rows))
            loss(batch, *model(batch["src"], batch["tgt"], batch["srclen"]))[0].backward()
        model.zero_grad()
        yield counting.counts


@pytest.mark.parametrize(
    ("options", "most_operations"),
    [
        ({"encoder_type": "cge-lw", "copy_attn": True}, 530),
        ({"encoder_type": "pge-lw", **PROGRESS}, 740),
        ({"encoder_type": "cge", "graph_variant": "code"}, 450),
        ({"encoder_type": "rgcn"}, 280),
    ],
    ids=["cge-lw", "progress", "code", "rgcn"],
)
def test_a_step_waits_once_and_its_operations_do_not_grow_with_the_text(
    project, options, most_operations
):
    short, long = counts_for(project, **options)
    assert short == long
    assert short["waits"] == 1  # for the loss and the accuracy that the host reports
    assert 100 < short["operations"] <= most_operations
