"""What the server does with graphs, apart from HTTP."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from typing import Any, TypeAlias

from starlette.concurrency import run_in_threadpool

from onmt_graph.errors import InputError, at, counted
from onmt_graph.facts.checking.verdicts import Checker, Verdict
from onmt_graph.facts.phrases.book import PhraseBook
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.generate.warnings import Shortfalls
from onmt_graph.graph import Graph, plain_text
from onmt_graph.models.checkers import load_checker, refuse_trees
from onmt_graph.prepare.size import check_words
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.json_files import read_record
from onmt_graph.readers.selection import Selection
from onmt_graph.server.batcher import Batcher
from onmt_graph.server.limits import Limits, Refusal
from onmt_graph.settings.decoding import DecodeOptions
from onmt_graph.writing.lines import as_json
from onmt_graph.writing.writer import Writer

Line: TypeAlias = dict[str, Any]
HasLeft: TypeAlias = Callable[[], Awaitable[bool]]  # whether a request's client has hung up


@dataclass(kw_only=True)
class Service:
    writer: Writer
    options: DecodeOptions
    habits: Mapping[str, Any]  # how to read rows; see ReadOptions
    checker_name: str
    phrases: PhraseBook
    limits: Limits
    _batcher: Batcher = field(init=False)

    def __post_init__(self) -> None:
        self._batcher = Batcher(self.options.batch_size)

    def load_checker(self) -> Checker:
        """Its model is loaded once, when it is first needed, since many servers never check."""
        return load_checker(self.checker_name, self.phrases, self.writer.device)

    def _checker(self) -> Checker:
        try:
            return self.load_checker()
        except InputError as error:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, str(error)) from None

    async def generate(
        self, records: Sequence[Any], checked: bool | None, has_left: HasLeft
    ) -> list[Line]:
        checked = self.writer.always_checks or checked
        graphs = await run_in_threadpool(self._read, records, bool(checked))
        work = {False: self._write, None: self._write_repaired, True: self._write_checked}[checked]
        results = await self._in_turns(work, graphs, has_left)
        return await run_in_threadpool(self._lines, graphs, results, checked)

    async def verify(
        self, records: Sequence[Any], texts: Sequence[str] | None, has_left: HasLeft
    ) -> list[Line]:
        cases = await run_in_threadpool(self._cases, records, texts)
        # A checker infers the language from all the texts of a call, so each request has its own.
        verdicts = await self._in_turns(partial(self._judge), cases, has_left)
        return [{"id": id} | x.as_json() for (id, _, _), x in zip(cases, verdicts, strict=True)]

    def _read(self, records: Sequence[Any], needs_facts: bool) -> list[Graph]:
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

    async def _in_turns(
        self, work: Callable[..., Any], items: Sequence[Any], has_left: HasLeft
    ) -> list[Any]:
        """A batch at a time, so that a long request does not hold up the others."""
        results, turns = [], -(-len(items) // self._batcher.size)
        for turn in range(turns):
            if turn and await has_left():
                raise Refusal(HTTPStatus.REQUEST_TIMEOUT, "the client has hung up")
            share = items[len(items) * turn // turns : len(items) * (turn + 1) // turns]
            results += await self._batcher.submit(work, share)
        return results

    def _write(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        return self.writer.write(graphs, self.options)

    def _write_repaired(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        return self.writer.write(graphs, self.options, load_checker("values", self.phrases))

    def _write_checked(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        return self.writer.write(graphs, self.options, self._checker())

    def _judge(self, cases: Sequence[tuple[str, str, Graph]]) -> list[Verdict]:
        return self._checker()([text for _, text, _ in cases], [graph for _, _, graph in cases])

    def _lines(
        self, graphs: Sequence[Graph], results: Sequence[Sequence[Hypothesis]], checked: bool | None
    ) -> list[Line]:
        shortfalls, lines = Shortfalls(self.writer.engine, checked is not False), []
        shortfalls.foresee(graphs)
        for number, (graph, found) in enumerate(zip(graphs, results, strict=True), start=1):
            shortfalls.note(graph, found[0])
            lines.append(as_json(graph.id or str(number), found, verdicts=bool(checked)))
        shortfalls.warn()
        return lines

    def _cases(
        self, records: Sequence[Any], texts: Sequence[str] | None
    ) -> list[tuple[str, str, Graph]]:
        """Each text, between its graph's id and that graph."""
        graphs, cases = self._read(records, needs_facts=True), []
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
                cases.append((graph.id or str(number), text, graph))
        return cases
