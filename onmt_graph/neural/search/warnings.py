"""Warns of generated texts that are cut short or omit values."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import filterfalse

from onmt_graph.checking.mentions import answers_of
from onmt_graph.checking.reading import states_facts
from onmt_graph.errors import counted, listed
from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.preparer import Preparer
from onmt_graph.neural.prepare.usage.record import roles_of
from onmt_graph.neural.search.engine import Engine
from onmt_graph.neural.settings.decoding import DecodeOptions
from onmt_graph.strings import label_words
from onmt_graph.writers.result import Hypothesis

logger = logging.getLogger(__name__)

_MOST_LINES = 50
_LONGEST_VALUE = 80  # characters


def with_warnings(
    path: str,
    results: Iterable[tuple[Graph, list[Hypothesis]]],
    preparer: Preparer,
    options: DecodeOptions,
    with_targets: bool = False,
) -> Iterator[tuple[Graph, list[Hypothesis]]]:
    """Yield a corpus's results unchanged, and warn of empty, cut or incomplete texts."""
    lines: dict[str, list[str]] = {}
    for graph, found in results:
        events = {
            "wrote an empty line for %s with no nodes": not graph.nodes,
            "cut the text of %s at the length limit (see max_length)": found[0].is_cut,
            "wrote %s whole in spite of graph_most_edges, since tgt is given": with_targets
            and 0 < options.graph_most_edges < len(graph.edges),
        }
        for event in filter(events.get, events):
            lines.setdefault(event, []).append(graph.place.rpartition(":")[2])
        if options.graph_missing_penalty and (nodes := preparer.missing(found[0].text, graph)):
            logger.warning("%s: the text lacks %s", graph.place, name_nodes(graph, nodes))
        yield graph, found
    for event, numbers in lines.items():
        graphs = counted(len(numbers), "graph")
        logger.warning("%s: %s: line %s", path, event % graphs, listed(numbers))


class Shortfalls:
    """Collects warnings about a model's unrepaired ("raw") texts, in bounded memory."""

    def __init__(self, engine: Engine, is_checked: bool) -> None:
        self._spec, self._preparer, self._is_checked = engine.spec, engine.preparer, is_checked
        self._cut, self._lacking = _Tally(), _Tally()
        self._as_in_training: dict[str, _Tally] = defaultdict(_Tally)  # omissions, by label

    def foresee(self, graphs: Iterable[Graph]) -> None:
        """Warn before generating: of a model with no training on graphs, or of unseen labels."""
        spec = self._spec
        if self._is_checked:
            graphs = filterfalse(states_facts, graphs)
        if not (spec.is_trained or self._is_checked):
            logger.warning("the model has had no training on graphs, so its texts need checking")
        elif spec.seen_labels is not None and not spec.is_pretrained:
            _warn_of_new_labels(graphs, set(spec.seen_labels))

    def note(self, graph: Graph, best: Hypothesis) -> None:
        if best.is_cut:
            self._cut.add(graph.place)
        if best.missing:
            self._note_omissions(graph, self._preparer.missing(best.text, graph))

    def _note_omissions(self, graph: Graph, nodes: Sequence[int]) -> None:
        """Record omitted nodes. For a tree, they count only if the model uses graph_inflection."""
        usage, inflects = self._preparer.usage, bool(self._preparer.preparation.grammar)
        if not (usage.has_values if usage else inflects or graph.written_as_triples):
            return
        if due := [node for node in nodes if not usage or usage.is_due(graph, node)]:
            self._lacking.add(f"{graph.place}: the text lacks {name_nodes(graph, due)}")
        for node in nodes:
            if node not in due:
                self._as_in_training[min(roles_of(graph)[node])].add(graph.place)

    def lines(self) -> Iterator[str]:
        yield from (f"{place}: the text is cut at the length limit" for place in self._cut.first)
        if more := self._cut.count - len(self._cut.first):
            yield f"the length limit cuts {counted(more, 'text')} more"
        yield from self._lacking.first
        if more := self._lacking.count - len(self._lacking.first):
            yield f"values are lacking in {counted(more, 'text')} more; --missing lists all"
        for label, places in self._as_in_training.items():
            yield (
                f"{places.first[0]}: the text omits or rewords the value of {label!r}, as the "
                f"training texts do; {counted(places.count, 'such text')} in all"
            )


@dataclass
class _Tally:
    first: list[str] = field(default_factory=list)
    count: int = 0

    def add(self, item: str) -> None:
        self.count += 1
        if self.count <= _MOST_LINES:
            self.first.append(item)


def _warn_of_new_labels(graphs: Iterable[Graph], known: Collection[str]) -> None:
    places: dict[str, _Tally] = defaultdict(_Tally)
    for graph in graphs:
        for label in dict.fromkeys(edge.label for edge in graph.edges):
            if label_words(label) not in known:
                places[label].add(graph.place)
    for label, found in places.items():
        first, *others = found.first
        also = f"; also at {listed(others, most=3, total=found.count - 1)}" if others else ""
        message = "%s: the model never saw the predicate %r, and may omit or misstate it%s"
        logger.warning(message, first, label, also)


def name_nodes(graph: Graph, nodes: Sequence[int]) -> str:
    """List the nodes' texts for a message. A yes or a no is shown with its label."""
    questions = answers_of(graph)

    def name(node: int) -> str:
        text = " ".join(graph.nodes[node].text.split())
        if node in questions:
            return f"{' or '.join(questions[node])}: {text}"
        return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."

    return "; ".join(map(name, nodes))
