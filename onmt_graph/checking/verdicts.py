"""What a checker is, and what it finds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple, Protocol

from onmt_graph.checking.reading import Reading
from onmt_graph.graph import Graph, Triple
from onmt_graph.languages.phrases import PhraseBook

CERTAIN = 6.0  # the log odds of what needs no model
_WORST_FACT_WEIGHT, _SUPPORT_WEIGHT = 0.4, 0.15  # in a text's score


class Finding(NamedTuple):
    """On a fact or a sentence."""

    margin: float  # by which it passes or, if negative, fails
    odds: float  # the log odds that it is right

    @classmethod
    def certain(cls, passes: bool) -> "Finding":
        return cls(CERTAIN, CERTAIN) if passes else cls(-CERTAIN, -CERTAIN)


@dataclass(frozen=True)
class FactVerdict:
    triple: Triple  # for a node without edges: its text, and two empty strings
    margin: float  # in log odds, by which the fact passes or, if negative, fails
    score: float  # from 0 to 1

    @property
    def said(self) -> bool:
        return self.margin > 0


@dataclass(frozen=True, kw_only=True)
class Verdict:
    score: float  # from 0 to 1; it ranks texts
    margin: float  # the least of those of its facts and its sentences
    facts: tuple[FactVerdict, ...]
    unsupported: tuple[str, ...]  # the sentences that say more than the facts do
    checker: str  # `entailment`; `values` if relations were not checked; or `none`

    @classmethod
    def of(
        cls,
        reading: Reading,
        facts: Sequence[FactVerdict],
        support: Sequence[Finding],
        checker: str,
    ) -> "Verdict":
        """`facts` are those of the edges, and `support` has a finding for each sentence."""
        for node in reading.lone_nodes:
            said, triple = node not in reading.missing, Triple(reading.names[node], "", "")
            facts = [*facts, FactVerdict(triple, Finding.certain(said).margin, float(said))]
        sentences = zip(reading.sentences, support, strict=True)
        scores = [fact.score for fact in facts] or [float(not support)]
        coverage = (1 - _WORST_FACT_WEIGHT) * fmean(scores) + _WORST_FACT_WEIGHT * min(scores)
        supported = fmean([probability(finding.odds) for finding in support] or [1.0])
        margins = [fact.margin for fact in facts] + [finding.margin for finding in support]
        return cls(
            score=coverage * (1 - _SUPPORT_WEIGHT * (1 - supported)),
            margin=min(margins, default=CERTAIN),
            facts=tuple(facts),
            unsupported=tuple(each.text for each, finding in sentences if finding.margin <= 0),
            checker=checker,
        )

    @property
    def ok(self) -> bool:
        """Whether the text says every fact, and nothing else."""
        return self.margin > 0

    def as_json(self) -> dict[str, Any]:
        facts = [
            {"triple": list(fact.triple), "said": fact.said, "score": round(fact.score, 4)}
            for fact in self.facts
        ]
        return {
            "ok": self.ok,
            "score": round(self.score, 4),
            "facts": facts,
            "unsupported": list(self.unsupported),
            "checker": self.checker,
        }


class Checker(Protocol):
    @property
    def phrases(self) -> PhraseBook:
        """Tells what each fact means."""

    @property
    def name(self) -> str:
        """`values` or `entailment`"""

    @property
    def signature(self) -> str:
        """Says how verdicts were reached, beside a score."""

    def __call__(self, texts: Sequence[str], graphs: Sequence[Graph]) -> list[Verdict]:
        """A verdict on each text."""


def probability(odds: float) -> float:
    """Softer than the model's own, which is near 0 or 1 for almost every pair."""
    return 1 / (1 + math.exp(-odds / 3))
