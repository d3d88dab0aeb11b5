"""Texts for any number of graphs, a chunk at a time, in flat memory."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from onmt_graph.facts.checking.by_entailment import EntailmentChecker
from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.generate.warnings import Shortfalls
from onmt_graph.graph import Graph
from onmt_graph.io.files import is_stream
from onmt_graph.settings.decoding import DecodeOptions
from onmt_graph.writing.journal import Journal, open_journal
from onmt_graph.writing.writer import Writer

# Batches in a chunk. Sorting many graphs by size saves padding, but a kill loses the open chunk.
_FROM_SCRATCH, _PRETRAINED, _ENTAILED = 32, 8, 2


@dataclass(frozen=True)
class Job:
    writer: Writer
    graphs: Sequence[Graph]
    options: DecodeOptions
    checker: Checker | None
    model: str  # changes whenever the model does

    @contextmanager
    def results(self, output: str | None) -> Iterator[Callable[[int], list[Hypothesis]]]:
        """Gives a function from a graph's number to its hypotheses, which works as far as that.

        The block is to write the `output`. If it is stopped, a long job resumes the next time.
        """
        shortfalls = Shortfalls(self.writer.engine, is_checked=bool(self.checker))
        shortfalls.foresee(self.graphs)
        is_long = len(self._chunks()) > 1
        is_resumable = is_long and output is not None and not is_stream(output)
        with ExitStack() as stack:
            kept = Path(output) if output and is_resumable else None
            journal = stack.enter_context(open_journal(kept))
            show = stack.enter_context(self._progress(journal, kept)) if is_long else None
            steps, done = self._steps(journal, shortfalls, show), 0

            def result(graph: int) -> list[Hypothesis]:
                nonlocal done
                while done <= graph:
                    done = next(steps)
                return journal.read(graph)

            result(0)  # before a line is printed, so that a short job prints all or nothing
            yield result
        shortfalls.warn()

    def _steps(
        self, journal: Journal, shortfalls: Shortfalls, show: Callable[[int], None] | None
    ) -> Iterator[int]:
        """After each chunk, how many graphs are done."""
        for chunk in self._chunks():
            graphs, digest = [self.graphs[number] for number in chunk], self._digest(chunk)
            if not journal.has(chunk, digest):
                if show:  # here too, so that what is resumed does not count towards the pace
                    show(chunk.start)
                journal.add(chunk, digest, self.writer.write(graphs, self.options, self.checker))
                if show:
                    show(chunk.stop)
            for number, graph in zip(chunk, graphs, strict=True):
                shortfalls.note(graph, journal.read(number)[0])
            yield chunk.stop

    @contextmanager
    def _progress(self, journal: Journal, kept: Path | None) -> Iterator[Callable[[int], None]]:
        from onmt_graph.show.progress import Reporter  # slow to import

        reporter, total = Reporter(), len(self.graphs)
        open_chunks = (x for x in self._chunks() if not journal.has(x, self._digest(x)))
        if done := next((chunk.start for chunk in open_chunks), total):
            reporter.say(f"Resuming after graph {done:,} of {total:,}.")
        elif kept:
            reporter.say(f"Writing {total:,} texts. If it is stopped, the same command resumes.")
        else:
            reporter.say(f"Writing {total:,} texts. Only a job with -o FILE can be resumed.")
        with reporter.steps(unit="graph") as show:
            yield lambda done: show(done, total)

    def _chunks(self) -> list[range]:
        """They depend on no clock, so a resumed job makes the same batches, and the same texts."""
        is_pretrained, numbers = self.writer.engine.spec.is_pretrained, range(len(self.graphs))
        is_entailed = isinstance(self.checker, EntailmentChecker)
        batches = _ENTAILED if is_entailed else _PRETRAINED if is_pretrained else _FROM_SCRATCH
        size = batches * self.options.batch_size
        return [numbers[first : first + size] for first in numbers[::size]]

    def _digest(self, chunk: range) -> str:
        checker = self.checker and (self.checker.signature, self.checker.phrases.given)
        digest = hashlib.sha256(repr((self.model, self.options, checker)).encode())
        for number in chunk:
            digest.update(self.graphs[number].to_json().encode())
        return digest.hexdigest()[:16]
