"""Applies --keep, --drop, --subject and --split to graphs."""

import logging
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from onmt_graph.errors import InputError, counted, listed, suggestion
from onmt_graph.graph import Edge, Graph, Node, triples_of
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.qualifiers import Triple, with_periods_moved
from onmt_graph.strings import label_words

logger = logging.getLogger(__name__)

_SEPARATOR = ";"


def names_in(lists: Iterable[str]) -> set[str]:
    """The names in comma-separated lists, plus each whole list, since a name may have a comma."""
    return {label_words(name) for each in lists for name in (each, *each.split(","))} - {""}


class Selection:
    """Filters graphs one at a time. Afterwards, `finish` reports what was left out."""

    def __init__(self, options: ReadOptions) -> None:
        self._options = options
        self._kept, self._dropped = (
            names_in(options.chosen("keep")),
            names_in(options.chosen("drop")),
        )
        pairs = (each.partition("=") for each in options.chosen("split"))
        self._separators = {label_words(name): mark or _SEPARATOR for name, _, mark in pairs}
        self._subjects = {name.casefold() for name in options.subjects}
        self._left_out, self._other_graphs = Counter[str](), 0
        self._lists: set[str] = set()
        self._found: set[str] = set()

    def __call__(self, graph: Graph) -> Graph | None:
        """Return the filtered graph, or None if it is not about a chosen subject."""
        if not (self._kept or self._dropped or self._separators or self._subjects):
            return graph
        if (row := graph.row) and not self._is_wanted(label_words(row.header[row.subject])):
            graph = replace(graph, row=row._replace(is_wanted=False))
        self._options.notes.names.update(edge.label for edge in graph.edges)
        edges = self._about_subjects(graph) if self._subjects else graph.edges
        if edges is None:
            self._other_graphs += 1
            return None
        if graph.record is None:
            wanted = {edge for edge in edges if self._is_wanted(label_words(edge.label))}
        else:
            wanted = self._wanted_with_items(edges)
        self._left_out.update(edge.label for edge in graph.edges if edge not in wanted)
        chosen = self._split(_with_edges(graph, [edge for edge in graph.edges if edge in wanted]))
        facts = set(triples_of(chosen))

        def facts_for(fact: Triple) -> Iterator[Triple]:
            split = ((*fact[:2], item) for item in self._items(*fact[1:]) or fact[2:])
            return (each for each in split if each in facts)

        return with_periods_moved(chosen, facts_for)

    def finish(self, source: str) -> None:
        options = self._options
        known = {label_words(name): name for name in sorted(options.notes.names)}
        lists = [each.partition("=")[0] for each in options.split]
        for flag, given in (("keep", options.keep), ("drop", options.drop), ("split", lists)):
            for name in _unknown(given, known):
                hint = suggestion(name, known.values()) or f"; it has {listed([*known.values()])}"
                raise InputError(f"{source}: has no column or predicate {name} to --{flag}{hint}")
        for name in options.subjects:
            if name.casefold() not in self._found:
                raise InputError(f"{source}: has no subject and no id {name}")
        for name in lists:
            if label_words(name) not in self._lists:
                message = "%s: no value of %s has a %s; --split '%s=,' splits at another mark"
                logger.warning(message, source, name, self._separators[label_words(name)], name)
        if self._other_graphs:
            others = counted(self._other_graphs, "graph")
            logger.warning("%s: left out %s about other subjects", source, others)
        if self._left_out:
            how = (
                "as chosen"
                if options.keep or options.drop or options.subjects
                else "as in training"
            )
            facts, labels = counted(self._left_out.total(), "fact"), listed([*self._left_out], 8)
            logger.warning("%s: left out %s, %s: %s", source, facts, how, labels)

    def _is_wanted(self, label: str) -> bool:
        return label not in self._dropped and (label in self._kept or not self._kept)

    def _wanted_with_items(self, edges: Sequence[Edge]) -> set[Edge]:
        """The edges to keep in a record with nested lists of objects.

        Keeping or dropping a list applies to all the fields of its items. Keeping a field also
        keeps the edges that lead to its item.
        """
        row = {edge.source for edge in edges[:1]}
        edges = _onward(row, [x for x in edges if label_words(x.label) not in self._dropped])
        named = [edge for edge in edges if self._is_wanted(label_words(edge.label))]
        fields = _onward({x.target for x in named}, [x for x in edges if x.source not in row])
        back = [Edge(target, label, source) for source, label, target in edges if target not in row]
        ways = (Edge(t, label, s) for s, label, t in _onward({x.source for x in named}, back))
        return {*named, *fields, *ways}

    def _about_subjects(self, graph: Graph) -> Sequence[Edge] | None:
        """The edges that --subject selects, or None if the graph does not match.

        A match on the graph's id, or on the last part of an IRI id, selects the whole graph. A
        match on a node's name selects everything reachable from that node.
        """
        id = (graph.id or "").casefold()
        if ids := self._subjects & {
            id,
            id.replace("#", "/").rpartition("/")[2] if ":" in id else id,
        }:
            self._found |= ids
            return graph.edges
        sources = dict.fromkeys(edge.source for edge in graph.edges) or range(len(graph.nodes))
        names = {node: graph.nodes[node].text.casefold() for node in sources}
        if not (nodes := [node for node, name in names.items() if name in self._subjects]):
            return None
        self._found.update(names[node] for node in nodes)
        return _onward(nodes, graph.edges)

    def _split(self, graph: Graph) -> Graph:
        nodes, edges = list(graph.nodes), list[Edge]()
        index = {node.text: number for number, node in enumerate(nodes) if not node.feats}
        for edge in graph.edges:
            if not (items := self._items(edge.label, nodes[edge.target].text)):
                edges.append(edge)
                continue
            self._lists.add(label_words(edge.label))
            for item in items:
                if index.setdefault(item, len(nodes)) == len(nodes):
                    nodes.append(Node(item))
                edges.append(edge._replace(target=index[item]))
        return _with_edges(replace(graph, nodes=tuple(nodes)), edges)

    def _items(self, label: str, text: str) -> list[str]:
        """The parts of a value, or [] if --split does not apply or the value has no separator."""
        mark = self._separators.get(label_words(label))
        items = text.split(mark) if mark and mark in text else []
        return list(dict.fromkeys(filter(None, map(str.strip, items))))


