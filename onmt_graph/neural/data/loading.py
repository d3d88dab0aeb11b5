"""The batches of a training run, and of its validation."""

import random
from collections.abc import Iterable, Iterator
from typing import Any

from torch.utils.data import DataLoader

from onmt_graph.errors import InputError
from onmt_graph.neural.data.batching import Batch, Budget, Collator
from onmt_graph.neural.data.corpus import Corpus, parsed, training_corpora
from onmt_graph.neural.data.example_cache import ExampleCache
from onmt_graph.neural.data.stream import TrainingStream
from onmt_graph.neural.prepare.preparer import Preparer
from onmt_graph.neural.prepare.swapping import Swapper
from onmt_graph.neural.settings.records import DataOptions, RunState
from onmt_graph.runtime.allocation import release_free_memory

_BATCHES_PER_RELEASE = 100  # rarely, because the next step then pays for page faults


def training_stream(
    options: DataOptions, run: RunState, preparer: Preparer, rank: int, ranks: int
) -> TrainingStream:
    """Prepares every graph once now, so that a mistake ends the run before its first step."""
    if options.graph_swap_labels and preparer.preparation.form == "labelled":
        raise InputError("graph_swap_labels needs a model that reads labels as words: graph_levi")
    corpora = training_corpora(options.data, options.skip_empty_level)
    cache = ExampleCache(preparer)
    names: set[str] = set()
    for corpus in corpora:
        for line, graph in parsed(corpus, preparer):
            example = preparer.checked(cache.add(line, graph))
            run.longest_text = max(run.longest_text, *map(len, example.targets))
            if options.graph_swap_words:
                names.update(node.text for node in graph.nodes)
    shares = options.graph_swap_words, options.graph_swap_labels
    return TrainingStream(
        corpora=corpora,
        examples=cache,
        budget=Budget(options.batch_size, options.batch_type),
        bucket_size=options.bucket_size,
        # A resumed run repeats the bucket that it stopped in, in a new order.
        seed=f"{options.seed if options.seed > 0 else random.random()}/{run.first_step}",
        swapper=Swapper.of(*shares, preparer.source.tokens, names) if shares[0] else None,
        first_bucket=run.bucket,
        single_pass=options.single_pass,
        stride=ranks,
        offset=rank,
    )


def training_batches(
    stream: TrainingStream, options: DataOptions, run: RunState, collate: Collator
) -> Iterator[Batch]:
    groups: Iterable[Any] = stream
    if workers := options.num_workers:
        groups = DataLoader(
            stream,
            batch_size=None,
            collate_fn=tuple,
            num_workers=workers,
            prefetch_factor=options.prefetch_factor,
            multiprocessing_context="spawn",
        )
    for number, (rows, bucket) in enumerate(groups):
        if number % _BATCHES_PER_RELEASE == 0:
            release_free_memory()
        # For checkpoints: the earliest bucket that a worker may still be in.
        run.bucket = max(stream.first_bucket, bucket - max(workers - 1, 0))
        yield collate(rows)


class ValidationSet:
    def __init__(self, options: DataOptions, preparer: Preparer, collate: Collator) -> None:
        corpus = Corpus.open(options.data["valid"], options.skip_empty_level)
        self.path, self.graphs = corpus.path, [graph for _, graph in parsed(corpus, preparer)]
        examples = [preparer.checked(preparer(graph)) for graph in self.graphs]
        budget = Budget(options.valid_batch_size, options.batch_type)
        self._groups, self._collate = budget.group(examples, with_targets=True), collate

    def batches(self) -> Iterator[Batch]:
        return map(self._collate, self._groups)
