"""From graphs to finished texts. Every command, the API and validation go through this engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple, Protocol

import torch
from torch import Tensor

from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.data.batching import Batch, Budget, Collator
from onmt_graph.neural.prepare.parts import Part
from onmt_graph.neural.prepare.preparer import Example, Preparer
from onmt_graph.neural.prepare.pretrained.preparer import PretrainedPreparer
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.neural.search.constraints import Constraints
from onmt_graph.neural.search.node_rules import NodeRules
from onmt_graph.neural.search.rules import Rules
from onmt_graph.neural.search.spelling_rules import SpellingRules
from onmt_graph.neural.settings.decoding import DecodeOptions
from onmt_graph.neural.settings.records import ModelSpec
from onmt_graph.writers.result import Hypothesis

_GRAPHS_AT_ONCE = 16384  # batches are sorted by size among this many


class Candidate(NamedTuple):
    """A hypothesis about one part of a graph."""

    tokens: Sequence[str]
    score: float
    is_cut: bool  # by the length limit
    attention: Tensor | None  # [tokens, subwords]


class Search(Protocol):
    def __call__(self, batches: Sequence[Batch], attention: bool) -> list[list[Candidate]]:
        """The `n_best` candidates of each row, in the order of the rows' ranks."""


@dataclass(frozen=True)
class Engine:
    """Generates texts with one model. Not thread-safe: the decoder holds the search's state."""

    spec: ModelSpec
    preparer: Preparer
    collate: Collator
    make_search: Callable[[DecodeOptions, Constraints], Search]

    def options(self, **given: object) -> DecodeOptions:
        return DecodeOptions.of(given, self.spec.decoding)

    def generate(
        self,
        graphs: Iterable[Graph],
        options: DecodeOptions,
        attention: bool = False,
        with_targets: bool = False,
        phrases: PhraseBook | None = None,
    ) -> Iterator[tuple[Graph, list[Hypothesis]]]:
        """Yield each graph with its hypotheses, best first. An empty graph gets empty texts.

        With `with_targets`, each graph's one text is also scored, or with `tgt_file_prefix` is used
        as the start of the hypotheses.
        """
        constraints = Constraints(self.preparer, self._rules, options, self.spec.longest_text)
        search = self.make_search(options, constraints)
        prepare = self.preparer.with_phrases(phrases) if phrases else self.preparer
        budget = Budget(options.batch_size, options.batch_type)

        def write(graphs: Sequence[Graph], sizes: Sequence[int]) -> list[list[Hypothesis]]:
            """Generate for each graph, split into parts with at most its size in edges."""
            inputs = graphs if with_targets else [replace(graph, texts=()) for graph in graphs]
            parts = [
                self.preparer.parts(graph, size) if graph.nodes else []
                for graph, size in zip(inputs, sizes, strict=True)
            ]
            examples = [prepare.checked(prepare(part.graph)) for part in chain(*parts)]
            if with_targets:  # a blank target is still a row
                examples = [replace(each, targets=each.targets or [[]]) for each in examples]
            batches = list(map(self.collate, budget.group(examples, with_targets)))
            results = zip(examples, search(batches, attention) if batches else (), strict=True)
            return [
                self._joined(graph, pieces, list(islice(results, len(pieces))))
                or [Hypothesis(text="", score=None)] * options.n_best
                for graph, pieces in zip(graphs, parts, strict=True)
            ]

        most_edges, graphs = 0 if with_targets else options.graph_most_edges, iter(graphs)
        while chunk := list(islice(graphs, _GRAPHS_AT_ONCE)):
            found = write(chunk, [most_edges] * len(chunk))
            if self.spec.is_pretrained and most_edges and options.graph_missing_penalty:
                self._mend_omissions(chunk, found, most_edges, write)
            yield from zip(chunk, found, strict=True)

    def _mend_omissions(
        self,
        graphs: Sequence[Graph],
        found: list[list[Hypothesis]],
        most_edges: int,
        write: Callable[[Sequence[Graph], Sequence[int]], list[list[Hypothesis]]],
    ) -> None:
        """Retry texts that omit facts, in ever smaller parts, and keep the most complete text.

        Once a pretrained model has skipped a fact, it rambles and does not go back to it.
        """
        usage = self.preparer.usage or Usage()

        def lacking(hypotheses: list[Hypothesis], graph: Graph) -> int:
            nodes = self.preparer.missing(hypotheses[0].text, graph)
            return sum(usage.is_due(graph, node) for node in nodes)

        sizes = {n: min(most_edges, len(graph.edges)) for n, graph in enumerate(graphs)}
        while sizes := {
            n: (size + 1) // 2
            for n, size in sizes.items()
            if size > 1 and lacking(found[n], graphs[n])
        }:
            for n, other in zip(
                sizes, write([graphs[n] for n in sizes], [*sizes.values()]), strict=True
            ):
                found[n] = min(found[n], other, key=partial(lacking, graph=graphs[n]))

    @cached_property
    def _rules(self) -> Rules | SpellingRules | NodeRules | None:
        if self.preparer.preparation.grammar:
            return NodeRules(self.preparer)
        if isinstance(self.preparer, PretrainedPreparer):
            return SpellingRules(self.preparer)
        return Rules(self.preparer, self.preparer.usage) if self.preparer.usage else None

    def _joined(
        self, graph: Graph, parts: Sequence[Part], results: list[tuple[Example, list[Candidate]]]
    ) -> list[Hypothesis]:
        """The n-th hypothesis about a graph is made of the n-th about each of its parts."""
        examples, found = [example for example, _ in results], []
        for candidates in zip(*(each for _, each in results), strict=True):
            pairs = list(zip(examples, candidates, strict=True))
            texts = (self.preparer.finish(example, each.tokens) for example, each in pairs)
            tokens = (example.values.get(t, t) for example, each in pairs for t in each.tokens)
            weights = [
                _by_node(each.attention, example, part, len(graph.nodes))
                for part, (example, each) in zip(parts, pairs, strict=True)
                if each.attention is not None
            ]
            hypothesis = Hypothesis(
                text=" ".join(filter(None, texts)),
                score=fmean(each.score for each in candidates),
                tokens=tuple(tokens),
                is_cut=any(each.is_cut for each in candidates),
                attention=torch.cat(weights).numpy() if weights else None,
            )
            found.append(hypothesis)
        return found


def _by_node(attention: Tensor, example: Example, part: Part, nodes: int) -> Tensor:
    """[tokens, subwords] -> [tokens, nodes]. Attention on edge labels is dropped."""
    owners = torch.tensor([*part.nodes, nodes])[example.owners]
    return torch.zeros(len(attention), nodes + 1).index_add_(1, owners, attention)[:, :-1]
