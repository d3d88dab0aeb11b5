"""Whether a text says what its graph says, by string matching alone."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from onmt_graph.checking.inventions import invented_terms
from onmt_graph.checking.language import languages_of
from onmt_graph.checking.mentions import VERSION, missing_nodes, values_of
from onmt_graph.checking.reading import Reading, states_facts
from onmt_graph.evaluate.metrics import Score
from onmt_graph.evaluate.parent import parent
from onmt_graph.graph import Graph
from onmt_graph.values.passage import Passage

logger = logging.getLogger(__name__)

_SAMPLE, _MOST_LACKING = 100, 0.25  # texts to sample; the share of values they may lack
_REPEAT = 5  # words in a row; shorter runs recur in names


@dataclass(frozen=True)
class Faithfulness:
    entities: int
    missing: list[int]  # the nodes that the text does not mention
    invented: list[str]  # its names and numbers that the graph lacks
    repetition: float  # the share of its 5-grams that repeat an earlier one
    parent: float | None  # None without a reference

    @classmethod
    def of(cls, text: str, graph: Graph) -> "Faithfulness":
        words = tuple(Passage(text).terms)
        runs = [words[start : start + _REPEAT] for start in range(len(words) - _REPEAT + 1)]
        return cls(
            entities=len(values_of(graph)),
            missing=missing_nodes(text, graph),
            invented=invented_terms(text, graph),
            repetition=1 - len(set(runs)) / len(runs) if runs else 0.0,
            parent=parent(text, graph) if graph.references else None,
        )


def summarise(each: Sequence[Faithfulness]) -> dict[str, Score]:
    entities, missing = sum(e.entities for e in each), sum(len(e.missing) for e in each)
    shares = {
        "coverage": (1 - missing / (entities or 1), f"of:entities|match:{VERSION}"),
        "invented": (fmean(bool(e.invented) for e in each), f"of:texts|match:{VERSION}"),
        "repetition": (fmean(e.repetition for e in each), f"ngram:{_REPEAT}"),
    }
    if parents := [e.parent for e in each if e.parent is not None]:
        shares["PARENT"] = (fmean(parents), "f|overlap|lambda:0.5|case:lc")
    return {name.lower(): Score(name, 100 * share, how) for name, (share, how) in shares.items()}


def warn_of_languages(texts: Sequence[str], graphs: Sequence[Graph]) -> None:
    """Warns if the texts are in another language, since translated values count as missing."""
    pairs = list(zip(texts, graphs, strict=True))[:: 1 + len(graphs) // _SAMPLE]
    readings = [Reading((g.references or [text])[0], g) for text, g in pairs if states_facts(g)]
    values = sum(len(reading.values) for reading in readings)
    if sum(len(reading.missing) for reading in readings) > _MOST_LACKING * values:
        [(language, _)] = Counter(languages_of(readings)).most_common(1)
        if language != "en":
            logger.warning(
                "the texts (%s) seem to be in another language than their graphs, so coverage, "
                "invented, PARENT and right mean little",
                language,
            )
