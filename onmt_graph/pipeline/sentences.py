"""New sentences about a table's rows, drawn from the phrases that its texts share.

Each value in a training sentence is replaced by its label, and a Markov chain is fitted to the
result. A sampled sentence comes with the facts that it states, and is discarded if it seems to
state any other.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeAlias

from onmt_graph.checking.answers import answer_in
from onmt_graph.checking.mentions import BREAK, phrases_in
from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.tokenizers.vocabulary import join_tokens
from onmt_graph.neural.prepare.tokenizers.words import JOINER
from onmt_graph.neural.prepare.usage.record import SUBJECT, Fact, Usage, roles_of
from onmt_graph.neural.prepare.whole_values import fill_slots, is_style, mark_values, slot
from onmt_graph.values.parsing import value_of
from onmt_graph.values.passage import Passage
from onmt_graph.values.value import Value

_LEAST_TEXTS = 2  # a phrase that occurs less often may be one writer's mistake
_FULL_STOPS = frozenset(".!?。")


class Step(NamedTuple):
    """One item of a sentence: a token, or a value's label. An empty Step marks the start or end."""

    token: str = ""
    label: str = ""


class Filler(NamedTuple):
    value: str
    style: tuple[str, ...] = ()  # the `<as:...>` token that formats the value, if any


class Sentence(NamedTuple):
    text: str
    facts: tuple[Fact, ...]  # without the subject


class Pattern(NamedTuple):
    """A training sentence."""

    is_first: bool
    steps: tuple[Step, ...]
    fillers: dict[int, Filler]  # by the index of the step
    is_literal: bool  # its text has every value verbatim, so no other word paraphrases one


_END = Step()
# The chain's state: whether this is a text's first sentence, the latest label, the last 3 steps.
_State: TypeAlias = tuple[bool, str, tuple[Step, ...]]


def patterns(graph: Graph, text: str, usage: Usage) -> Iterator[Pattern]:
    values, roles = usage.copied_values(graph), roles_of(graph)
    nodes = {slot(node): node for node in values}
    tokens = [word.token for word in mark_values(text, values)]
    is_literal = all(token in tokens for token, node in nodes.items() if usage.is_due(graph, node))
    is_first, steps, fillers = True, list[Step](), dict[int, Filler]()
    for token, following in pairwise([*tokens, ""]):
        if token in nodes:
            style = (following,) if is_style(following) else ()
            fillers[len(steps)] = Filler(values[nodes[token]].text, style)
            # A value with two labels gets a combined label, which matches no row and so is unused.
            steps.append(Step(label="\n".join(sorted(roles[nodes[token]]))))
        elif not is_style(token):
            steps.append(Step(token))
        # Do not split after an abbreviation like `approx.`, which lower case or a value follows.
        is_capital = following[:1].isalpha() and not following[0].islower()
        starts_anew = is_capital or (following in nodes and roles[nodes[following]] == {SUBJECT})
        if not following or (token.strip(JOINER) in _FULL_STOPS and starts_anew):
            yield Pattern(is_first, tuple(steps), fillers, is_literal)
            is_first, steps, fillers = False, [], {}


