"""Makes more training examples for a small table whose texts vary in wording.

A model memorises a few hundred texts, mistakes included, and then recites one for a row that it
does not fit. Thousands of plain texts, covering all combinations of columns, teach it to build a
text from phrases instead.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.usage.record import SUBJECT, Fact, Usage
from onmt_graph.pipeline.sentences import Pattern, SentenceChain, Step, patterns
from onmt_graph.strings import label_words
from onmt_graph.values.names import category_of

NEW_TEXTS = 4000
_DRAWS = 6000  # sentences drawn to open a text, and as many again to continue one
_REGULAR_SHARE = 0.7  # if this share of sentences recurs, a template wrote the texts
_ADDED_SHARE = 0.5  # the chance of adding each label that only another, random row has
_LEAST_EXAMPLES = 20  # a fact needs this many new texts to be learned from them


class _Frame(NamedTuple):
    """A sentence template, whose values are not yet filled in."""

    steps: tuple[Step, ...]
    worded: list[Fact]
    skills: Counter[Fact]
    weight: int


def recombined(graphs: Sequence[Graph], usage: Usage, random: Random) -> list[Graph]:
    """Return extra training examples, or none unless the graphs are rows with varied texts."""
    rows = [graph for graph in graphs if len({edge.source for edge in graph.edges}) == 1]
    if not usage.has_values or len(rows) < 0.9 * len(graphs):
        return []
    known = [each for row in rows for text in row.references for each in patterns(row, text, usage)]
    recurrences = Counter(pattern.steps for pattern in known)
    if fmean(recurrences[pattern.steps] > 1 for pattern in known) >= _REGULAR_SHARE:
        return []

    composer = _Composer(rows, known, usage, random)
    drawn = (composer.compose(random.choice(rows)) for _ in range(NEW_TEXTS))
    new = [graph for graph in drawn if graph]
    # Repeat the rows whose facts the new texts rarely cover, so that they are not drowned out.
    learned = Counter(skill for graph in new for skill in _skills(graph, usage))
    needed = [g for g in graphs if any(learned[s] < _LEAST_EXAMPLES for s in _skills(g, usage))]
    if 2 * len(needed) > len(graphs):
        return []
    return new + needed * min(3, len(new) // len(graphs))


def _skills(graph: Graph, usage: Usage) -> Counter[Fact]:
    """Count what a model must know for this graph: its labels, and any values that it rewords."""
    answers, skills = usage.answers(graph), Counter[Fact]()
    for _, label, node in graph.edges:
        words, text = label_words(label), category_of(graph.nodes[node].text)
        if usage.is_due(graph, node):
            is_worded = node in answers or text in usage.wordings.get(words, ())
            skills[words, text if is_worded else ""] += 1
    return skills


class _Composer:
    def __init__(
        self, rows: Sequence[Graph], known: Sequence[Pattern], usage: Usage, random: Random
    ) -> None:
        self._rows, self._usage, self._random = rows, usage, random
        self._chain = SentenceChain(known, usage)
        self._spellings = {label_words(e.label): e.label for row in rows for e in row.edges}
        self._first, self._later = self._frames(is_first=True), self._frames(is_first=False)
        self._places = _mean_places(known)

    def compose(self, row: Graph) -> Graph | None:
        """Make an example about the row's subject, with as many of its labels as possible."""
        due = _skills(row, self._usage)
        labels = {label_words(edge.label) for edge in row.edges}
        other = _skills(self._random.choice(self._rows), self._usage)
        due.update(s for s in other if s[0] not in labels and self._random.random() < _ADDED_SHARE)
        frames: list[_Frame] = []
        # A sentence that names the subject again is the last resort.
        while frame := self._choose(self._later if frames else {}, due) or self._choose(
            self._first, due
        ):
            frames.append(frame)
            due -= frame.skills
        frames[1:] = sorted(frames[1:], key=lambda f: fmean(self._places[x] for x, _ in f.skills))

        subject = row.nodes[row.edges[0].source].text
        sentences = [self._chain.fill(frame.steps, subject, self._random) for frame in frames]
        facts = [fact for sentence in sentences for fact in sentence.facts]
        if not frames or len({subject, *(value for _, value in facts)}) <= len(facts):
            return None  # two equal values would merge into one node
        facts += [fact for frame in frames for fact in frame.worded]
        facts += [
            (label_words(label), row.nodes[node].text)
            for _, label, node in row.edges
            if not self._usage.is_due(row, node)
        ]
        triples = [(subject, self._spellings[label], value) for label, value in facts]
        text = " ".join(sentence.text for sentence in sentences)
        return Graph.from_triples(triples, texts=[text]) if triples else None

    def _frames(self, is_first: bool) -> dict[tuple[Fact, ...], list[_Frame]]:
        """Draw sentence templates, and group them by the facts that they state."""
        drawn = (self._chain.draw_steps(is_first, self._random) for _ in range(_DRAWS))
        frames = defaultdict(list)
        for steps, count in Counter(filter(None, drawn)).items():
            if (worded := self._chain.worded_facts(steps)) is None:
                continue
            skills = Counter([*((step.label, "") for step in steps if step.label), *worded])
            subjects = skills.pop((SUBJECT, ""), 0)
            if skills and is_first <= subjects <= 1:
                frames[tuple(sorted(skills.elements()))].append(
                    _Frame(steps, worded, skills, count)
                )
        return frames

    def _choose(
        self, frames: dict[tuple[Fact, ...], list[_Frame]], due: Counter[Fact]
    ) -> _Frame | None:
        fitting = [f for group in frames.values() if group[0].skills <= due for f in group]
        # Favour long sentences, which fit fewer rows and are more often rejected when drawn.
        weights = [frame.weight * 3 ** frame.skills.total() for frame in fitting]
        return self._random.choices(fitting, weights)[0] if fitting else None


def _mean_places(known: Sequence[Pattern]) -> dict[str, float]:
    """Return each label's mean sentence number in the texts, or the overall mean if it has none."""
    numbers, number = defaultdict(list), 0
    for pattern in known:
        number = 0 if pattern.is_first else number + 1
        for step in pattern.steps:
            if number:
                numbers[step.label].append(number)
    middle = fmean(numbers[""] or [0])
    return defaultdict(
        lambda: middle, {label: fmean(each) for label, each in numbers.items() if each}
    )
