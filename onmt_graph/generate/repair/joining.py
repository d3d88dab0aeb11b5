"""Makes one text of the texts for a graph's parts."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import regex

from onmt_graph.facts.phrases import english
from onmt_graph.facts.phrases.frames import is_time
from onmt_graph.generate.repair.outline import in_reading_order
from onmt_graph.generate.repair.persons import PRONOUNS, Nature
from onmt_graph.generate.repair.statements import Piece, Statement, closed, parsed, without_stop
from onmt_graph.graph import Graph
from onmt_graph.prepare.parts import edge_groups
from onmt_graph.values.parsing import value_of

_MOST_CLAUSES = 3  # in a sentence


def joined(
    pieces: Sequence[Piece],
    graph: Graph,
    natures: Mapping[int, Nature] | None,
    is_outlined: bool = False,
) -> str:
    """The facts about one thing stay together, and a thing is described after it is named.

    Given the `natures` of the subjects, English sentences are merged and get pronouns. If
    `is_outlined`, one subject's facts keep their reading order, though fewer can then be merged.
    """
    groups = edge_groups(graph, len(graph.edges)) if graph.edges else ()
    edges = in_reading_order(graph) if is_outlined else [e for group in groups for e in group]
    rank = {edge: number for number, edge in enumerate(edges)}
    first_of = {edge.source: rank[edge] for edge in reversed(rank)}

    def place(statement: Statement) -> tuple[int, bool, bool, int]:
        """Of one subject's statements, one whose object has facts of its own comes last."""
        first = min(statement.edges, key=rank.__getitem__)
        if is_outlined:
            return first_of[first.source], False, False, rank[first]
        leads_on = any(edge.target in first_of for edge in statement.edges)
        return first_of[first.source], leads_on, statement.is_clause, rank[first]

    if natures is None:
        statements = (Statement(closed(piece.text), piece.edges) for piece in pieces)
        texts = [statement.text for statement in sorted(statements, key=place)]
    else:
        merged = _merged(sorted((parsed(piece, graph) for piece in pieces), key=place), graph)
        texts = _Writer(graph, natures).sentences(sorted(merged, key=place))
    linked = {node for edge in graph.edges for node in edge[::2]}
    alone = sorted(n.text.strip() for number, n in enumerate(graph.nodes) if number not in linked)
    return " ".join([*texts, *(closed(name) for name in alone if name)])


def _merged(statements: Sequence[Statement], graph: Graph) -> Iterator[Statement]:
    """Statements that differ only in their objects share a verb."""
    groups: dict[object, list[Statement]] = {}
    for each in statements:
        verb = regex.sub(r" on $", " in ", each.verb)
        key = each.edges[0].label if each.label else verb
        groups.setdefault((each.subject, key) if each.object else each, []).append(each)
    for group in groups.values():
        times = [each for each in group if each.object and is_time(value_of(each.object))]
        others = [each for each in group if each not in times]
        if times and others and not others[0].label and others[0].verb.endswith(" in "):
            # `was born in Ashby on 7 March 1909`
            place, time = _listed(others), times.pop(0)
            rest = (
                f"{without_stop(place.rest, graph)} {time.verb.split()[-1]} {closed(time.object)}"
            )
            yield place.with_rest(rest, place.edges + time.edges)
            yield from times
        else:
            yield from times
            yield from [_listed(others)] if others else ()


def _listed(group: Sequence[Statement]) -> Statement:
    """`X plays for A.` and `X plays for B.` become `X plays for A and B.`"""
    first, names = group[0], [each.object for each in group]
    if len(group) == 1:
        return first
    separator = "; " if len(names) > 2 and any("," in name for name in names) else ", "
    objects = closed(f"{separator.join(names[:-1])} and {names[-1]}")
    edges = tuple(each.edges[0] for each in group)
    if first.label and first.verb != "include ":
        return first.with_rest(f"are {objects}", edges, english.plural(first.label))
    verb = regex.sub(r"(?<= the )\w+(?= $)", lambda noun: english.plural(noun[0]), first.verb)
    return first.with_rest(verb + objects, edges)


