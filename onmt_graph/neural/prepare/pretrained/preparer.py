"""Graph -> Example for a pretrained model."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, Triple, triples_of
from onmt_graph.io import limits
from onmt_graph.languages.english import grammar
from onmt_graph.languages.phrases import SLOT, PhraseBook
from onmt_graph.neural.prepare.preparer import MOST_POSITIONS, NO_NODE, Example, Preparer
from onmt_graph.neural.prepare.pretrained import layouts
from onmt_graph.neural.prepare.pretrained.frames import framed
from onmt_graph.neural.prepare.pretrained.layouts import Layout
from onmt_graph.neural.prepare.pretrained.spellings import Run, Speller, restored
from onmt_graph.neural.prepare.token_graph import token_graph
from onmt_graph.neural.prepare.tokenizers import END
from onmt_graph.neural.prepare.tokenizers.pieces import Pieces
from onmt_graph.neural.prepare.tokenizers.words import SPACER
from onmt_graph.strings import label_words

_ARTICLE = re.compile(r"(?<= )an? ")


class PretrainedPreparer(Preparer):
    target: Pieces
    phrases: PhraseBook | None = None  # for a model that has had no training on graphs

    @property
    def only_labels(self) -> Sequence[str]:
        return ()

    def with_phrases(self, phrases: PhraseBook) -> Preparer:
        other = object.__new__(type(self))  # `copy` would rebuild the tokeniser
        vars(other).update(vars(self), phrases=phrases)
        return other

    def finish(self, example: Example, tokens: Sequence[str]) -> str:
        """Spell the text, and fit the words around each value to it.

        The model chooses `a` or `an` before the value, and may add a unit that the value has.
        """
        text = self.target.join(*restored(tokens, example.spellings))
        values = [each.text for each in example.spellings if each.node != NO_NODE]
        for value in values:
            _, space, last = value.rpartition(" ")
            if space and last.islower() and f"{value} {last}" in text:
                text = re.sub(rf"({re.escape(value)}) {re.escape(last)}\b", r"\1", text)

        def fitting(article: re.Match[str]) -> str:
            rest = text[article.end() :]
            is_before_value = rest.startswith(tuple(values)) and rest[0].islower()
            return f"{grammar.article(rest)} " if is_before_value else article[0]

        return _ARTICLE.sub(fitting, text) if self.usage and self.usage.is_english else text

    def _example(self, record: Graph, is_training: bool) -> Example:
        graph, origins = layouts.in_order(record)
        values = self.usage.copied_values(graph) if self.usage else {}
        speller = Speller(self.target, values)
        nodes = [
            speller.value(number) if number in values else speller.words(node.text)
            for number, node in enumerate(graph.nodes)
        ]
        # Without a token, a node could hold no edges.
        nodes = [Run(run.tokens or [SPACER], number) for number, run in enumerate(nodes)]
        layout = self._layout(graph, nodes, speller)
        layout = layout._replace(runs=[*layout.runs, Run([END])])
        _check_size(layout)

        source = token_graph([self.source.lookup(run.tokens) for run in layout.runs], layout.links)
        owners = [len(origins) if x.node == NO_NODE else origins[x.node] for x in layout.runs]
        texts = (speller.text(text) for text in record.references)
        targets = [self.target.lookup(t for run in runs for t in run.tokens) for runs in texts]
        example = Example(record, source, targets, owners=np.array(owners)[source.entity])
        if self.preparation.layout.startswith("levi"):
            example = replace(example, distances=layout.distances())
        if is_training:
            return example

        wording = [node.text for number, node in enumerate(graph.nodes) if number not in values]
        wording += [text for _, label, _ in graph.edges for text in _spelt(label)]
        if self.preparation.layout == "phrases":
            wording += [SLOT.sub(" ", self._worded(each)[0]) for each in triples_of(graph)]
        spellings = [
            each if each.node == NO_NODE else each._replace(node=origins[each.node])
            for each in speller.spellings(self.preparation.styles, wording)
        ]
        return replace(example, spellings=spellings)

    def _worded(self, triple: Triple) -> tuple[str, str]:
        """Return a fact's template and its sentence, for the layout `phrases`."""
        book = self.phrases
        return (book.phrase(triple), book.sentence(triple)) if book else framed(triple)

    def _layout(self, graph: Graph, nodes: Sequence[Run], speller: Speller) -> Layout:
        if self.preparation.layout == "phrases":
            before, _, after = self.preparation.prompt.partition("{facts}")
            facts = " ".join(self._worded(each)[1] for each in triples_of(graph))
            alone = layouts.unlinked(nodes, graph.edges, speller.words(".", joins_left=True))
            runs = [speller.words(before), *speller.text(facts), *alone, speller.words(after)]
            return Layout([run for run in runs if run.tokens], [])
        if self.preparation.layout == "nested":
            return layouts.nested(graph, nodes, speller.words)
        labels = [speller.words(f"| {label_words(edge.label)} |") for edge in graph.edges]
        if self.preparation.layout == "line":
            return layouts.line(nodes, graph.edges, labels, speller.words(";", joins_left=True))
        return layouts.levi(nodes, graph.edges, labels)


def _spelt(label: str) -> list[str]:
    """Return a label's words, plus its short words in capitals, in case they are like `ISBN`."""
    words = label_words(label)
    return [words, *(word.upper() for word in words.split() if len(word) <= 5)]


def _check_size(layout: Layout) -> None:
    """Limit the number of tokens, because attention stores a bias for every pair of them."""
    tokens = sum(len(run.tokens) for run in layout.runs)
    limits.NODES.check(tokens, "the graph")
    if tokens > MOST_POSITIONS:
        raise InputError(
            f"makes {tokens} tokens, and a pretrained model reads at most {MOST_POSITIONS}"
        )
