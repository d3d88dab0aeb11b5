"""What the server does with graphs, apart from HTTP."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, NamedTuple, TypeAlias

from onmt_graph.errors import InputError, at, counted
from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.facts.phrases.book import PhraseBook
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.generate.warnings import Shortfalls
from onmt_graph.graph import Graph, plain_text
from onmt_graph.models.checkers import load_checker, refuse_trees
from onmt_graph.prepare.size import check_words
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.json_files import read_record
from onmt_graph.readers.selection import Selection
from onmt_graph.server.limits import Limits, Refusal
from onmt_graph.settings.decoding import DecodeOptions
from onmt_graph.writing.lines import as_json
from onmt_graph.writing.writer import Writer

Line: TypeAlias = dict[str, Any]


class Case(NamedTuple):
    id: str
    text: str
    graph: Graph


@dataclass(kw_only=True)
class Service:
    writer: Writer
    options: DecodeOptions
    habits: Mapping[str, Any]  # how to read rows; see ReadOptions
    checker_name: str
    phrases: PhraseBook
    limits: Limits

    def load_checker(self) -> Checker:
        """Its model is loaded once, when it is first needed, since many servers never check."""
        return load_checker(self.checker_name, self.phrases, self.writer.device)

    def _checker(self) -> Checker:
        try:
            return self.load_checker()
        except InputError as error:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, str(error)) from None

    def read(self, records: Sequence[Any], needs_facts: bool) -> list[Graph]:
        """Any mistake that can be found without the model is found here, before it is queued."""
        options = ReadOptions(habits=self.habits)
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

    def write_raw(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        return self.writer.write(graphs, self.options)

    def write_repaired(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        return self.writer.write(graphs, self.options, load_checker("values", self.phrases))

    def write_checked(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        return self.writer.write(graphs, self.options, self._checker())

    def judge(self, cases: Sequence[Case]) -> list[Line]:
        ids, texts, graphs = zip(*cases, strict=True)
        verdicts = self._checker()(texts, graphs)
        return [{"id": id} | each.as_json() for id, each in zip(ids, verdicts, strict=True)]

    def lines(
        self, graphs: Sequence[Graph], results: Sequence[Sequence[Hypothesis]], checked: bool | None
    ) -> list[Line]:
        shortfalls, lines = Shortfalls(self.writer.engine, checked is not False), []
        shortfalls.foresee(graphs)
        for number, (graph, found) in enumerate(zip(graphs, results, strict=True), start=1):
            shortfalls.note(graph, found[0])
            lines.append(as_json(graph.id or str(number), found, verdicts=bool(checked)))
        shortfalls.warn()
        return lines

    def cases(self, records: Sequence[Any], texts: Sequence[str] | None) -> list[Case]:
        graphs, cases = self.read(records, needs_facts=True), []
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
                cases.append(Case(graph.id or str(number), text, graph))
        return cases
