"""The interface of a checker, and the verdicts that it returns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple, Protocol

from onmt_graph.graph import Graph, Triple
from onmt_graph.languages.phrases import PhraseBook

CERTAIN = 6.0  # the log odds given to a finding that needs no model
_WORST_FACT_WEIGHT, _SUPPORT_WEIGHT = 0.5, 0.1  # in a text's score


class Fault(NamedTuple):
    """A span of a text that is wrong, or that says more than the data."""

    start: int
    end: int
    why: str


@dataclass(frozen=True)
class FactVerdict:
    triple: Triple  # for a node without edges: its text, and two empty strings
    margin: float  # in log odds: positive if the text says the fact
    score: float  # from 0 to 1

    @classmethod
    def certain(cls, triple: Triple, said: bool) -> "FactVerdict":
        return cls(triple, CERTAIN if said else -CERTAIN, float(said))

    @property
    def said(self) -> bool:
        return self.margin > 0


@dataclass(frozen=True, kw_only=True)
class Verdict:
    facts: tuple[FactVerdict, ...]
    spans: tuple[Fault, ...] = ()
    unsupported: tuple[str, ...] = ()  # the sentences that have those spans
    support: float = CERTAIN  # the margin of the least supported word, in log odds
    checker: str  # `entailment`, `values` (relations were not checked) or `none`
    note: str = ""  # why the checker that was asked for could not be used
    allows_omissions: bool = False

    @property
    def margin(self) -> float:
        """In log odds: positive if the text passes, and negative if it fails."""
        facts = () if self.allows_omissions else (fact.margin for fact in self.facts)
        least = min(self.support, *facts, CERTAIN)
        return -1.0 if self.spans and least > 0 else least  # such as a guessed `she`

    @property
    def ok(self) -> bool:
        """Whether the text adds nothing, and says every fact unless omissions are allowed."""
        return self.margin > 0

    @property
    def score(self) -> float:
        """A score from 0 to 1, for ranking texts."""
        supported = 1.0 if self.support >= CERTAIN else probability(self.support)
        if self.allows_omissions:
            return supported
        scores = [fact.score for fact in self.facts] or [float(self.ok)]
        coverage = (1 - _WORST_FACT_WEIGHT) * fmean(scores) + _WORST_FACT_WEIGHT * min(scores)
        return coverage * (1 - _SUPPORT_WEIGHT * (1 - supported))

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
            "spans": [span._asdict() for span in self.spans],
            "checker": self.checker,
        } | ({"note": self.note} if self.note else {})


class Checker(Protocol):
    @property
    def phrases(self) -> PhraseBook:
        """The phrases that tell the checker what each fact means."""

    @property
    def name(self) -> str:
        """`values` or `entailment`"""

    @property
    def signature(self) -> str:
        """A description of the checker's settings, to print beside a score."""

    def __call__(
        self, texts: Sequence[str], graphs: Sequence[Graph], allow_omissions: bool = False
    ) -> list[Verdict]:
        """A verdict on each text."""


def probability(odds: float) -> float:
    """Maps log odds to 0–1 with a temperature, since the model's own are nearly all 0 or 1."""
    return 1 / (1 + math.exp(-odds / 3))