class _Writer:
    def __init__(self, graph: Graph, natures: Mapping[int, Nature]) -> None:
        self._graph, self._natures = graph, natures
        self._named: set[int] = set()

    def sentences(self, statements: Sequence[Statement]) -> list[str]:
        texts: list[str] = []
        topic = last = None  # what the last sentence is about, and the node that ends it
        for run in self._runs(statements):
            first = run[0]
            if (
                first.subject is not None
                and first.subject == last
                and (clause := self._relative(run))
            ):
                texts[-1], topic, last = without_stop(texts[-1], self._graph) + clause, None, None
            else:
                texts.append(self._sentence(run, is_topic=first.subject == topic))
                is_short = len(run) < _MOST_CLAUSES and all(each.is_simple for each in run)
                has_pronoun = bool(self._pronouns(first))
                final = max(reversed(run), key=lambda each: bool(each.label) == has_pronoun)
                topic, last = first.topic, final.last if is_short else None
            self._named.update(node for each in run for edge in each.edges for node in edge[::2])
        return texts

    def _runs(self, statements: Sequence[Statement]) -> Iterator[list[Statement]]:
        """Those that make one sentence: a few clauses about one subject, or any other alone."""
        for _, group in groupby(statements, lambda x: x.subject if x.is_clause else x):
            clauses = list(group)
            runs = -(-len(clauses) // _MOST_CLAUSES)
            for number in range(runs):
                yield clauses[number * len(clauses) // runs : (number + 1) * len(clauses) // runs]

    def _sentence(self, run: Sequence[Statement], is_topic: bool) -> str:
        """Clauses with a label follow the verbs. For want of a pronoun they lead, with `whose`."""
        first = run[0]
        if first.subject is None:
            return first.text
        name = first.name
        if first.subject in self._named:  # `Mercury (planet)` needs its remark only once
            name = regex.sub(r"(?<=\S) \([^()]*\)$", "", name)
        verbs = [each.rest for each in run if not each.label]
        nouns = [f"{each.label} {each.rest}" for each in run if each.label]
        if pronouns := self._pronouns(first):
            subject = pronouns[0].title() if is_topic else regex.sub(r"^the ", "The ", name)
            clauses = [f"{subject} {self._coordinated(verbs)}"] if verbs else []
            clauses += [f"{pronouns[1]} {noun}" for noun in nouns]
            if not verbs:
                clauses[0] = f"{pronouns[1].title()} {nouns[0]}" if is_topic else first.about(name)
            return self._coordinated(clauses)
        if not verbs:
            return self._coordinated([first.about(name), *(f"the {noun}" for noun in nouns[1:])])
        subject = regex.sub(r"^the ", "The ", name)
        if nouns:
            whose = self._coordinated([f"whose {noun}" for noun in nouns])
            subject += f", {without_stop(whose, self._graph)},"
        return f"{subject} {self._coordinated(verbs)}"

    def _relative(self, run: Sequence[Statement]) -> str:
        """The run as a relative clause, if it can be one."""
        nature = self._natures.get(run[0].edges[0].source, Nature.UNKNOWN)
        pronoun = {Nature.UNKNOWN: "", Nature.THING: "which"}.get(nature, "who")
        verbs = [each.rest for each in run if not each.label]
        if len(run) == _MOST_CLAUSES or " and the " in run[0].rest or (verbs and not pronoun):
            return ""
        clauses = [f"{pronoun} {self._coordinated(verbs)}"] if verbs else []
        clauses += [f"whose {each.label} {each.rest}" for each in run if each.label]
        return f", {self._coordinated(clauses)}"

    def _pronouns(self, statement: Statement) -> tuple[str, str] | None:
        return PRONOUNS.get(self._natures.get(statement.edges[0].source, Nature.UNKNOWN))

    def _coordinated(self, clauses: Sequence[str]) -> str:
        opening = ", ".join(without_stop(clause, self._graph) for clause in clauses[:-1])
        comma = "," * (" and " in opening)
        return f"{opening}{comma} and {clauses[-1]}" if opening else clauses[-1]
