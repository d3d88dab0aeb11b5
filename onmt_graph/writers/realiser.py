"""The entry point from graphs to texts, shared by the commands, the API and the server."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from onmt_graph.checking.reading import refuse_trees, states_facts
from onmt_graph.checking.verdicts import Checker
from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.writers.checking import together, verdicts_on
from onmt_graph.writers.composing import composed
from onmt_graph.writers.loop import Writer, written
from onmt_graph.writers.plan import Plan, plan_for
from onmt_graph.writers.result import Hypothesis


@dataclass(frozen=True)
class Realiser:
    """Writes texts: the schema's sentences first, then the remaining facts.

    The `writer` (a model) says those facts, or the composer does if there is no writer. A writer's
    texts are checked and repaired only if there is a `checker`.
    """

    schemas: Schemas
    book: PhraseBook = field(default_factory=PhraseBook)
    writer: Writer | None = None
    checker: Checker | None = None
    most_facts: int | None = None

    def __call__(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        """Each graph's hypotheses, the best first. Only an unchecked model gives more than one."""
        return self.realise(list(map(self.plan, graphs)))

    def plan(self, graph: Graph) -> Plan:
        """A trained model gets the graph unchanged, unless a checker, schema or limit applies."""
        has_choices = self.checker or self.schemas.declared.source or self.most_facts
        if self.writer and self.schemas.is_for_model and not (has_choices and _has_values(graph)):
            return Plan(graph)
        refuse_trees([graph])
        return plan_for(graph, self.schemas, self.most_facts)

    def realise(self, plans: Sequence[Plan]) -> list[list[Hypothesis]]:
        writer, checker = self.writer, self.checker
        if not writer:
            return [[each] for each in self._composed(plans)]
        checked = [plan for plan in plans if checker and plan.things]
        repaired = iter(written(checked, writer, checker) if checker else ())
        raw = iter(self._raw([plan for plan in plans if not (checker and plan.things)], writer))
        return [[next(repaired)] if checker and plan.things else next(raw) for plan in plans]

    def _composed(self, plans: Sequence[Plan]) -> list[Hypothesis]:
        """Writes without a model. Such texts are right by construction, so checking is optional."""
        found = [composed(plan, plan.rest, self.book) for plan in plans]
        if self.checker:
            verdicts = verdicts_on([each.text for each in found], plans, self.checker)
        else:
            verdicts = [together(plan, (), plan.facts) for plan in plans]
        return [
            Hypothesis(
                text=text,
                score=None,
                verdict=verdict,
                plain=len(plain),
                plain_facts=tuple(fact.triple for fact in plain),
                left_out=tuple(fact.triple for fact in plan.left_out),
            )
            for (text, plain), verdict, plan in zip(found, verdicts, plans, strict=True)
        ]

    def _raw(self, plans: Sequence[Plan], writer: Writer) -> Iterator[list[Hypothesis]]:
        graphs = [writer.graph_of(plan, plan.rest) if plan.things else plan.graph for plan in plans]
        for plan, drafts in zip(plans, writer.raw(graphs) if graphs else (), strict=True):
            opening = [each.variants[0] for each in plan.sentences]
            left_out = tuple(fact.triple for fact in plan.left_out)
            texts = (" ".join([*opening, each.text]).strip() for each in drafts)
            yield [
                replace(x, text=text, left_out=left_out)
                for x, text in zip(drafts, texts, strict=True)
            ]


def _has_values(graph: Graph) -> bool:
    """False for trees, AMRs and graphs of abstracts, whose texts do not quote the nodes."""
    return states_facts(graph) and not any(node.feats for node in graph.nodes)
