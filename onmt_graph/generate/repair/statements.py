"""The text for a part of a graph, taken apart so that it can be joined to others."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import regex

from onmt_graph.facts.phrases.english import TAKES_THE, is_singular_verb
from onmt_graph.facts.reading import Reading
from onmt_graph.graph import Edge, Graph
from onmt_graph.prepare.parts import subgraph
from onmt_graph.strings import single_spaced

_HAS_CLAUSES = regex.compile(r"[,;:]|\b(?:and|but|which|who|whose|where|that|not|no)\b")
_BE = r"(?:is|are|was|include)"
# In these, @ is the first value that a text mentions.
_NOUN_FORM = regex.compile(
    rf"(?:The (?P<label>[^@]+) (?:of|for) (?:the )?@"
    rf"|(?:The )?@['’]s? (?P<label>[^@,.]+?)) (?={_BE} )"
)
_VERB_FORM = regex.compile(r"(?:The )?@ (?=(?P<verb>\w+) )")
_INVERTED_FORM = regex.compile(
    r"(?:The )?@ (?P<be>is|was) the (?P<label>[\w ]+) (?:of|for) (?:the )?@\.?"
)


class Piece(NamedTuple):
    text: str
    edges: tuple[Edge, ...]  # the facts that it says
    is_plain: bool = False


@dataclass(frozen=True)
class Statement:
    """A piece as `NAME REST`, or with a label as `The LABEL of NAME REST`."""

    text: str
    edges: tuple[Edge, ...]
    is_simple: bool = False  # one clause
    topic: int | None = None  # the subject of all its facts, if it is also named first
    last: int | None = None  # the node that ends it
    subject: int | None = None  # None if the piece has neither shape
    name: str = ""
    label: str = ""
    rest: str = ""
    # In a statement of one fact, REST is `VERB OBJECT.`
    verb: str = ""
    object: str = ""

    @property
    def is_clause(self) -> bool:
        """Whether it can share a sentence with others about its subject."""
        return self.is_simple and self.subject is not None

    def about(self, name: str) -> str:
        """With a label, for this spelling of the subject."""
        return f"The {self.label} of {name} {self.rest}"

    def with_rest(self, rest: str, edges: tuple[Edge, ...], label: str = "") -> "Statement":
        label = label or self.label
        return replace(self, rest=rest, edges=edges, label=label, last=None, verb="", object="")


def parsed(piece: Piece, graph: Graph) -> Statement:
    part, text = subgraph(graph, piece.edges), closed(piece.text)
    reading = Reading(text, part.graph)
    if not reading.mentions or reading.text != text:
        return Statement(text, piece.edges)
    first, last = reading.mentions[0], reading.mentions[-1]
    node, name = part.nodes[first.node], text[first.start : first.end]
    subjects = {edge.source for edge in piece.edges}
    is_one_sentence = len(reading.sentences) == 1
    found = Statement(
        text,
        piece.edges,
        is_simple=is_one_sentence and len(subjects) == 1 and not _HAS_CLAUSES.search(reading.rest),
        topic=node if subjects == {node} else None,
        last=part.nodes[last.node] if is_one_sentence and text[last.end :] in ("", ".") else None,
    )
    if node not in subjects:
        shape = f"{text[: first.start]}@{text[first.end : last.start]}@{text[last.end :]}"
        if found.last in subjects and (form := _INVERTED_FORM.fullmatch(shape)):
            turned = f"The {form['label']} of {text[last.start : last.end]} {form['be']} {name}"
            return parsed(piece._replace(text=turned), graph) if len(piece.edges) == 1 else found
        return found

    shape = f"{text[: first.start]}@{text[first.end :]}"
    if form := _NOUN_FORM.match(shape):
        found = replace(found, label=form["label"])
    elif not ((form := _VERB_FORM.match(shape)) and is_singular_verb(form["verb"])):
        return found
    found = replace(found, subject=node, name=_with_article(name), rest=shape[form.end() :])
    if len(piece.edges) > 1 or not found.is_simple or found.last != piece.edges[0].target:
        return found
    verb, object = found.rest[: last.start - len(text)], text[last.start : last.end]
    if found.label or TAKES_THE.match(object):  # a model puts `the` before any name that it copies
        verb, object = verb.removesuffix("the "), _with_article(object)
    return replace(found, rest=closed(verb + object), verb=verb, object=object)


def closed(text: str) -> str:
    text = single_spaced(text)
    return text if regex.search(r'\p{Sentence_Terminal}[\p{Pf}"]?$', text) else f"{text}."


def without_stop(text: str, graph: Graph) -> str:
    """The stop of `Chelsea F.C.` stays."""
    is_own = any(node.text.endswith(".") and text.endswith(node.text) for node in graph.nodes)
    return text if is_own or regex.search(r"\b\p{Lu}\.$", text) else text.removesuffix(".")


def _with_article(name: str) -> str:
    return f"the {name}" if TAKES_THE.match(name) else name
