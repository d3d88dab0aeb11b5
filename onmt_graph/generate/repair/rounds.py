"""Texts that pass a checker: a model's best that does, else its texts for parts, else phrases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, compress, islice
from statistics import fmean

from onmt_graph.facts.checking.by_entailment import EntailmentChecker
from onmt_graph.facts.checking.questions import Entailment
from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.facts.phrases.book import triples_of
from onmt_graph.facts.reading import Reading
from onmt_graph.generate.engine import Engine, Hypothesis
from onmt_graph.generate.repair import outline
from onmt_graph.generate.repair.fluent_errors import fluent_errors
from onmt_graph.generate.repair.joining import joined
from onmt_graph.generate.repair.persons import Nature, ask_natures, guess_nature, stated_natures
from onmt_graph.generate.repair.screening import garbled_facts, miscalled_facts
from onmt_graph.generate.repair.slips import without_slips
from onmt_graph.generate.repair.statements import Piece, closed
from onmt_graph.graph import Edge, Graph
from onmt_graph.prepare.distinct import without_repeats
from onmt_graph.prepare.parts import Part, edge_groups, subgraph
from onmt_graph.settings.decoding import DecodeOptions
from onmt_graph.strings import PARAGRAPH, label_words

# A model's first text for predicates that it has learned is mostly right. Any other must pass
# clearly: among many tries, a wrong one that the checker just lets through is soon found.
_LEAST_MARGIN, _CLEAR_MARGIN = 0.5, 3.0


@dataclass
class _Job:
    """One graph, and the pieces of its text so far."""

    graph: Graph
    stated: dict[int, Nature]  # what the whole graph says of its nodes' genders
    pieces: list[Piece] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)  # the model's, of the pieces that it wrote
    drafts: list[str] = field(default_factory=list)  # all its candidates
    natures: dict[int, Nature] = field(default_factory=dict)  # of its subjects, if a model tells
    is_unfamiliar: bool = False  # whether the model gets a predicate that it has not learned
    whole: Hypothesis | None = None  # if one candidate serves for the whole graph


@dataclass
class _Task:
    """Some facts of a graph, for which the model is to write."""

    job: _Job
    edges: tuple[Edge, ...]
    graph: Graph  # of those edges
    sayable: list[Edge] = field(default_factory=list)  # the most that one failed candidate said

    def note(self, is_said: Sequence[bool]) -> None:
        said = list(compress(self.edges, is_said))
        if len(self.sayable) < len(said) < len(self.edges):
            self.sayable = said


@dataclass(frozen=True)
class Repair:
    engine: Engine
    options: DecodeOptions
    checker: Checker

    @property
    def model(self) -> Entailment | None:
        return self.checker.model if isinstance(self.checker, EntailmentChecker) else None

    def __call__(self, graphs: Sequence[Graph]) -> list[Hypothesis]:
        """Each paragraph is a text of its own, so that a fault in one cannot spoil the others."""
        graphs = [without_repeats(replace(graph, texts=())) for graph in graphs]
        jobs = list(map(_jobs_for, graphs))
        texts = iter(self._texts(list(chain(*jobs))))
        return [
            self._together(list(islice(texts, len(own))), own, graph)
            for graph, own in zip(graphs, jobs, strict=True)
        ]

    def _together(self, texts: list[Hypothesis], jobs: Sequence[_Job], graph: Graph) -> Hypothesis:
        """A fact that passed in its paragraph, and fails in the whole text, is said plainly."""
        if len(texts) == 1:
            return texts[0]
        [verdict] = self.checker([PARAGRAPH.join(each.text for each in texts)], [graph])
        unsaid = {fact.triple for fact in verdict.facts if not fact.said}
        for number, job in enumerate(jobs):
            failed = {*compress(job.graph.edges, (x in unsaid for x in triples_of(job.graph)))}
            if spoilt := [piece for piece in job.pieces if not failed.isdisjoint(piece.edges)]:
                job.pieces = [piece for piece in job.pieces if piece not in spoilt]
                job.pieces += [self._plain(job.graph, e) for piece in spoilt for e in piece.edges]
                [texts[number]] = self._finish([replace(job, whole=None)])
        text = PARAGRAPH.join(each.text for each in texts)
        scores = [each.score for each in texts if each.score is not None]
        return Hypothesis(
            text=text,
            score=fmean(scores) if scores else None,
            verdict=self.checker([text], [graph])[0] if unsaid else verdict,
            plain=sum(each.plain for each in texts),
            plain_facts=tuple(fact for each in texts for fact in each.plain_facts),
        )

    def _texts(self, jobs: Sequence[_Job]) -> list[Hypothesis]:
        """Each round searches and checks the open parts of all graphs together."""
        if self.model and self.checker.phrases.is_english:
            found = ask_natures([job.graph for job in jobs], self.checker.phrases, self.model)
            for job, natures in zip(jobs, found, strict=True):
                job.natures = natures
        options = replace(self.options, graph_most_edges=0)
        # A text that passes is the one that an unchecked search gives, and costs no wider one.
        tasks = self._attempt([task for job in jobs for task in self._first_tasks(job)], options)
        while tasks:
            failed = self._attempt(tasks, replace(options, n_best=options.beam_size))
            for task in failed:
                if len(task.edges) == 1:
                    task.job.pieces.append(self._plain(task.job.graph, task.edges[0]))
            tasks = [part for task in failed if len(task.edges) > 1 for part in _smaller(task)]
        return self._finish(jobs)

    def _first_tasks(self, job: _Job) -> list[_Task]:
        edges = []
        for edge in job.graph.edges:
            if self._is_for_model(job.graph, edge):
                edges.append(edge)
            else:
                job.pieces.append(self._plain(job.graph, edge))
        job.is_unfamiliar = not all(self._is_learned(edge.label) for edge in edges)
        most = self.options.graph_most_edges or len(edges)
        if not self.engine.spec.is_trained:
            return self._short_tasks(job, most)
        return [_task(job, edges)] if 0 < len(edges) <= most else _connected_tasks(job, edges, most)

    def _short_tasks(self, job: _Job, most: int) -> list[_Task]:
        """For a model that only rewords phrases. A long list needs no rewording."""
        edges = outline.in_reading_order(job.graph)
        groups = [edges] if 0 < len(edges) <= most else list(outline.by_subject(edges, most))
        job.pieces += [self._plain(job.graph, e) for x in groups if len(x) > most for e in x]
        return [_task(job, group) for group in groups if len(group) <= most]

    def _attempt(self, tasks: Sequence[_Task], options: DecodeOptions) -> list[_Task]:
        """Keeps each task's first candidate that passes, and returns the tasks that have none."""
        queues = {}
        phrases = None if self.engine.spec.is_trained else self.checker.phrases
        results = self.engine.generate((task.graph for task in tasks), options, phrases=phrases)
        for number, (_, found) in enumerate(results):
            tasks[number].job.drafts += [each.text for each in found]
            queues[number] = self._screened(tasks[number], found)
        while tried := {n: first for n, queue in queues.items() if (first := next(queue, None))}:
            texts, graphs = [x.text for x in tried.values()], [tasks[n].graph for n in tried]
            for number, verdict in zip(tried, self.checker(texts, graphs), strict=True):
                task = tasks[number]
                is_trusted = options.n_best == 1 and not task.job.is_unfamiliar
                least = _LEAST_MARGIN if is_trusted else _CLEAR_MARGIN
                task.note([fact.margin > least for fact in verdict.facts])
                if verdict.margin > least:
                    self._keep(task, tried[number])
                    del queues[number]
        return [tasks[number] for number in queues]

    def _screened(self, task: _Task, candidates: Sequence[Hypothesis]) -> Iterator[Hypothesis]:
        """Those that are worth the checker's time."""
        book = self.checker.phrases
        subjects = zip(task.graph.edges, task.edges, strict=True)
        natures = {
            e.source: task.job.natures.get(whole.source, Nature.UNKNOWN) for e, whole in subjects
        }
        # The last resort for a fact is its phrase, so a lone fact gains nothing from odd words.
        is_last = len(task.edges) == 1 and (len(task.job.graph.edges) > 1 or task.job.is_unfamiliar)
        new = [e for e in task.graph.edges if is_last or not self._is_learned(e.label)]
        if self.engine.spec.is_pretrained:  # it has the English for any predicate
            new = []
        elif self._is_hopeless(task):
            return
        for each in candidates:
            text = closed(without_slips(each.text, task.graph)) if book.is_english else each.text
            reading = Reading(text, task.graph)
            garbled = garbled_facts(reading, book, new, task.job.is_unfamiliar)
            garbled.update(miscalled_facts(reading, natures))
            garbled.update(fluent_errors(reading, book) if self.engine.spec.is_pretrained else ())
            if garbled or each.is_cut:
                task.note([e not in garbled and reading.has_object(e) for e in task.graph.edges])
            else:
                yield replace(each, text=text)

    def _is_learned(self, predicate: str) -> bool:
        label, spec = label_words(predicate), self.engine.spec
        is_seen = spec.seen_labels is None or label in spec.seen_labels
        return is_seen and label not in spec.phrases.rare

    def _is_for_model(self, graph: Graph, edge: Edge) -> bool:
        """Pressed to say what its training texts leave out, a model puts it in any free place."""
        labels, usage = self.engine.preparer.only_labels, self.engine.preparer.usage
        is_due = usage is None or usage.is_due(graph, edge.target)
        return is_due and (not labels or label_words(edge.label) in labels)

    def _is_hopeless(self, task: _Task) -> bool:
        """Alone, a fact that the model has not learned is at best `the LABEL of X is Y`."""
        [first, *others] = triples_of(task.graph)
        has_verb = self.checker.phrases.phrase(first).startswith("{subject}")
        return has_verb and not others and not self._is_learned(first.predicate)

    def _keep(self, task: _Task, found: Hypothesis) -> None:
        task.job.pieces.append(Piece(found.text, task.edges))
        task.job.scores.append(found.score or 0.0)
        if len(task.edges) == len(task.job.graph.edges):
            task.job.whole = found

    def _plain(self, graph: Graph, edge: Edge) -> Piece:
        [triple] = triples_of(replace(graph, edges=(edge,)))
        return Piece(self.checker.phrases.sentence(triple), (edge,), is_plain=True)

    def _finish(self, jobs: Sequence[_Job]) -> list[Hypothesis]:
        """A joined text is checked again, since a pronoun or a neighbour can change a meaning."""
        options = [self._versions(job) for job in jobs]
        results: dict[int, Hypothesis] = {}
        open_jobs: Sequence[int] = range(len(jobs))
        while tried := {n: found for n in open_jobs if (found := next(options[n], None))}:
            texts, graphs = [x.text for x in tried.values()], [jobs[n].graph for n in tried]
            verdicts = dict(zip(tried, self.checker(texts, graphs), strict=True))
            results |= {n: replace(tried[n], verdict=verdicts[n]) for n in tried}
            open_jobs = [n for n in tried if not verdicts[n].ok]
        return [results[number] for number in range(len(jobs))]

    def _versions(self, job: _Job) -> Iterator[Hypothesis]:
        """From the one that reads best to the safest."""
        linked = {node for edge in job.graph.edges for node in edge[::2]}
        if job.whole and len(linked) == len(job.graph.nodes):
            yield job.whole
        subjects = {edge.source for edge in job.graph.edges}
        natures = job.natures or {
            node: guess_nature(node, job.graph, job.drafts) for node in subjects
        }
        all_plain = [self._plain(job.graph, edge) for edge in job.graph.edges]
        for pieces, scores in ((job.pieces, job.scores), (all_plain, [])):
            plain = tuple(edge for piece in pieces if piece.is_plain for edge in piece.edges)
            facts = tuple(triples_of(replace(job.graph, edges=plain)))
            for given in (
                (natures | job.stated, natures, None)
                if self.checker.phrases.is_english
                else (None,)
            ):
                text = joined(pieces, job.graph, given, is_outlined=not self.engine.spec.is_trained)
                score = fmean(scores) if scores else None
                yield Hypothesis(text=text, score=score, plain=len(facts), plain_facts=facts)


