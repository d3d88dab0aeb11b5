"""Questions to an entailment model, gathered from many judgements so that they share batches."""

from collections.abc import Generator, Sequence
from itertools import islice
from typing import NamedTuple, Protocol, TypeAlias

from onmt_graph.checking.verdicts import Finding


class Pair(NamedTuple):
    premise: str
    hypothesis: str


class Entailment(Protocol):
    name: str
    languages: frozenset[str]  # ISO 639-1 codes

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        """The log odds that each premise implies its hypothesis."""

    def is_name(self, word: str) -> bool:
        """Whether a lower-cased word mostly has a capital."""


# Yields pairs and is sent their log odds, until it can return its finding.
Judgement: TypeAlias = Generator[list[Pair], list[float], Finding]


def conclude(judgements: Sequence[Judgement], model: Entailment) -> list[Finding]:
    """Runs all judgements side by side, with one call of the model for each round of questions."""
    results: dict[int, Finding] = {}
    answers: dict[int, list[float] | None] = dict.fromkeys(range(len(judgements)))
    while answers:
        questions = {}
        for number, answer in answers.items():
            try:
                questions[number] = judgements[number].send(answer)  # type: ignore[arg-type]
            except StopIteration as end:
                results[number] = end.value
        odds = iter(model([pair for pairs in questions.values() for pair in pairs]))
        answers = {number: list(islice(odds, len(pairs))) for number, pairs in questions.items()}
    return [results[number] for number in range(len(judgements))]
