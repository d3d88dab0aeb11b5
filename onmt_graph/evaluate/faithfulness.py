"""Whether a text says what its graph says, by string matching alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from onmt_graph.evaluate.mentions import (
    SMALL_WORDS,
    TOKEN,
    Words,
    canonical,
    initials,
    tidied,
    tokens,
)
from onmt_graph.evaluate.metrics import Score
from onmt_graph.evaluate.parent import parent
from onmt_graph.graph import Graph

_REPEAT = 5  # words in a row; shorter runs recur in names
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Faithfulness:
    entities: int
    missing: list[int]  # the nodes that the text does not mention
    invented: list[str]  # its names and numbers that the graph lacks
    repetition: float  # the share of its runs of five words that it has said before
    parent: float

    @classmethod
    def of(cls, text: str, graph: Graph) -> "Faithfulness":
        words = tokens(text)
        runs = [words[start : start + _REPEAT] for start in range(len(words) - _REPEAT + 1)]
        return cls(
            entities=len(_entities(graph)),
            missing=missing_nodes(text, graph),
            invented=_invented(text, graph),
            repetition=1 - len(set(runs)) / len(runs) if runs else 0.0,
            parent=parent(text, graph),
        )


def missing_nodes(text: str, graph: Graph) -> list[int]:
    said = Words(text)
    return [index for index in _entities(graph) if not said.mentions(graph.nodes[index].text)]


def coverage(texts: Sequence[str], graphs: Sequence[Graph]) -> float:
    """The share of all entities that their own text mentions."""
    missing = sum(len(missing_nodes(*pair)) for pair in zip(texts, graphs, strict=True))
    return _share_mentioned(sum(len(_entities(graph)) for graph in graphs), missing)


def _share_mentioned(entities: int, missing: int) -> float:
    return 1 - missing / (entities or 1)


def _entities(graph: Graph) -> list[int]:
    return [
        index
        for index, node in enumerate(graph.nodes)
        if tokens(node.text) and node.feats.get("type") != "title"
    ]


def _invented(text: str, graph: Graph) -> list[str]:
    """A name is a word with a capital, other than the first of its sentence."""
    names = [node.text for node in graph.nodes]
    labels = [_CAMEL_HUMP.sub(" ", edge.label) for edge in graph.edges]
    short = [each for name in names for each in initials(name)]
    known, text = Words(" ; ".join([*names, *labels, *short, *SMALL_WORDS])), tidied(text)
    found = []
    for match in TOKEN.finditer(text):
        before = text[: match.start()].rstrip(" \"'(")
        is_name = match[0][0].isupper() and len(match[0]) > 1 and before[-1:] not in ".!?"
        is_scaled = re.match(r" (thousand|[mb]illion)", text[match.end() :])
        if (is_name or match[0][0].isdecimal()) and not known.has(canonical(match[0])):
            whole = Words(match[0] + is_scaled[0]) if is_scaled else None
            if not (whole and any(map(whole.mentions, names))):
                found.append(match[0])
    return list(dict.fromkeys(found))


def summarise(each: Sequence[Faithfulness]) -> dict[str, Score]:
    entities, missing = sum(e.entities for e in each), sum(len(e.missing) for e in each)
    rows = {
        "coverage": ("coverage", _share_mentioned(entities, missing), "of:entities|match:v1"),
        "invented": ("invented", fmean(bool(e.invented) for e in each), "of:texts|match:v1"),
        "repetition": ("repetition", fmean(e.repetition for e in each), f"ngram:{_REPEAT}"),
        "parent": ("PARENT", fmean(e.parent for e in each), "f|overlap|lambda:0.5|case:lc"),
    }
    return {key: Score(name, 100 * share, how) for key, (name, share, how) in rows.items()}