def _jobs_for(graph: Graph) -> list[_Job]:
    """One for each paragraph. Nodes without edges go in the last."""
    *groups, last = outline.paragraphs(graph)
    parts = [Part(graph, list(range(len(graph.nodes))))]
    if groups:
        linked = {node for edge in graph.edges for node in edge[::2]}
        alone = [node for node in range(len(graph.nodes)) if node not in linked]
        parts = [*(subgraph(graph, each) for each in groups), subgraph(graph, last, alone)]
    stated = stated_natures(graph)
    return [
        _Job(part.graph, {n: stated[node] for n, node in enumerate(part.nodes) if node in stated})
        for part in parts
    ]


def _task(job: _Job, edges: Sequence[Edge]) -> _Task:
    return _Task(job, tuple(edges), subgraph(job.graph, edges).graph)


def _connected_tasks(job: _Job, edges: Sequence[Edge], most: int) -> list[_Task]:
    groups = edge_groups(replace(job.graph, edges=tuple(edges)), most) if edges else ()
    return [_task(job, group) for group in groups]


def _smaller(task: _Task) -> list[_Task]:
    """The facts that the model could say stay together, and each other one is tried alone."""
    if not task.sayable:
        return _connected_tasks(task.job, task.edges, (len(task.edges) + 1) // 2)
    alone = [_task(task.job, [edge]) for edge in task.edges if edge not in task.sayable]
    return _connected_tasks(task.job, task.sayable, len(task.sayable)) + alone
