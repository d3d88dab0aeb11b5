"""Tells the user where texts fall short of their graphs."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence

from onmt_graph.errors import counted, listed
from onmt_graph.facts.mentions import answers_of
from onmt_graph.facts.usage import roles_of
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.graph import Graph
from onmt_graph.prepare.preparer import Preparer
from onmt_graph.settings.decoding import DecodeOptions
from onmt_graph.strings import label_words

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
    """Passes on the results for the lines of a corpus, and warns of those that fall short."""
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


def warn_of_new_labels(graphs: Sequence[Graph], known: Collection[str]) -> None:
    places: dict[str, list[str]] = {}
    for graph in graphs:
        for label in dict.fromkeys(edge.label for edge in graph.edges):
            if label_words(label) not in known:
                places.setdefault(label, []).append(graph.place)
    for label, (first, *others) in places.items():
        logger.warning(
            "%s: the model never saw the predicate %r, and may omit or misstate it%s",
            *(first, label, f"; also at {listed(others, most=3)}" if others else ""),
        )


def warn_of_omissions(
    graphs: Sequence[Graph], missing: Sequence[Sequence[int]], preparer: Preparer
) -> None:
    """`missing` has each graph's unsaid nodes. Only a model that inflects owes all of a tree's."""
    usage, inflects = preparer.usage, bool(preparer.preparation.grammar)
    lines: list[str] = []
    usual: dict[str, list[str]] = {}
    for graph, nodes in zip(graphs, missing, strict=True):
        if not nodes or not (usage.has_values if usage else inflects or graph.written_as_triples):
            continue
        due = [node for node in nodes if not usage or usage.is_due(graph, node)]
        if due:
            lines.append(f"{graph.place}: the text lacks {name_nodes(graph, due)}")
        for node in nodes:
            if node not in due:
                usual.setdefault(min(roles_of(graph)[node]), []).append(graph.place)

    for line in lines[:_MOST_LINES]:
        logger.warning("%s", line)
    if more := len(lines[_MOST_LINES:]):
        logger.warning("values are lacking in %s more; --missing lists all", counted(more, "text"))
    for label, places in usual.items():
        logger.warning(
            "%s: the text omits or rewords the value of %r, as the training texts do; %s in all",
            *(places[0], label, counted(len(places), "such text")),
        )


def warn_of_repairs(graphs: Sequence[Graph], found: Sequence[Hypothesis]) -> None:
    verdicts = [each.verdict for each in found if each.verdict]
    if plain := sum(each.plain for each in found):
        facts = counted(sum(len(verdict.facts) for verdict in verdicts), "fact")
        logger.warning(
            "a plain sentence says %d of %s; phrases of your own reword these", plain, facts
        )
    if verdicts and all(verdict.checker == "values" for verdict in verdicts):
        logger.warning("values alone decided, so a wrong relation, role or negation passes")
    if failed := [g.place for g, verdict in zip(graphs, verdicts, strict=True) if not verdict.ok]:
        logger.warning("even so, these texts do not pass: %s", listed(failed))


def name_nodes(graph: Graph, nodes: Sequence[int]) -> str:
    """A yes or a no comes with its label."""
    questions = answers_of(graph)

    def name(node: int) -> str:
        text = " ".join(graph.nodes[node].text.split())
        if node in questions:
            return f"{' or '.join(questions[node])}: {text}"
        return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."

    return "; ".join(map(name, nodes))
