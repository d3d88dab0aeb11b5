"""The order of training data: corpora mixed by weight, cut into buckets, and shuffled."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, count, cycle, islice, repeat
from random import Random

from torch.utils.data import IterableDataset, get_worker_info

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.neural.data.batching import Budget, Row
from onmt_graph.neural.data.corpus import Corpus, Line
from onmt_graph.neural.data.example_cache import ExampleCache
from onmt_graph.neural.prepare.preparer import Example
from onmt_graph.neural.prepare.swapping import Swapper

# A bucket is shuffled as unparsed lines, to save memory. This many are then prepared at a time.
_POOL = 8192


@dataclass(kw_only=True)
class TrainingStream(IterableDataset[tuple[list[Row], int]]):
    """Yields the rows of each batch, with the number of their bucket.

    Lines are dealt out to the training processes in turn. Each process deals out its buckets to its
    data-loader workers.
    """

    corpora: Sequence[Corpus]
    examples: ExampleCache
    budget: Budget
    bucket_size: int
    seed: str
    swapper: Swapper | None = None
    first_bucket: int = 0
    single_pass: bool = False
    stride: int = 1
    offset: int = 0

    def __iter__(self) -> Iterator[tuple[list[Row], int]]:
        worker = get_worker_info()
        # A bucket larger than an epoch would put duplicates of a graph into one batch.
        epoch = -(-sum(corpus.size for corpus in self.corpora) // self.stride)
        lines = self._lines()
        for number in count():
            bucket = list(islice(lines, min(self.bucket_size, epoch)))
            if not bucket:
                return
            turn = number - self.first_bucket
            if turn >= 0 and (worker is None or turn % worker.num_workers == worker.id):
                yield from zip(self._batches(bucket, number), repeat(number))

    def _lines(self) -> Iterator[Line]:
        if self.single_pass:
            return islice(chain(*self.corpora), self.offset, None, self.stride)
        turns: list[Iterator[Line]] = []
        for corpus in self.corpora:
            endless = chain.from_iterable(repeat(corpus))
            turns += [islice(endless, self.offset, None, self.stride)] * corpus.weight
        return map(next, cycle(turns))

    def _batches(self, bucket: list[Line], number: int) -> Iterator[list[Row]]:
        random = Random(f"{self.seed}/{self.offset}/{number}")
        random.shuffle(bucket)  # so that graphs of equal size form new batches in each epoch
        pools = -(-len(bucket) // _POOL)
        for pool in range(pools):
            yield from self._pool(bucket[pool::pools], random)

    def _pool(self, lines: list[Line], random: Random) -> list[list[Row]]:
        swapped = (example for line in lines for example in self._swapped(line, random))
        examples = [self.examples.preparer.vary(example, random) for example in swapped]
        batches = self.budget.group(examples, with_targets=True)
        random.shuffle(batches)
        return batches

    def _swapped(self, line: Line, random: Random) -> Iterator[Example]:
        """Yield examples that cover each text once. A text with swapped words gets its own."""
        example = self.examples[line]
        if not self.swapper:
            yield example
            return
        record, kept = None, []
        for number, target in enumerate(example.targets):
            if random.random() < self.swapper.text_share:
                record = record or line.parse()
                with suppress(InputError):  # the new words may exceed a size limit
                    yield self._swap(example, record, number, random)
                    continue
            kept.append(target)
        if kept:
            yield replace(example, targets=kept)

    def _swap(self, example: Example, record: Graph, number: int, random: Random) -> Example:
        """Return an example for text `number` alone, with its words and values swapped."""
        assert self.swapper is not None
        preparer, text = self.examples.preparer, record.references[number]
        whole = preparer.usage.whole_values(record) if preparer.usage else {}
        swapped = self.swapper(record, text, random, whole)
        new = replace(example, targets=[example.targets[number]])
        if not whole or swapped.texts != (text,):
            new = preparer.checked(preparer(swapped, is_training=True))
            new = replace(new, record=example.record)
        return preparer.disguise(new, random) if whole else new
