"""List the errors and likely mistakes in a corpus."""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from onmt_graph.cli.inputs import add_input_arguments, first_graph, read_options
from onmt_graph.errors import InputError, at, counted, listed
from onmt_graph.graph import Graph, reveals_order
from onmt_graph.io.files import print_or_write
from onmt_graph.jobs.setup import stored_with
from onmt_graph.readers import read_graphs
from onmt_graph.strings import label_words

if TYPE_CHECKING:
    from onmt_graph.neural.prepare.preparer import Preparer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--model",
        metavar="CHECKPOINT",
        help="also list the labels, characters and features that this model has never seen",
    )


def run(args: argparse.Namespace) -> None:
    from onmt_graph.neural.prepare.preparer import Preparer  # the tokeniser is slow to import

    novelty = _Novelty.of(args.model) if args.model else None
    preparer = novelty.preparer if novelty else Preparer.of_words()
    errors: list[InputError] = []
    doubts = _Doubts()
    options, first = replace(read_options(args, stored_with(args.model)[0]), problems=errors), None
    for graph in read_graphs(args.input, args.format, options):
        first = first or graph
        doubts.look_at(graph)
        with at("", errors):
            preparer.checked(preparer(graph))
        if novelty:
            novelty.look_at(graph)
    warnings = [*doubts.lines(args.input), *(novelty.lines() if novelty else ())]
    findings = sorted([*map(str, errors), *warnings], key=_by_line)
    print_or_write(None, findings if errors else [*first_graph(first, options), *findings])

    counts = [(doubts.graphs, "readable graph"), (len(errors), "error"), (len(warnings), "warning")]
    summary = f"{args.input}: {', '.join(counted(*each) for each in counts)}"
    if errors:
        raise InputError(summary)
    print_or_write(None, [summary])


def _by_line(message: str) -> tuple[str, int]:
    found = re.match(r"(.*?)(?::([0-9]+))?: ", message)
    return (found[1], int(found[2] or 0)) if found else ("", 0)


@dataclass
class _Doubts:
    """Collects warnings about things that are legal but probably unintended."""

    graphs: int = 0
    found: list[tuple[str, str]] = field(default_factory=list)
    without_texts: list[str] = field(default_factory=list)
    ids: dict[str, str] = field(default_factory=dict)

    def look_at(self, graph: Graph) -> None:
        self.graphs += 1
        self.found += [(graph.place, doubt) for doubt in self._doubts(graph)]
        if not graph.references:
            self.without_texts.append(graph.place if graph.nodes else "")

    def _doubts(self, graph: Graph) -> Iterator[str]:
        if not graph.nodes:
            yield "the graph has no nodes"
        if graph.id in self.ids:
            yield f"the id {graph.id} is also that of {self.ids[graph.id]}"
        elif graph.id:
            self.ids[graph.id] = graph.place
        if not all(node.text.strip() for node in graph.nodes):
            yield "a node's text is blank"
        if not all(edge.label.strip() for edge in graph.edges):
            yield "an edge's label is blank"
        for (source, label, target), count in Counter(graph.edges).items():
            if count > 1:
                triple = f"{graph.nodes[source].text} | {label} | {graph.nodes[target].text}"
                yield f"{triple!r} occurs {count} times"

    def lines(self, path: object) -> Iterator[str]:
        lacking = [(place, "the graph has no texts") for place in self.without_texts if place]
        if lacking and len(self.without_texts) == self.graphs:
            lacking = [(str(path), "no graph has a text, so this serves only for generating")]
        return (f"{place}: warning: {doubt}" for place, doubt in self.found + lacking)


@dataclass
class _Novelty:
    preparer: "Preparer"
    labels: set[str] | None  # None if the checkpoint does not list them
    characters: set[str] | None  # None if the model can copy words with any characters
    places: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, model: str) -> "_Novelty":
        from onmt_graph.neural.models.checkpoint import open_preparer

        preparer, labels = open_preparer(model)
        reserved = set(preparer.preparation.reserved_tokens)
        tokens = (token for token in preparer.source.tokens if token not in reserved)
        characters = {c for token in tokens if not re.fullmatch("<.+>", token) for c in token}
        copies_words = preparer.preparation.copying and not preparer.preparation.merges
        copies_words |= bool(preparer.preparation.layout)  # so does a pretrained model
        known = None if labels is None else set(labels)
        return cls(preparer, known, None if copies_words else characters)

    def look_at(self, graph: Graph) -> None:
        for new in dict.fromkeys(self._new(graph)):
            self.places.setdefault(new, []).append(graph.place)

    def _new(self, graph: Graph) -> Iterator[str]:
        from onmt_graph.neural.prepare.tokenizers.words import split_text

        labels = {edge.label: label_words(edge.label) for edge in graph.edges}
        for label, words in labels.items():
            if self.labels is not None and words not in self.labels:
                yield f"the label {label!r}"
        spelled: Iterable[str] = [node.text for node in graph.nodes]
        if self.preparer.preparation.form != "labelled":
            spelled = [*spelled, *labels.values()]
        # Skip words that are always encoded as bytes, whether or not training had their characters.
        pieces = (word.text for text in spelled for word in split_text(text) if not word.is_unsafe)
        for character in "".join(pieces):
            if self.characters is not None and character not in self.characters:
                yield f"the character {character!r} (U+{ord(character):04X})"
        known = self.preparer.preparation.features
        for name, value in (pair for node in graph.nodes for pair in node.feats.items()):
            if value not in known.get(name, ()) and not reveals_order(name):
                yield f"the feature {name}={value}" if name in known else f"the feature {name}"

    def lines(self) -> Iterator[str]:
        for new, (first, *others) in self.places.items():
            more = f"; also at {listed(others, most=3)}" if others else ""
            yield f"{first}: warning: {new} is new to the model{more}"
