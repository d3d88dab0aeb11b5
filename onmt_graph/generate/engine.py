"""From graphs to finished texts. Every command, the API and validation go through this engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from onmt_graph.data.batching import Batch, Budget, Collator
from onmt_graph.facts.checking.verdicts import Verdict
from onmt_graph.facts.phrases.book import PhraseBook
from onmt_graph.generate.constraints import Constraints
from onmt_graph.generate.rules import Rules
from onmt_graph.generate.spelling_rules import SpellingRules
from onmt_graph.graph import Graph
from onmt_graph.prepare.parts import Part
from onmt_graph.prepare.preparer import Example, Preparer
from onmt_graph.prepare.pretrained.preparer import PretrainedPreparer
from onmt_graph.settings.decoding import DecodeOptions
from onmt_graph.settings.records import ModelSpec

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


@dataclass(frozen=True, kw_only=True)
class Hypothesis:
    text: str
    score: float | None  # the log probability, with any length penalty; None for an empty graph
    tokens: tuple[str, ...] = ()  # the model's own, from which the text is joined
    is_cut: bool = False  # by the length limit
    missing: tuple[str, ...] = ()  # the entities that the text lacks, which the API fills in
    # [tokens, the graph's nodes]. What a row lacks to a sum of 1 went to the labels of edges.
    attention: NDArray[np.float32] | None = field(default=None, compare=False, repr=False)
    verdict: Verdict | None = None  # of a checked text
    plain: int = 0  # the facts of a checked text that a plain sentence had to say


@dataclass(frozen=True)
class Engine:
    """One search at a time, since the model's decoder holds a search's state."""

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
        """Each graph with its hypotheses, the best first. Those of an empty graph are empty.

        With targets, each graph's one text is scored too, or else starts the hypotheses.
        """
        constraints = Constraints(self.preparer, self._rules, options, self.spec.longest_text)
        search = self.make_search(options, constraints)
        prepare = self.preparer.with_phrases(phrases) if phrases else self.preparer
        budget = Budget(options.batch_size, options.batch_type)
        most_edges, graphs = 0 if with_targets else options.graph_most_edges, iter(graphs)
        while chunk := list(islice(graphs, _GRAPHS_AT_ONCE)):
            inputs = chunk if with_targets else (replace(graph, texts=()) for graph in chunk)
            parts = [
                self.preparer.parts(graph, most_edges) if graph.nodes else [] for graph in inputs
            ]
            examples = [prepare.checked(prepare(part.graph)) for part in chain(*parts)]
            if with_targets:  # a blank target is still a row
                examples = [replace(each, targets=each.targets or [[]]) for each in examples]
            batches = list(map(self.collate, budget.group(examples, with_targets)))
            results = zip(examples, search(batches, attention) if batches else (), strict=True)
            for graph, pieces in zip(chunk, parts, strict=True):
                found = self._joined(graph, pieces, list(islice(results, len(pieces))))
                yield graph, found or [Hypothesis(text="", score=None)] * options.n_best

    @cached_property
    def _rules(self) -> Rules | SpellingRules | None:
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
    """[tokens, subwords] -> [tokens, nodes]. A further column takes what went to labels."""
    owners = torch.tensor([*part.nodes, nodes])[example.owners]
    return torch.zeros(len(attention), nodes + 1).index_add_(1, owners, attention)[:, :-1]
