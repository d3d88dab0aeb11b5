"""Graph -> Example for a model with `graph_inflection`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np
from anyascii import anyascii

from onmt_graph.errors import at
from onmt_graph.graph import Graph, Node
from onmt_graph.neural.prepare.inflection.grammar import (
    Grammar,
    is_token,
    learn_grammar,
    updated_grammar,
)
from onmt_graph.neural.prepare.inventory import Inventory, take_inventory
from onmt_graph.neural.prepare.parts import Part
from onmt_graph.neural.prepare.preparer import Example, Preparer
from onmt_graph.neural.prepare.size import within_limit
from onmt_graph.neural.prepare.tokenizers import PADDING
from onmt_graph.neural.prepare.tokenizers.vocabulary import UNKNOWN
from onmt_graph.neural.prepare.whole_values import is_slot, slot
from onmt_graph.tokens import tokens_of

_HIDDEN_SHARE = 0.15  # share of lemmas hidden in training, so that the model learns to use features


class InflectingPreparer(Preparer):
    """Each node is one token of its own, even if another has the same lemma."""

    @cached_property
    def grammar(self) -> Grammar:
        assert self.preparation.grammar is not None
        return Grammar(self.preparation.grammar)

    def parts(self, record: Graph, most_edges: int) -> list[Part]:
        """Never split a tree, because it is one sentence."""
        return super().parts(record, most_edges=0)

    def missing(self, text: str, record: Graph) -> list[int]:
        """Return the nodes that the text does not have in any form."""
        text = text.lower()
        return [
            number
            for number, node in enumerate(record.nodes)
            if not is_silent(node) and node.text.lower() not in text
            if not any(form in text for form in self.grammar.forms(node))
        ]

    def finish(self, example: Example, tokens: Sequence[str]) -> str:
        return self.grammar.decode(tokens, example.record)

    def vary(self, example: Example, random: Random) -> Example:
        example = super().vary(example, random)
        is_hidden = [random.random() < _HIDDEN_SHARE for _ in example.source.tokens]
        tokens = np.where(is_hidden, self.source.ids[UNKNOWN], example.source.tokens)
        return replace(example, source=replace(example.source, tokens=tokens))

    def _example(self, record: Graph, is_training: bool) -> Example:
        lemmas = within_limit([_lemma_token(node)] for node in record.nodes)
        source, _, owners = self._source(with_clues(record), lemmas)
        own = {slot(node): len(self.target.tokens) + node for node in range(len(record.nodes))}
        # A silent node is copied as the padding token, so it is never written.
        is_said = [not is_silent(node) for node in record.nodes]
        texts = [self.grammar.encode(tokens_of(record), record)] if record.references else []
        return Example(
            record,
            source,
            targets=[[own.get(t) or self.target.lookup([t])[0] for t in text] for text in texts],
            copies=np.where(is_said, list(own.values()), self.target.ids[PADDING]),
            own_tokens=list(own),
            owners=owners,
            is_first=source.position == 0,
            links=np.array(self._links(record), dtype=np.int64).reshape(-1, 2),
            values={slot(number): node.text for number, node in enumerate(record.nodes)},
        )


def is_silent(node: Node) -> bool:
    """Whether this is the placeholder pronoun that a deep tree has for an omitted subject."""
    return node.text == "_" and node.feats.get("upos") == "PRON"


def with_clues(graph: Graph) -> Graph:
    """Add features for each lemma's spelling and place in the tree, to help with unknown lemmas."""
    labels, below = defaultdict[int, list[str]](list), defaultdict[int, list[int]](list)
    for source, label, target in graph.edges:
        labels[target].append(label)
        below[source].append(target)

    def size(node: int) -> int:
        """Count the nodes of this node's subtree."""
        waiting, reached = [node], {node}
        while waiting:
            waiting += (new := set(below[waiting.pop()]) - reached)
            reached |= new
        return len(reached)

    def described(number: int, node: Node) -> Node:
        clues = {
            "<initial>": anyascii(node.text[:1]).lower()[:1],
            "<ending>": node.text[-2:].lower(),
            "<case>": "upper" if node.text.isupper() else "title" * node.text[:1].isupper(),
            "<label>": min(labels[number], default=""),
            "<size>": str(size(number).bit_length()),
        }
        return Node(node.text, {**node.feats, **{name: x for name, x in clues.items() if x}})

    return replace(graph, nodes=tuple(map(described, range(len(graph.nodes)), graph.nodes)))


def take_inflected_inventory(
    graphs: Iterable[Graph], known: dict[str, Any] | None = None
) -> tuple[Inventory, dict[str, Any]]:
    """Return the inventory and the grammar's data, merged with the `known` grammar if given."""
    sentences, bare = [], []
    for graph in graphs:
        with at(graph.place):
            sentences.append(tokens_of(graph))
        bare.append(replace(graph, texts=(), meta={}))
    learned = learn_grammar(sentences)
    grammar = Grammar(stored := updated_grammar(known, learned) if known else learned)
    written = (token for each in map(grammar.encode, sentences, bare) for token in each)
    lemmas = (_lemma_token(node) for graph in bare for node in graph.nodes)
    inventory = replace(
        take_inventory(map(with_clues, bare), num_merges=0),
        source_tokens=Counter(token for token in lemmas if token != UNKNOWN),
        target_tokens=Counter(t for t in written if t != UNKNOWN and not is_slot(t)),
    )
    return inventory, stored


def _lemma_token(node: Node) -> str:
    token = "_".join(node.text.lower().split())
    return token if is_token(token) else UNKNOWN
