"""Makes onmt_build_vocab and the host's data iterators read graph corpora."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import onmt.bin.build_vocab
import onmt.inputters.dynamic_iterator
import torch
from onmt.constants import CorpusTask
from onmt.utils.logging import init_logger

from onmt_graph.host.seam import Host, Record, host_batch, reading_of, wraps_for_graphs
from onmt_graph.host.search.command import GraphInput
from onmt_graph.host.training.distributed import shard
from onmt_graph.neural.data.batching import Batch
from onmt_graph.neural.data.loading import ValidationSet, training_batches, training_stream
from onmt_graph.neural.data.vocab import build_vocab
from onmt_graph.neural.settings.records import DataOptions, ModelSpec, state_of


@dataclass(frozen=True)
class HostBatches:
    """The host reads `(batch, bucket number)` pairs, though training has no use for the number."""

    batches: Callable[[], Iterator[Batch]]
    validation: ValidationSet | None = None

    def __iter__(self) -> Iterator[tuple[Record, int]]:
        return ((host_batch(batch), 0) for batch in self.batches())


@wraps_for_graphs(onmt.inputters.dynamic_iterator, "build_dynamic_dataset_iter")
def _batches(
    _: Host,
    opt: Namespace,
    transforms_cls: Record,
    vocabs: Record,
    copy: bool = False,
    task: str = CorpusTask.TRAIN,
    **more: Any,
) -> Any:
    """Replace the host's iterator, which would lose edges, line numbers and references."""
    if task == CorpusTask.INFER:
        return GraphInput(more.get("src"))
    options, run = DataOptions.of(opt), state_of(opt)
    gpu = more.get("device_id", -1)
    device = torch.device(gpu if gpu >= 0 else "cpu")
    preparer, collate = reading_of(ModelSpec.of(opt), vocabs, device, options.graph_label_dropout)
    if task == CorpusTask.TRAIN:
        stream = training_stream(options, run, preparer, *shard())
        return HostBatches(partial(training_batches, stream, options, run, collate))
    if "valid" not in options.data:
        return None
    validation = ValidationSet(options, preparer, collate)
    return HostBatches(validation.batches, validation)


@wraps_for_graphs(onmt.bin.build_vocab, "build_vocab_main")
def _build_vocab_main(host: Host, opts: Namespace) -> None:
    """Count the graphs' tokens. The host would split the JSON at spaces and count the pieces."""
    logger = init_logger()
    if opts.graph_pretrained:
        logger.info("%s brings its own vocabulary, so none is built", opts.graph_pretrained)
    else:
        build_vocab(opts)
