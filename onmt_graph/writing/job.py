"""Texts for any number of graphs, a chunk at a time, in flat memory."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.facts.checking.by_entailment import EntailmentChecker
from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.generate.warnings import Shortfalls
from onmt_graph.graph import Graph
from onmt_graph.io.files import AnyPath, content_hash, is_stream, naming_failures
from onmt_graph.io.locks import Claim, claim
from onmt_graph.settings.decoding import DecodeOptions
from onmt_graph.writing.journal import Journal, open_journal
from onmt_graph.writing.writer import Writer

# Batches in a chunk. Sorting many graphs by size saves padding, but a kill loses the open chunk.
_FROM_SCRATCH, _PRETRAINED, _ENTAILED = 32, 8, 2

_Digest = Callable[[range], str]  # of all that decides the texts of a chunk


@dataclass(frozen=True)
class Job:
    writer: Writer
    graphs: Sequence[Graph]
    options: DecodeOptions
    checker: Checker | None
    models: Sequence[AnyPath]  # the checkpoints, and any checker's name or folder
    int8: bool

    @contextmanager
    def results(self, output: str | None) -> Iterator[Callable[[int], list[Hypothesis]]]:
        """Gives a function from a graph's number to its hypotheses, which works as far as that.

        The block is to write the `output`. If it is stopped, a long job resumes the next time.
        """
        shortfalls = Shortfalls(self.writer.engine, is_checked=bool(self.checker))
        shortfalls.foresee(self.graphs)
        is_long = len(self._chunks()) > 1
        file = Path(output) if output and not is_stream(output) else None
        kept = file if is_long else None
        with ExitStack() as stack:
            if file:
                stack.enter_context(_claimed(file))
            journal = stack.enter_context(open_journal(kept, len(self.graphs)))
            digest = partial(self._digest, self._settings()) if kept else lambda chunk: ""
            show = stack.enter_context(self._progress(journal, digest, kept)) if is_long else None
            steps, done = self._steps(journal, digest, shortfalls, show), 0

            def result(graph: int) -> list[Hypothesis]:
                nonlocal done
                while done <= graph:
                    done = next(steps)
                return journal.read(graph)

            result(0)  # before a line is printed, so that a short job prints all or nothing
            yield result
        shortfalls.warn()

    def _steps(
        self,
        journal: Journal,
        digest_of: _Digest,
        shortfalls: Shortfalls,
        show: Callable[[int], None] | None,
    ) -> Iterator[int]:
        """After each chunk, how many graphs are done."""
        for chunk in self._chunks():
            graphs, digest = [self.graphs[number] for number in chunk], digest_of(chunk)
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
        """They depend on no clock, so a resumed job makes the same batches, and the same texts."""
        is_pretrained, numbers = self.writer.engine.spec.is_pretrained, range(len(self.graphs))
        is_entailed = isinstance(self.checker, EntailmentChecker)
        batches = _ENTAILED if is_entailed else _PRETRAINED if is_pretrained else _FROM_SCRATCH
        size = batches * self.options.batch_size
        return [numbers[first : first + size] for first in numbers[::size]]

    def _settings(self) -> str:
        """A model is known by its content, since a copy can keep another's size and date."""
        checker = self.checker and (self.checker.signature, self.checker.phrases.given)
        return repr(([*map(content_hash, self.models)], self.int8, self.options, checker))

    def _digest(self, settings: str, chunk: range) -> str:
        digest = hashlib.sha256(settings.encode())
        for number in chunk:
            digest.update(self.graphs[number].to_json().encode())
        return digest.hexdigest()


def _claimed(output: Path) -> Claim:
    with naming_failures(output):
        if claimed := claim(output):
            return claimed
    raise InputError(f"{output}: another generate is writing it")
