"""The server's work on graphs, independent of HTTP."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from onmt_graph.checking.reading import refuse_trees
from onmt_graph.checking.verdicts import Checker
from onmt_graph.errors import InputError, at, counted
from onmt_graph.graph import Graph, plain_text
from onmt_graph.jobs.lines import as_json
from onmt_graph.jobs.setup import realiser_for
from onmt_graph.neural.models.checkers import load_checker
from onmt_graph.neural.prepare.size import check_words
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.json_files import read_record
from onmt_graph.readers.selection import Selection
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Schema
from onmt_graph.server.limits import Limits, Refusal
from onmt_graph.writers.checking import verdicts_on
from onmt_graph.writers.plan import Plan, plan_for
from onmt_graph.writers.realiser import Realiser
from onmt_graph.writers.result import Hypothesis
from onmt_graph.writers.summary import Summary

if TYPE_CHECKING:
    from onmt_graph.llm.writer import LanguageModelWriter
    from onmt_graph.neural.search.writer import ModelWriter

Line: TypeAlias = dict[str, Any]


class Case(NamedTuple):
    id: str
    text: str
    plan: Plan


@dataclass(kw_only=True, eq=False)
class Service:
    model: "ModelWriter | None"
    llm: "LanguageModelWriter | None" = None
    schema: Schema  # as the user declared it
    remembered: Mapping[str, Any]  # the reading options stored in the model; see ReadOptions
    checker_name: str
    device: str  # as the user named it
    batch_size: int
    limits: Limits

    @property
    def reading(self) -> ReadOptions:
        return ReadOptions(remembered=self.remembered).for_schema(
            bool(self.schema.subject), bool(self.model)
        )

    def load_checker(self) -> Checker:
        """Loads the checker's model on first use only, since many servers never need it."""
        return load_checker(self.checker_name, self._realiser.book, self.device)

    @cached_property
    def _realiser(self) -> Realiser:
        """The realiser with the checker that a request gets by default."""
        checker = self.checker_name if self.llm else None
        return realiser_for(
            self._schemas([]), [], self.model, llm=self.llm, checker=checker, device=self.device
        )

    def realiser(self, checked: bool | None) -> Realiser:
        if self.llm or not checked:
            return self._realiser if checked is not False else replace(self._realiser, checker=None)
        return replace(self._realiser, checker=self.checker())

    def checker(self) -> Checker:
        try:
            return self.load_checker()
        except InputError as error:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, str(error)) from None

    def _schemas(self, graphs: Sequence[Graph]) -> Schemas:
        return Schemas(
            self.schema,
            graphs,
            is_for_model=bool(self.model),
            is_whole=False,
            has_kinds=not self.llm,
        )

    def _read(self, records: Sequence[Any], needs_facts: bool) -> list[Graph]:
        options = self.reading
        select, graphs = Selection(options), []
        for number, record in enumerate(records, start=1):
            graph = read_record(record, options, "graph", number)
            self.limits.check_graph(graph)
            check_words(graph)
            graphs.append(select(graph) or graph)
        select.finish("the request")
        if needs_facts:
            refuse_trees(graphs)
        return graphs

    def plans(self, records: Sequence[Any], checked: bool | None) -> list[Plan]:
        """Plans each record, so that mistakes in the input are found before the model runs."""
        graphs = self._read(records, needs_facts=bool(checked) or not self.model)
        realiser = replace(self.realiser(checked and None), schemas=self._schemas(graphs))
        return list(map(realiser.plan, graphs))

    def write_raw(self, plans: Sequence[Plan]) -> list[list[Hypothesis]]:
        return self.realiser(False).realise(plans)

    def write_repaired(self, plans: Sequence[Plan]) -> list[list[Hypothesis]]:
        return self.realiser(None).realise(plans)

    def write_checked(self, plans: Sequence[Plan]) -> list[list[Hypothesis]]:
        return self.realiser(True).realise(plans)

    def judge(self, cases: Sequence[Case], allow_omissions: bool) -> list[Line]:
        ids, texts, plans = zip(*cases, strict=True)
        verdicts = verdicts_on(texts, plans, self.checker(), allow_omissions)
        return [{"id": id} | each.as_json() for id, each in zip(ids, verdicts, strict=True)]

    def lines(
        self, plans: Sequence[Plan], results: Sequence[Sequence[Hypothesis]], checked: bool | None
    ) -> list[Line]:
        summary, lines = Summary(self.realiser(checked and None)), []
        summary.foresee([plan.graph for plan in plans])
        for number, (plan, found) in enumerate(zip(plans, results, strict=True), start=1):
            summary.note(plan.graph, found[0])
            verdicts = bool(checked) or not (self.model or (self.llm and checked is False))
            lines.append(as_json(plan.graph.id or str(number), found, verdicts=verdicts))
        summary.warn()
        return lines

    def cases(self, records: Sequence[Any], texts: Sequence[str] | None) -> list[Case]:
        graphs, cases = self._read(records, needs_facts=True), []
        schemas = self._schemas(graphs)
        if texts is not None and len(texts) != len(graphs):
            raise InputError(
                f"got {counted(len(texts), 'text')} for {counted(len(graphs), 'graph')}"
            )
        for number, graph in enumerate(graphs, start=1):
            with at(graph.place):
                own = graph.texts if texts is None else [plain_text(texts[number - 1], "its text")]
                if not own:
                    raise InputError('has no text to check; give "texts"')
            for text in own:
                self.limits.check_graph(graph, text)
                cases.append(Case(graph.id or str(number), text, plan_for(graph, schemas)))
        return cases
