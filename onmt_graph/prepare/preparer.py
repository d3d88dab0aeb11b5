"""Graph -> Example, the same way in training and in generation."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from onmt_graph.graph import Graph
from onmt_graph.prepare.linearise import linearise
from onmt_graph.prepare.token_graph import LEVI_LABELS, TokenGraph, levi_graph, token_graph
from onmt_graph.prepare.vocabulary import EMPTY, Vocabulary
from onmt_graph.prepare.words import label_words

UNKNOWN_LABEL = 0

Form = Literal["levi", "labelled", "linear"]


@dataclass(frozen=True)
class Preparation:
    """Every choice but the vocabulary that decides what a model sees. Checkpoints store it."""

    form: Form
    merges: list[str]
    labels: list[str]  # used by the form "labelled" alone

    @property
    def num_labels(self) -> int:
        """How many values `edge_label` can take."""
        return len(LEVI_LABELS) if self.form == "levi" else 1 + len(self.labels)


@dataclass(frozen=True, eq=False)
class Example:
    record: Graph
    line: int
    source: TokenGraph
    targets: list[list[int]]  # one for each reference


class Preparer:
    def __init__(
        self,
        preparation: Preparation,
        source_tokens: Sequence[str],
        target_tokens: Sequence[str],
        label_dropout: float = 0.0,
    ) -> None:
        self.preparation = preparation
        self.source = Vocabulary(source_tokens, preparation.merges)
        self.target = Vocabulary(target_tokens, preparation.merges)
        self.label_dropout = label_dropout
        self._label_ids = {label: index for index, label in enumerate(preparation.labels, start=1)}

    def __reduce__(self) -> tuple[type["Preparer"], tuple[object, ...]]:
        """Data-loader workers get the arguments, since the vocabularies' caches do not pickle."""
        return Preparer, (
            self.preparation,
            self.source.tokens,
            self.target.tokens,
            self.label_dropout,
        )

    def __call__(self, record: Graph, line: int = 0, random: Random | None = None) -> Example:
        """A pure function of its arguments. Only training passes `random`."""
        targets = [self.target.encode(text) for text in record.references]
        return Example(record, line, self._source(record, random), targets)

    def unseen_labels(self, record: Graph) -> list[str]:
        """The labels that this record's edges lose, by becoming the unknown relation."""
        if self.preparation.form != "labelled":
            return []
        return [e.label for e in record.edges if self._label_id(e.label, None) == UNKNOWN_LABEL]

    def _source(self, record: Graph, random: Random | None) -> TokenGraph:
        entities = [self._entity(node.text) for node in record.nodes]
        if self.preparation.form == "labelled":
            links = [(s, self._label_id(label, random), t) for s, label, t in record.edges]
            return token_graph(entities, links)
        edges = [(s, self._entity(label_words(label)), t) for s, label, t in record.edges]
        if self.preparation.form == "levi":
            return levi_graph(entities, edges)
        return token_graph([linearise(entities, edges, self.source.ids)])

    def _entity(self, text: str) -> list[int]:
        # Without a subword, an entity would have no node to hold its edges.
        return self.source.encode(text) or [self.source.ids[EMPTY]]

    def _label_id(self, label: str, random: Random | None) -> int:
        # Hiding a few labels in training is what teaches the unknown relation.
        if random is not None and random.random() < self.label_dropout:
            return UNKNOWN_LABEL
        return self._label_ids.get(label_words(label), UNKNOWN_LABEL)
