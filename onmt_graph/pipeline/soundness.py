"""Checks a new model's texts for the held-out graphs, before the model file is written."""

import re
from collections.abc import Sequence
from statistics import fmean
from textwrap import shorten

from onmt_graph.checking.mentions import find_mentions, values_of, without
from onmt_graph.graph import Graph
from onmt_graph.pipeline.split import Split
from onmt_graph.values.passage import Passage
from onmt_graph.writers.result import Hypothesis

_MOST_GRAPHS = 5000  # training graphs to compare with; `split` has shuffled them
_MOST_BROKEN = 0.25  # share of the held-out texts
_MOST_NEW_TRIGRAMS = 0.03  # how far the share of unseen trigrams may exceed the references'
_STUTTER = re.compile(r"\b([^\W\d]+(?: \w+){0,3})(?: \1\b)+")  # "is is", "of the of the"


def flaw_of(
    found: Sequence[Hypothesis], lacking: Sequence[int], parts: Split, keeps_to_phrases: bool
) -> str | None:
    """Why the texts for `parts.test` are broken, with an example; None if they are not.

    `lacking` counts the values that each text omits. `keeps_to_phrases` is true for a model from
    scratch that copies values. It should only reuse phrases from training, so many unseen trigrams
    mean that its texts are garbled.
    """
    known = (parts.train + parts.dev)[:_MOST_GRAPHS]
    names = [node.text for graph in parts.test for node in graph.nodes]
    references = [text for graph in known + parts.test for text in graph.references]
    usual = set().union(*map(_stutters, names + references))
    broken = [
        best.text
        for best, lacks, graph in zip(found, lacking, parts.test, strict=True)
        if not best.text
        or best.is_cut
        or _stutters(best.text) - usual
        or 2 * lacks > len(graph.nodes)
    ]
    if len(broken) > _MOST_BROKEN * len(found):
        return (
            f"{len(broken)} of {len(found)} held-out texts repeat words, never end or omit most "
            f"values, as in {shorten(broken[0], 100)!r}"
        )
    if not keeps_to_phrases:
        return None

    seen = set().union(*(_trigrams(text, graph) for graph in known for text in graph.references))

    def novelty(text: str, graph: Graph) -> float:
        return fmean(each not in seen for each in _trigrams(text, graph))

    ours = [(novelty(best.text, g), best.text) for best, g in zip(found, parts.test, strict=True)]
    theirs = fmean(novelty(text, graph) for graph in parts.test for text in graph.references)
    if fmean(share for share, _ in ours) > theirs + _MOST_NEW_TRIGRAMS:
        return f"the held-out texts are garbled, as in {shorten(max(ours)[1], 100)!r}"
    return None


def _stutters(text: str) -> set[str]:
    return {match[0] for match in _STUTTER.finditer(text.lower())}


def _trigrams(text: str, graph: Graph) -> list[tuple[str, ...]]:
    """Return the text's word trigrams, with every value replaced by the same symbol."""
    terms = ["", "", *Passage(without(text, find_mentions(text, values_of(graph)))).terms, ""]
    return list(zip(terms, terms[1:], terms[2:], strict=False))