class SentenceChain:
    def __init__(self, known: Sequence[Pattern], usage: Usage) -> None:
        self._usage = usage
        counts: dict[_State, Counter[Step]] = defaultdict(Counter)
        runs: Counter[tuple[Step, ...]] = Counter()
        self._fillers: dict[tuple[Step, Step], list[Filler]] = defaultdict(list)
        for pattern in known:
            steps, state = (*pattern.steps, _END), _start(pattern.is_first)
            for number, step in enumerate(steps):
                counts[state][step] += 1
                runs[(*state[2][-2:], step)] += 1
                if filler := pattern.fillers.get(number):
                    self._fillers[state[2][-1], step].append(filler)
                    self._fillers[step, steps[number + 1]].append(filler)
                state = _after(state, step)

        self._frames = {_frame(pattern.steps) for pattern in known}
        literal = Counter(step for each in known if each.is_literal for step in set(each.steps))
        openers = Counter(pattern.steps[0] for pattern in known)

        def is_usual(state: _State, step: Step) -> bool:
            # `It` within a sentence means that the writer forgot a full stop.
            is_run_on = state[2][-1] != _END and 2 * openers[step] > literal[step]
            is_plain = not step.token or (literal[step] > 0 and not is_run_on)
            return is_plain and runs[(*state[2][-2:], step)] >= _LEAST_TEXTS

        self._choices = {
            state: {step: count for step, count in following.items() if is_usual(state, step)}
            for state, following in counts.items()
        }
        values = Counter(filler.value for each in known for filler in each.fillers.values())
        self._categories = [value_of(text) for text, count in values.items() if count > 1]
        self._label_terms = {term for label in usage.labels for term in Passage(label).terms}

    def draw_steps(self, is_first: bool, random: Random) -> tuple[Step, ...] | None:
        """Sample a sentence. Return None at a dead end, or if a run of three steps repeats."""
        steps, state = [_END] * 3, _start(is_first)
        while choices := self._choices.get(state):
            [step] = random.choices(list(choices), list(choices.values()))
            if step == _END:
                return tuple(steps[3:]) if self._is_complete(steps[3:]) else None
            if (steps[-2], steps[-1], step) in zip(steps, steps[1:], steps[2:], strict=False):
                return None
            steps.append(step)
            state = _after(state, step)
        return None

    def _is_complete(self, steps: Sequence[Step]) -> bool:
        """Whether some training sentence starts like this one and ends on the same label.

        This rejects a fragment such as `A pub named X.`, which consists only of known phrases.
        """
        return steps[-1].token.strip(JOINER) in _FULL_STOPS and _frame(steps) in self._frames

    def worded_facts(self, steps: Sequence[Step]) -> list[Fact] | None:
        """Return the facts stated by words alone, with no value; None if the words are unclear."""
        usage, labels = self._usage, {step.label for step in steps}
        tokens = [step.token or slot(0) for step in steps]
        passage = Passage(join_tokens(tokens, {slot(0): BREAK}))
        if any(self._hints_at(category, passage) for category in self._categories):
            return None
        # A short word such as `the` may be tied to a fact by chance, and states nothing.
        telling = [term for term in passage.terms if term in usage.ties and len(term) > 3]
        if len(set(telling)) < len(telling):  # it says a fact twice
            return None
        said = set(phrases_in(passage.text))
        facts = [
            (label, value)
            for label, wordings in usage.wordings.items()
            for value, phrases in wordings.items()
            if not said.isdisjoint(phrases)
        ]
        for label in set(usage.questions) - dict(facts).keys():
            if (answer := answer_in(passage.text, label)) is not None:
                facts.append((label, answer))
        labels |= dict(facts).keys()
        ties = (usage.ties[term] for term in telling)
        is_clear = all(
            any((label, value) in facts if value else label in labels for label, value in tie)
            for tie in ties
        )
        return sorted(facts) if is_clear and all(value for _, value in facts) else None

    def _hints_at(self, category: Value, passage: Passage) -> bool:
        """Whether the passage hints at the value, as `river` does at `riverside`."""
        if any(category.find(passage)) or category.is_alluded_to(passage):
            return True
        terms = {term for term in passage.terms if len(term) > 4} - self._label_terms
        return any(word.startswith(term) for word in Passage(category.text).terms for term in terms)

    def fill(self, steps: Sequence[Step], subject: str, random: Random) -> Sentence:
        """Fill in the sentence, with values that had the same neighbouring words in training."""
        tokens: list[str] = []
        values: dict[str, str] = {}
        facts: list[Fact] = []
        for before, step, after in zip((_END, *steps), steps, (*steps[1:], _END), strict=False):
            if step.token:
                tokens.append(step.token)
                continue
            filler = Filler(subject)
            if step.label != SUBJECT:
                fitting = {each.value for each in self._fillers[before, step]}
                fillers = self._fillers[step, after]
                filler = random.choice([f for f in fillers if f.value in fitting] or fillers)
                facts.append((step.label, filler.value))
            tokens += [slot(len(values)), *filler.style]
            values[slot(len(values))] = filler.value
        text = join_tokens(*fill_slots(tokens, values, self._usage.is_english))
        return Sentence(text, tuple(facts))


def _frame(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Return a sentence's first two steps and its last label."""
    return (*steps[:2], *[step for step in steps if step.label][-1:])


def _start(is_first: bool) -> _State:
    return is_first, "", (_END,) * 3


def _after(state: _State, step: Step) -> _State:
    is_first, label, last = state
    return is_first, step.label or label, (*last[1:], step)
