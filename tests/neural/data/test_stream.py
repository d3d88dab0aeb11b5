"""Which examples training sees, and how they are grouped."""

from collections import Counter
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from torch.utils.data import DataLoader

from onmt_graph.graph import Graph
from onmt_graph.neural.data.batching import Budget
from onmt_graph.neural.data.corpus import Corpus
from onmt_graph.neural.data.example_cache import ExampleCache
from onmt_graph.neural.data.stream import TrainingStream
from onmt_graph.neural.prepare.preparer import Example, Preparation, Preparer
from onmt_graph.neural.prepare.token_graph import token_graph
from onmt_graph.neural.prepare.tokenizers.vocabulary import RESERVED_TOKENS

SIZES = st.lists(
    st.tuples(st.integers(1, 30), st.lists(st.integers(1, 30), min_size=1, max_size=3))
)


def examples_of(sizes):
    return [
        Example(Graph(id=line), token_graph([[0] * nodes]), [[0] * length for length in lengths])
        for line, (nodes, lengths) in enumerate(sizes)
    ]


@given(SIZES, st.integers(1, 100))
def test_batches_hold_every_text_once_within_the_budget(sizes, budget):
    batches = Budget(budget, "tokens").group(examples_of(sizes), with_targets=True)
    held = sorted((row.example.record.id, len(row.target)) for rows in batches for row in rows)
    assert held == sorted((line, n) for line, (_, lengths) in enumerate(sizes) for n in lengths)
    for rows in (rows for rows in batches if len(rows) > 1):
        assert len(rows) * max(len(row.example.source) for row in rows) <= budget
        assert len(rows) * max(len(row.target) + 2 for row in rows) <= budget


def test_batches_hold_graphs_of_like_size():
    batches = Budget(4, "sents").group(examples_of([(2, [3]), (20, [30])] * 4), with_targets=True)
    assert [[len(row.example.source) for row in rows] for rows in batches] == [[2] * 4, [20] * 4]


@pytest.fixture
def stream(project):
    def make(sizes, weights, **options):
        corpora = []
        for name, size, weight in zip("ab", sizes, weights, strict=False):
            graphs = [{"id": f"{name}{n}", "nodes": ["x"], "texts": ["x"]} for n in range(size)]
            path = project.folder / project.write(f"{name}.jsonl", graphs)
            corpora.append(Corpus(str(path), None, weight, size, frozenset()))
        preparer = Preparer(Preparation("levi", [], []), RESERVED_TOKENS, RESERVED_TOKENS)
        options = {"bucket_size": 1000, "seed": "1"} | options
        return TrainingStream(
            corpora=corpora, examples=ExampleCache(preparer), budget=Budget(1, "sents"), **options
        )

    return make


def ids(stream, count=None):
    return [rows[0].example.record.id for rows, _ in islice(stream, count)]


def test_each_epoch_holds_each_graph_once_in_a_new_order(stream):
    seen = ids(stream([20], [1]), 40)
    assert sorted(seen[:20]) == sorted(seen[20:]) == sorted(f"a{n}" for n in range(20))
    assert seen[:20] != seen[20:]
    assert seen == ids(stream([20], [1]), 40) != ids(stream([20], [1], seed="2"), 40)


def test_corpora_are_mixed_by_weight(stream):
    assert Counter(id[0] for id in ids(stream([2, 18], [3, 1]), 80)) == {"a": 60, "b": 20}


def test_training_processes_share_out_the_lines(stream):
    shards = [ids(stream([7], [1], single_pass=True, stride=2, offset=rank)) for rank in (0, 1)]
    assert sorted(shards[0] + shards[1]) == [f"a{n}" for n in range(7)]


def test_workers_share_out_the_buckets(stream):
    options = {"single_pass": True, "bucket_size": 3}
    loader = DataLoader(
        stream([10], [1], **options),
        None,
        collate_fn=tuple,
        num_workers=2,
        multiprocessing_context="forkserver",
    )
    assert sorted(ids(loader)) == [f"a{n}" for n in range(10)]


def test_a_resumed_stream_starts_at_its_bucket(stream):
    assert sorted(ids(stream([9], [1], bucket_size=3, first_bucket=2), 3)) == ["a6", "a7", "a8"]


def test_a_large_bucket_is_prepared_in_pools_that_hold_each_graph_once(stream, monkeypatch):
    monkeypatch.setattr("onmt_graph.neural.data.stream._POOL", 4)
    batches = stream([10], [1], single_pass=True)
    assert sorted(ids(batches)) == [f"a{n}" for n in range(10)]


def test_the_cache_keeps_the_first_graphs_and_still_gives_all(stream):
    source = stream([10], [1])
    cache = ExampleCache(source.examples.preparer, most_bytes=5000)
    first, second = ([cache[line] for line in source.corpora[0]] for _ in range(2))
    is_kept = [a is b for a, b in zip(first, second, strict=True)]
    assert is_kept == sorted(is_kept, reverse=True)
    assert 0 < sum(is_kept) < 10
    assert [example.record.id for example in second] == [f"a{n}" for n in range(10)]
