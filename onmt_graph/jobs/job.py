"""Generates texts for any number of graphs, a chunk at a time, in constant memory."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.files import AnyPath, content_hash, is_stream, naming_failures
from onmt_graph.io.locks import Claim, claim
from onmt_graph.jobs.journal import Journal, open_journal
from onmt_graph.runtime.allocation import lasting_objects
from onmt_graph.writers.realiser import Realiser
from onmt_graph.writers.result import Hypothesis
from onmt_graph.writers.summary import Summary

# Graphs in a chunk: with no writer model, and with an entailment checker.
_COMPOSED, _ENTAILED = 256, 60

_Results = Callable[[int], list[Hypothesis]]
_Digest = Callable[[range], str]  # a hash of everything that affects a chunk's texts


@dataclass(frozen=True)
class Job:
    realiser: Realiser
    graphs: Sequence[Graph]
    source: str  # the name of the input file
    models: Sequence[AnyPath]  # the checkpoints, and any checker's name or folder
    int8: bool

    @contextmanager
    def results(self, output: str | None) -> Iterator[_Results]:
        """Yield a function from a graph's index to its hypotheses, which are generated on demand.

        The caller writes `output` inside the block. If the block is interrupted, a long job that
        uses a model resumes at the next run.
        """
        summary = Summary(self.realiser, self.source)
        summary.foresee(self.graphs)
        file = Path(output) if output and not is_stream(output) else None
        with ExitStack() as stack:
            if file:
                stack.enter_context(_claimed(file))
            if self.realiser.writer or self.realiser.checker:
                result = self._journalled(stack, file, summary)
            else:
                result = self._direct(summary)
            # Without a model, the first chunk loads language data that lasts for the whole run.
            with nullcontext() if self.realiser.writer else lasting_objects():
                result(0)  # before any output, so that a short job prints all or nothing
            yield result
        summary.warn()

    def _direct(self, summary: Summary) -> _Results:
        """Results without a journal. With no model, redoing a text is faster than storing it."""
        done = 0

        @lru_cache(maxsize=2)
        def chunk(first: int) -> list[list[Hypothesis]]:
            nonlocal done
            graphs = [
                self.graphs[n] for n in range(first, min(first + _COMPOSED, len(self.graphs)))
            ]
            results = self.realiser(graphs)
            for graph, found in zip(graphs, results, strict=True) if first >= done else ():
                summary.note(graph, found[0])
            done = max(done, first + len(graphs))
            return results

        return lambda graph: chunk(graph - graph % _COMPOSED)[graph % _COMPOSED]

    def _journalled(self, stack: ExitStack, file: Path | None, summary: Summary) -> _Results:
        is_long = len(self._chunks()) > 1
        kept = file if is_long else None
        journal = stack.enter_context(open_journal(kept, len(self.graphs)))
        digest = partial(self._digest, self._settings()) if kept else lambda chunk: ""
        show = stack.enter_context(self._progress(journal, digest, kept)) if is_long else None
        steps, done = self._steps(journal, digest, summary, show), 0

        def result(graph: int) -> list[Hypothesis]:
            nonlocal done
            while done <= graph:
                done = next(steps)
            return journal.read(graph)

        return result

    def _steps(
        self,
        journal: Journal,
        digest_of: _Digest,
        summary: Summary,
        show: Callable[[int], None] | None,
    ) -> Iterator[int]:
        """Process the chunks in turn, yielding the number of graphs done after each."""
        for chunk in self._chunks():
            graphs, digest = [self.graphs[number] for number in chunk], digest_of(chunk)
            if not journal.has(chunk, digest):
                if show:  # also before the chunk, so that resumed graphs do not inflate the speed
                    show(chunk.start)
                journal.add(chunk, digest, self.realiser(graphs))
                if show:
                    show(chunk.stop)
            for number, graph in zip(chunk, graphs, strict=True):
                summary.note(graph, journal.read(number)[0])
            yield chunk.stop

    @contextmanager
    def _progress(
        self, journal: Journal, digest_of: _Digest, kept: Path | None
    ) -> Iterator[Callable[[int], None]]:
        from onmt_graph.show.progress import Reporter  # slow to import

        reporter, total = Reporter(), len(self.graphs)
        open_chunks = (x for x in self._chunks() if not journal.has(x, digest_of(x)))
        if done := next((chunk.start for chunk in open_chunks), total):
            reporter.say(f"Resuming after graph {done:,} of {total:,}.")
        elif kept:
            reporter.say(f"Writing {total:,} texts. If it is stopped, the same command resumes.")
        else:
            reporter.say(f"Writing {total:,} texts. Only a job with -o FILE can be resumed.")
        with reporter.steps(unit="graph") as show:
            yield lambda done: show(done, total)

    def _chunks(self) -> list[range]:
        """Split the graphs into fixed chunks, so that a resumed job gives the same texts."""
        writer, checker, numbers = (
            self.realiser.writer,
            self.realiser.checker,
            range(len(self.graphs)),
        )
        size = writer.graphs_at_once if writer else _COMPOSED
        size = min(size, _ENTAILED) if checker and checker.name == "entailment" else size
        return [numbers[first : first + size] for first in numbers[::size]]

    def _settings(self) -> str:
        """The settings that affect the texts, as a string.

        Models are identified by their content, since two models can have the same size and date.
        """
        realiser, schemas = self.realiser, self.realiser.schemas
        return repr(
            [
                *map(content_hash, self.models),
                *(self.int8, realiser.most_facts, realiser.book.given),
                *(each.signature for each in (realiser.writer, realiser.checker) if each),
                *(schemas.declared.source, schemas.sample.cells),
            ]
        )

    def _digest(self, settings: str, chunk: range) -> str:
        digest = hashlib.sha256(settings.encode())
        for number in chunk:
            digest.update((graph := self.graphs[number]).to_json().encode())
            digest.update(repr((graph.row, graph.record)).encode())
        return digest.hexdigest()


def _claimed(output: Path) -> Claim:
    with naming_failures(output):
        if claimed := claim(output):
            return claimed
    raise InputError(f"{output}: another generate is writing it")
