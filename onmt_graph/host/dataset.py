"""The graph dataset type: iterators that yield the host's `(batch, bucket number)` pairs."""

import random
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, ClassVar

import onmt.inputters.dynamic_iterator
import torch
from onmt.constants import CorpusTask
from torch.utils.data import DataLoader

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.host.allocation import release_free_memory
from onmt_graph.host.batching import Budget, Collator
from onmt_graph.host.checkpoint import preparer_for
from onmt_graph.host.corpus import Corpus, Line, check_lengths, paired_lines, training_corpora
from onmt_graph.host.distributed import shard
from onmt_graph.host.example_cache import ExampleCache
from onmt_graph.host.seam import Host, Record, is_graph_run, logger, wraps
from onmt_graph.host.stream import TrainingStream
from onmt_graph.prepare.preparer import Example, Preparer
from onmt_graph.prepare.swapping import Swapper

_BATCHES_PER_RELEASE = 100  # seldom, since the next step must fault its memory in again
_INFERENCE_BUCKET = 16384


class TrainingBatches:
    def __init__(self, opt: Namespace, stream: TrainingStream, collate: Collator) -> None:
        self.opt, self.stream, self.collate = opt, stream, collate

    def __iter__(self) -> Iterator[tuple[Record, int]]:
        workers = self.opt.num_workers
        groups: Iterable[Any] = self.stream
        if workers:
            groups = DataLoader(
                self.stream,
                batch_size=None,
                collate_fn=tuple,
                num_workers=workers,
                prefetch_factor=self.opt.prefetch_factor,
                multiprocessing_context="spawn",
            )
        for number, (rows, bucket) in enumerate(groups):
            if number % _BATCHES_PER_RELEASE == 0:
                release_free_memory()
            # For checkpoints: the earliest bucket that a worker may still be in.
            self.opt.graph_bucket = max(self.stream.first_bucket, bucket - max(workers - 1, 0))
            yield self.collate(rows), bucket


@dataclass(frozen=True)
class OrderedBatches:
    """For validation and translation. Batches are sorted by size only within a bucket."""

    path: str
    examples: Iterable[Example]
    budget: Budget
    collate: Collator
    with_targets: bool

    transforms: ClassVar[None] = None  # the host asks for them

    def buckets(self) -> Iterator[tuple[list[Example], Iterator[Record]]]:
        """Examples in input order, with batches of those that have nodes."""
        examples = iter(self.examples)
        while bucket := list(islice(examples, _INFERENCE_BUCKET)):
            yield bucket, map(self.collate, self.budget.group(bucket, self.with_targets))

    def __iter__(self) -> Iterator[tuple[Record, int]]:
        for number, (_, batches) in enumerate(self.buckets()):
            yield from ((batch, number) for batch in batches)


@wraps(onmt.inputters.dynamic_iterator, "build_dynamic_dataset_iter")
def _build_dynamic_dataset_iter(
    host: Host, opt: Namespace, transforms_cls: Record, vocabs: Record, *args: Any, **kwargs: Any
) -> Any:
    """The host has no registry of dataset types, and its own drops edges, lines and references."""
    if is_graph_run(opt):
        return _graph_batches(opt, vocabs, *args, **kwargs)
    return host(opt, transforms_cls, vocabs, *args, **kwargs)


def _graph_batches(
    opt: Namespace,
    vocabs: Record,
    copy: bool = False,
    task: str = CorpusTask.TRAIN,
    device_id: int = -1,
    **_: int,
) -> TrainingBatches | OrderedBatches | None:
    preparer = preparer_for(opt, vocabs)
    collate = Collator(
        vocabs, torch.device("cuda", device_id) if device_id >= 0 else torch.device("cpu")
    )
    budget = Budget(opt.batch_size, opt.batch_type)

    if task == CorpusTask.INFER:
        check_lengths(opt.src, opt.tgt)
        examples = _examples(paired_lines(opt.src, opt.tgt), preparer, opt)
        if opt.tgt:  # a blank target is still a row
            examples = (replace(each, targets=each.targets or [[]]) for each in examples)
        return OrderedBatches(opt.src, examples, budget, collate, with_targets=bool(opt.tgt))

    if task == CorpusTask.VALID:
        if "valid" not in opt.data:
            return None
        corpus = Corpus.open(opt.data["valid"], opt)
        kept = list(_examples(corpus, preparer, opt))
        budget = replace(budget, size=opt.valid_batch_size)
        return OrderedBatches(corpus.path, kept, budget, collate, with_targets=True)

    corpora = training_corpora(opt.data, opt)
    cache = ExampleCache(preparer)
    for corpus in corpora:
        checked = _examples(corpus, preparer, opt, cache)
        lengths = (len(text) for each in checked for text in each.targets)
        opt.graph_longest_text = max(opt.graph_longest_text, max(lengths))
    offset, stride = shard()
    stream = TrainingStream(
        corpora=corpora,
        examples=cache,
        budget=budget,
        bucket_size=opt.bucket_size,
        # A resumed run takes up its bucket again, in a new order.
        seed=f"{opt.seed if opt.seed > 0 else random.random()}/{opt._first_step}",
        swapper=_swapper(opt, preparer),
        first_bucket=opt.graph_bucket,
        single_pass=opt.single_pass,
        stride=stride,
        offset=offset,
    )
    return TrainingBatches(opt, stream, collate)


def _swapper(opt: Namespace, preparer: Preparer) -> Swapper | None:
    if opt.graph_swap_labels and preparer.preparation.form == "labelled":
        raise InputError("graph_swap_labels needs a model that reads labels as words: graph_levi")
    if not opt.graph_swap_words:
        return None
    return Swapper.of(opt.graph_swap_words, opt.graph_swap_labels, preparer.source.tokens)


def _examples(
    lines: Iterable[Line], preparer: Preparer, opt: Namespace, cache: ExampleCache | None = None
) -> Iterator[Example]:
    """Prepare the lines of one file, and report what the model cannot take in."""
    unseen: Counter[str] = Counter()
    path = None
    for line in lines:
        path, record = line.path, line.parse()
        unseen.update(preparer.unseen_labels(record))
        parts = [record]
        if not (hasattr(opt, "data") or opt.tgt):  # translation has no use for the texts
            parts = [
                p.graph for p in preparer.parts(replace(record, texts=()), opt.graph_most_edges)
            ]
        for part in parts:
            example = cache.add(line, part) if cache else preparer(part, line.number)
            preparer.check_lengths(example)
            yield example
    if unseen:
        logger.warning(
            "%s: read as the unknown relation: %s with a label that the vocabulary lacks (%s)",
            *(path, counted(unseen.total(), "edge"), listed(sorted(unseen))),
        )
