"""Makes one text of the texts for a graph's parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import regex

from onmt_graph.facts.phrases import english
from onmt_graph.facts.reading import Reading
from onmt_graph.generate.repair.persons import Nature, nature_of
from onmt_graph.graph import Edge, Graph
from onmt_graph.prepare.parts import edge_groups, subgraph
from onmt_graph.strings import single_spaced

_HAS_CLAUSES = regex.compile(r"[,;:]|\b(?:and|but|which|who|whose|where|that|not|no)\b")
_NOUN_FORM = regex.compile(r"The (?P<label>.+) (?:of|for) (?P<article>the )?")
_INVERTED_FORM = regex.compile(
    r" (?P<be>is|was) the (?P<label>[\w ]+) (?:of|for) (?P<article>the )?"
)


class Piece(NamedTuple):
    text: str
    edges: tuple[Edge, ...]  # the facts that it says
    is_plain: bool = False


@dataclass(frozen=True)
class _Statement:
    """A piece as `SUBJECT REST`, or with a label as `The LABEL of SUBJECT REST`."""

    text: str
    edges: tuple[Edge, ...]
    topic: int | None = None  # the subject of all its facts, if it is also named first
    subject: int | None = None  # None if the piece has neither shape
    name: str = ""  # of the subject, as written
    label: str = ""
    rest: str = ""
    is_simple: bool = False  # one clause, so that another may follow it
    last: int | None = None  # the node that ends it


def joined(pieces: Sequence[Piece], graph: Graph, drafts: Sequence[str], flows: bool) -> str:
    """The facts about one thing stay together, and a thing is described after it is named.

    If `flows`, English sentences are joined, and pronouns replace a repeated subject. The model's
    `drafts` show what it takes for a person.
    """
    groups = edge_groups(graph, len(graph.edges)) if graph.edges else ()
    rank = {edge: n for n, edge in enumerate(edge for group in groups for edge in group)}
    first_of = {edge.source: rank[edge] for edge in reversed(rank)}

    def place(piece: Piece) -> tuple[int, bool, int, int]:
        """Of one subject's pieces, one whose object has facts of its own comes last."""
        first = min(piece.edges, key=rank.__getitem__)
        leads_on = any(edge.target in first_of for edge in piece.edges)
        return first_of[first.source], leads_on, -len(piece.edges), rank[first]

    pieces = sorted(pieces, key=place)
    texts = [single_spaced(piece.text) for piece in pieces]
    if flows:
        statements = _with_lists([_parsed(piece, graph) for piece in pieces], graph)
        texts = list(_sentences(statements, graph, drafts))
    linked = {node for edge in graph.edges for node in edge[::2]}
    alone = sorted(n.text.strip() for number, n in enumerate(graph.nodes) if number not in linked)
    return " ".join([*texts, *(f"{single_spaced(name).rstrip('.')}." for name in alone if name)])


def _parsed(piece: Piece, graph: Graph) -> _Statement:
    part, text = subgraph(graph, piece.edges), single_spaced(piece.text)
    reading = Reading(text, part.graph)
    if not reading.mentions or reading.text != text:
        return _Statement(text, piece.edges)
    first, last = reading.mentions[0], reading.mentions[-1]
    before, name, rest = text[: first.start], text[first.start : first.end], text[first.end :]
    subjects = {edge.source for edge in piece.edges}
    is_one_sentence = len(reading.sentences) == 1
    found = _Statement(
        text,
        piece.edges,
        is_simple=is_one_sentence and len(subjects) == 1 and not _HAS_CLAUSES.search(reading.rest),
        last=part.nodes[last.node] if is_one_sentence and text[last.end :] in ("", ".") else None,
    )
    if (node := part.nodes[first.node]) in subjects:
        found = replace(found, topic=node if len(subjects) == 1 else None)
        verb, noun = rest.lstrip().partition(" ")[0], _NOUN_FORM.fullmatch(before)
        if before in ("", "The ") and english.is_singular_verb(verb):
            return replace(found, subject=node, name=before + name, rest=rest.lstrip())
        if noun and verb in ("is", "are", "was", "include"):
            name = (noun["article"] or "") + name
            return replace(found, subject=node, name=name, label=noun["label"], rest=rest.lstrip())
    elif (
        inverted := _INVERTED_FORM.fullmatch(text, first.end, last.start)
    ) and found.last in subjects:
        subject = (inverted["article"] or "") + text[last.start : last.end]
        if before in ("", "The ") and name == graph.nodes[node].text:
            turned = (
                f"The {inverted['label']} of {subject} {inverted['be']} {name.removesuffix('.')}."
            )
            return _parsed(piece._replace(text=turned), graph)
    return found