def _onward(start: Iterable[int], edges: Iterable[Edge]) -> list[Edge]:
    """The edges that can be reached from some nodes."""
    outgoing: dict[int, list[Edge]] = defaultdict(list)
    for edge in edges:
        outgoing[edge.source].append(edge)
    nodes, reached = list(start), list[Edge]()
    for node in nodes:  # the list grows during the loop
        reached += (own := outgoing.pop(node, []))
        nodes += [edge.target for edge in own]
    return reached


def _unknown(lists: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for each in lists:
        if label_words(each) not in known:
            names = filter(None, map(str.strip, each.split(",")))
            yield from (name for name in names if label_words(name) not in known)


def _with_edges(graph: Graph, edges: Sequence[Edge]) -> Graph:
    """Replace a graph's edges, and remove the nodes that lose all of theirs.

    If no edges are left, the first subject stays.
    """
    if tuple(edges) == graph.edges:
        return graph
    linked = {node for edge in graph.edges for node in edge[::2]}
    still = {node for edge in edges for node in edge[::2]} or {graph.edges[0].source}
    kept = [node for node in range(len(graph.nodes)) if node in still or node not in linked]
    number = {node: index for index, node in enumerate(kept)}
    return replace(
        graph,
        nodes=tuple(graph.nodes[node] for node in kept),
        edges=tuple(Edge(number[s], label, number[t]) for s, label, t in edges),
        written_as_triples=graph.written_as_triples and bool(edges),
    )
