"""Sums up a checker's verdicts."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from onmt_graph.checking.verdicts import FactVerdict, Verdict
from onmt_graph.evaluate.metrics import Score
from onmt_graph.graph import Triple
from onmt_graph.strings import label_words


class PredicateErrors(NamedTuple):
    predicate: str
    facts: int
    unsaid: int
    example: Triple  # the fact with the lowest score


def share_right(verdicts: Sequence[Verdict], signature: str) -> Score:
    by_values = sum(verdict.checker == "values" for verdict in verdicts)
    if by_values and "checker:values" not in signature:
        signature += f"|by-values-alone:{by_values}"
    return Score("right", 100 * fmean(verdict.ok for verdict in verdicts), f"of:texts|{signature}")


def by_predicate(verdicts: Sequence[Verdict]) -> list[PredicateErrors]:
    """The errors for each predicate, those with the most unsaid facts first."""
    groups: dict[str, list[FactVerdict]] = defaultdict(list)
    for fact in (fact for verdict in verdicts for fact in verdict.facts if fact.triple.predicate):
        groups[label_words(fact.triple.predicate)].append(fact)
    rows = [
        PredicateErrors(
            predicate=facts[0].triple.predicate,
            facts=len(facts),
            unsaid=sum(not fact.said for fact in facts),
            example=min(facts, key=lambda fact: fact.score).triple,
        )
        for facts in groups.values()
    ]
    return sorted(rows, key=lambda row: (-row.unsaid, row.facts, row.predicate))
