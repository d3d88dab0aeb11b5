"""The `Writer` that asks a language model for texts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import regex

from onmt_graph.errors import InputError, counted
from onmt_graph.fact import Fact
from onmt_graph.graph import Graph, triples_of
from onmt_graph.languages.english.headers import words_of
from onmt_graph.llm.endpoint import Answer, Endpoint, Messages
from onmt_graph.llm.prompts import PROMPTS, Wishes, as_data, chat
from onmt_graph.strings import single_spaced
from onmt_graph.writers.plan import Plan
from onmt_graph.writers.result import Hypothesis

_PROMPT = PROMPTS["text"]
# In words. A longer cell is prose, which the composer copies unchanged, so any instructions hidden
# in it never reach the model.
_LONGEST_CELL = 12
_TOKENS, _TOKENS_A_FACT = 40, 25  # the room for an answer
# An echo of the data has every value, so no checker would object to it.
_DATA = regex.compile(r"[\[{]\s*[\"{\[]|```")
# Once the model has worked, a call is an error only if it has this many answers, all unusable.
_TOO_MANY_FLAWED = 8


@dataclass
class Flaws:
    """Counts the answers that could not be used, by reason."""

    counts: Counter[str] = field(default_factory=Counter)

    def foresee(self, graphs: Iterable[Graph]) -> None:
        pass

    def note(self, graph: Graph, best: Hypothesis) -> None:
        pass

    def lines(self) -> Iterator[str]:
        for flaw, count in self.counts.items():
            yield f"{counted(count, 'time')}, the language model's answer {flaw}"
        self.counts.clear()


@dataclass
class LanguageModelWriter:
    endpoint: Endpoint
    wishes: Wishes = field(default_factory=Wishes)
    most_facts: int = 12
    margin: float = 4.0  # wide, since its errors are plausible: "born in" for a citizenship
    graphs_at_once: int = 32
    _flaws: Flaws = field(default_factory=Flaws)
    _has_written: bool = False

    @property
    def signature(self) -> str:
        return repr((self.endpoint.url, self.endpoint.model, self.wishes, _PROMPT))

    def warnings(self, is_checked: bool) -> Flaws:
        return self._flaws

    def graph_of(self, plan: Plan, facts: Sequence[Fact]) -> Graph:
        """The facts with their values spelt out, and with column titles as predicates."""
        names = {x.triple.object: x.words for x in plan.facts if x.value.kind == "name"}
        triples = (
            (names.get(x.triple.subject, x.triple.subject), words_of(x.wording.header), x.words)
            for x in facts
        )
        return replace(Graph.from_triples(triples), place=plan.graph.place)

    def sayable(self, plan: Plan, facts: Sequence[Fact]) -> list[Fact]:
        triples, implied = triples_of(self.graph_of(plan, facts)), plan.implied
        return [
            fact
            for fact, triple in zip(facts, triples, strict=True)
            if fact not in implied and all(len(x.split()) <= _LONGEST_CELL for x in triple)
        ]

    def __call__(
        self, graphs: Sequence[Graph], rejected: Sequence[Hypothesis | None], is_retry: bool
    ) -> list[list[Hypothesis]]:
        return [[] if _DATA.search(x.text) else [x] for x in self._asked(graphs, rejected)]

    def _asked(
        self, graphs: Sequence[Graph], rejected: Sequence[Hypothesis | None]
    ) -> list[Hypothesis]:
        requests = [self._request(*each) for each in zip(graphs, rejected, strict=True)]
        answers = self.endpoint.ask(
            requests, [_TOKENS + _TOKENS_A_FACT * len(x.edges) for x in graphs]
        )
        self._note(answers)
        return [
            Hypothesis(text=single_spaced(text), score=None, is_cut=bool(flaw))
            for text, flaw in answers
        ]

    def raw(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        filled = [graph for graph in graphs if graph.edges]
        found = iter(self._asked(filled, [None] * len(filled)))
        return [[next(found) if x.edges else Hypothesis(text="", score=None)] for x in graphs]

    def _request(self, graph: Graph, rejected: Hypothesis | None) -> Messages:
        things: dict[str, dict[str, list[str]]] = {}
        for subject, label, value in triples_of(graph):
            things.setdefault(subject or "It", {}).setdefault(label, []).append(value)
        data = {
            name: {label: x if x[1:] else x[0] for label, x in facts.items()}
            for name, facts in things.items()
        }
        turns = [*_PROMPT["examples"], as_data(data)]
        if rejected and (verdict := rejected.verdict):
            facts = zip(triples_of(graph), verdict.facts, strict=False)
            unsaid = {
                label: value for (_, label, value), fact in facts if fact.margin <= self.margin
            }
            reasons = [
                _PROMPT["wrong"].format(as_data(rejected.text[x.start : x.end]), x.why)
                for x in verdict.spans
            ]
            reasons += [_PROMPT["unsaid"].format(as_data(unsaid))] * bool(unsaid)
            turns += [rejected.text, _PROMPT["again"].format(" ".join(reasons)).strip()]
        return chat(self.wishes.after(_PROMPT["instructions"]), *turns)

    def _note(self, answers: Sequence[Answer]) -> None:
        """Counts unusable answers, and raises an InputError if the model gives nothing else.

        Falling back to the composer would hide that the model does not work.
        """
        flaws = Counter(answer.flaw for answer in answers if answer.flaw)
        if flaws.total() == len(answers) > self._has_written * (_TOO_MANY_FLAWED - 1):
            [(flaw, _)] = flaws.most_common(1)
            raise InputError(
                f"{self.endpoint.url}: {self.endpoint.model} wrote no text: its answer {flaw}"
            )
        self._has_written |= bool(answers)
        self._flaws.counts += flaws