def _with_lists(statements: Sequence[_Statement], graph: Graph) -> list[_Statement]:
    """`X plays for A.` and `X plays for B.` become `X plays for A and B.`"""
    groups: dict[object, list[_Statement]] = {}
    for each in statements:
        is_listable = each.subject is not None and each.is_simple and len(each.edges) == 1
        is_listable = is_listable and each.last == each.edges[0].target
        is_listable = is_listable and graph.nodes[each.edges[0].target].text in each.rest
        groups.setdefault(each.edges[0][:2] if is_listable else each, []).append(each)
    return [_listed(group, graph) if group[1:] else group[0] for group in groups.values()]


def _listed(group: Sequence[_Statement], graph: Graph) -> _Statement:
    first, names = group[0], [graph.nodes[each.edges[0].target].text for each in group]
    separator = "; " if len(names) > 2 and any("," in name for name in names) else ", "
    objects = f"{separator.join(names[:-1])} and {names[-1].removesuffix('.')}."
    verb, label = first.rest[: first.rest.rindex(names[0])], first.label
    if label and not verb.startswith("include"):
        verb, label = "are ", english.plural(label)
    text = f"The {label} of {first.name}" if label else first.name
    edges = tuple(each.edges[0] for each in group)
    return _Statement(
        f"{text} {verb}{objects}",
        edges,
        first.topic,
        first.subject,
        first.name,
        label,
        verb + objects,
    )


def _sentences(
    statements: Sequence[_Statement], graph: Graph, drafts: Sequence[str]
) -> Iterator[str]:
    """At most two statements make a sentence."""
    text, previous, is_open = "", None, False
    for each in statements:
        ending, opening = "", each.text
        if previous and each.subject is not None:
            nature = nature_of(each.subject, graph, drafts)
            if previous.topic == each.subject:
                ending, opening = _after_same_subject(each, previous, nature)
            elif previous.last == each.subject:
                ending = _as_relative_clause(each, nature)
        is_relative = ending.startswith(",")
        if ending and is_open and (each.is_simple or is_relative):
            text, is_open = _without_stop(text, graph) + ending, False
            previous = None if is_relative else each  # after a relative clause, `it` is unclear
        else:
            yield from filter(None, [text])
            text, previous, is_open = opening, each, each.is_simple
    yield from filter(None, [text])


def _after_same_subject(each: _Statement, previous: _Statement, nature: Nature) -> tuple[str, str]:
    """The statement as the end of the last sentence, if it can be that; and as a new sentence."""
    follows_verb = previous.subject is not None and not previous.label
    ending = f" and {each.rest}" if follows_verb and not each.label else ""
    if nature is not Nature.THING:
        is_parallel = each.label and previous.label and nature is Nature.PERSON
        return f" and the {each.label} {each.rest}" if is_parallel else ending, each.text
    clause = f"its {each.label} {each.rest}" if each.label else f"it {each.rest}"
    return ending or f" and {clause}", f"I{clause[1:]}"


def _as_relative_clause(each: _Statement, nature: Nature) -> str:
    if " and the " in each.rest:
        return ""
    if each.label:
        return f", whose {each.label} {each.rest}"
    pronoun = {Nature.PERSON: "who", Nature.THING: "which"}.get(nature)
    return f", {pronoun} {each.rest}" if pronoun else ""


def _without_stop(text: str, graph: Graph) -> str:
    """The stop of `Chelsea F.C.` stays."""
    is_own = any(node.text.endswith(".") and text.endswith(node.text) for node in graph.nodes)
    return text if is_own or regex.search(r"\b\p{Lu}\.$", text) else text.removesuffix(".")
