"""What training texts do with their graphs' values: repeat them, reword them or leave them out."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from onmt_graph.checking.mentions import (
    answers_of,
    find_mentions,
    missing_nodes,
    phrases_in,
    values_of,
    without,
)
from onmt_graph.graph import Graph
from onmt_graph.strings import label_words, single_spaced
from onmt_graph.values.names import category_of
from onmt_graph.values.value import Value

# A label's words and the text of a node that it points at. An empty part stands for any.
Fact: TypeAlias = tuple[str, str]

SUBJECT = "<subject>"  # serves as the label of a node that no edge points at


@dataclass(frozen=True)
class Usage:
    """Plain data, which a checkpoint stores. `learn_usage` makes it."""

    # False for a corpus that rewords most of its nodes, as those of AMR and of treebanks do.
    has_values: bool = True
    # Labels whose values the texts reword, each in its own way. They are read word by word.
    reworded: list[str] = field(default_factory=list)
    # The labels whose values are mostly yes or no, and then all labels.
    questions: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    # Facts that the texts mostly leave out.
    optional: list[list[str]] = field(default_factory=list)
    # The texts' own phrases for a category: label -> value -> phrases.
    wordings: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    # Words that the texts use only for graphs with one of these facts.
    ties: dict[str, list[list[str]]] = field(default_factory=dict)
    # How often a text may say a value, per edge of its node.
    most_repeats: int = 1
    longest_repeat: int = 0  # the longest run of words and punctuation that a text repeats
    most_edges: int = 0
    is_english: bool = False

    def updated(self, new: "Usage") -> "Usage":
        """Merge with the usage of new texts, for a model that is fine-tuned on them."""
        # A word stays tied only if both the old and the new texts tie it.
        ties = {
            term: facts + self.ties[term] for term, facts in new.ties.items() if term in self.ties
        }
        return replace(
            new if new.has_values else self,
            has_values=self.has_values,
            reworded=sorted({*new.reworded, *(set(self.reworded) - set(new.labels))}),
            questions=sorted({*self.questions, *new.questions}),
            labels=sorted({*self.labels, *new.labels}),
            wordings=self.wordings | new.wordings,
            ties=ties,
            longest_repeat=max(self.longest_repeat, new.longest_repeat),
            most_edges=max(self.most_edges, new.most_edges) * self.has_values,
        )

    def whole_values(self, graph: Graph) -> dict[int, Value]:
        """The nodes that a model reads as one token each."""
        if not self.has_values:
            return {}
        roles = roles_of(graph)
        return {
            node: value
            for node, value in values_of(graph).items()
            if not graph.nodes[node].feats and roles[node].isdisjoint(self.reworded)
        }

    def copied_values(self, graph: Graph) -> dict[int, Value]:
        """The whole values that a text copies, which is all but yes/no answers."""
        answers = self.answers(graph)
        return {n: value for n, value in self.whole_values(graph).items() if n not in answers}

    def answers(self, graph: Graph) -> dict[int, list[str]]:
        """The nodes that are a yes or a no, unlike the `NO` in a column of country codes."""
        return {
            node: labels
            for node, labels in answers_of(graph).items()
            if all(label in self.questions or label not in self.labels for label in labels)
        }

    def missing(self, text: str, graph: Graph) -> list[int]:
        """The nodes that the text does not mention, and does not say in the corpus's own words."""
        nodes = missing_nodes(text, graph, self.answers(graph))
        if not (nodes and self.wordings):
            return nodes
        roles, said = roles_of(graph), set(phrases(text, graph))

        def is_worded(node: int) -> bool:
            category = category_of(graph.nodes[node].text)
            known = (self.wordings.get(label, {}) for label in roles[node])
            return all(not said.isdisjoint(each.get(category, ())) for each in known)

        return [node for node in nodes if not is_worded(node)]

    def is_due(self, graph: Graph, node: int) -> bool:
        """Whether a text must say this node. It need not if the training texts mostly omit it."""
        if not self.optional:
            return True
        text = category_of(graph.nodes[node].text)
        return any(
            [label, ""] not in self.optional and [label, text] not in self.optional
            for label in roles_of(graph)[node]
        )


def roles_of(graph: Graph) -> list[set[str]]:
    """For each node, the labels that point at it."""
    roles: list[set[str]] = [set() for _ in graph.nodes]
    for _, label, target in graph.edges:
        roles[target].add(label_words(label))
    return [each or {SUBJECT} for each in roles]


def facts_of(graph: Graph) -> set[Fact]:
    """Each label, each value, and each pair of the two."""
    values = [category_of(node.text) for node in graph.nodes]
    return {
        fact
        for value, labels in zip(values, roles_of(graph), strict=True)
        for label in labels
        for fact in ((label, ""), ("", value), (label, value))
    }


def phrases(text: str, graph: Graph) -> Iterator[str]:
    """The short runs of terms that stand between the text's values and its full stops."""
    text, answers = single_spaced(text), answers_of(graph)
    values = {node: value for node, value in values_of(graph).items() if node not in answers}
    return phrases_in(without(text, find_mentions(text, values)))
