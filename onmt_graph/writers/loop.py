"""The repair loop that all models share.

A model drafts a text for each group of facts, and a checker judges it. A group that fails is
retried and then split. The composer says the facts for which no draft passes.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import fmean
from typing import Protocol

from onmt_graph.checking.verdicts import Checker
from onmt_graph.fact import Fact
from onmt_graph.graph import Graph
from onmt_graph.writers.checking import together, typed_graph
from onmt_graph.writers.composing import composed
from onmt_graph.writers.plan import Plan
from onmt_graph.writers.result import Hypothesis

# The least margin for a retry. Among many candidates, a wrong one may pass narrowly by chance.
_RETRY_MARGIN = 3.0


class Warnings(Protocol):
    def foresee(self, graphs: Iterable[Graph]) -> None:
        """Gives the warnings that are known before any text is written."""

    def note(self, graph: Graph, best: Hypothesis) -> None: ...

    def lines(self) -> Iterator[str]: ...


class Writer(Protocol):
    """A model that writes candidate texts for groups of facts."""

    @property
    def most_facts(self) -> int:
        """The most facts in one group, or 0 for no limit."""

    @property
    def margin(self) -> float:
        """The log odds by which a draft must pass. The composer replaces a doubtful one."""

    @property
    def graphs_at_once(self) -> int:
        """How many graphs a long job should pass to the writer between two saves."""

    @property
    def signature(self) -> str:
        """A string that changes whenever a setting changes the writer's texts."""

    def warnings(self, is_checked: bool) -> "Warnings":
        """A collector for the warnings about this writer's texts."""

    def graph_of(self, plan: Plan, facts: Sequence[Fact]) -> Graph:
        """The facts as the graph that this writer takes for input."""

    def sayable(self, plan: Plan, facts: Sequence[Fact]) -> list[Fact]:
        """Those of the facts that are worth giving to the writer."""

    def __call__(
        self, graphs: Sequence[Graph], rejected: Sequence[Hypothesis | None], is_retry: bool
    ) -> list[list[Hypothesis]]:
        """Each graph's candidates, the best first. With `is_retry`, as many as are available.

        For a graph that was tried before, `rejected` has the failed text with its verdict.
        """

    def raw(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        """Texts that will not be checked, for graphs of any size and type."""


@dataclass(eq=False)
class _Group:
    plan: int  # an index into the plans
    facts: list[Fact]
    draft: Hypothesis | None = None  # the candidate that passed
    rejected: Hypothesis | None = None
    best: list[Fact] = field(default_factory=list)  # most facts that a failed draft got right


def written(plans: Sequence[Plan], writer: Writer, checker: Checker) -> list[Hypothesis]:
    """A checked text for each plan. Each round handles the unfinished groups of all plans."""
    groups = [_Group(n, each) for n, plan in enumerate(plans) for each in _groups(plan, writer)]
    passed: list[list[_Group]] = [[] for _ in plans]
    is_retry = False
    while groups:
        _attempt(groups, plans, writer, checker, is_retry)
        for group in groups:
            passed[group.plan] += [group] * bool(group.draft)
        groups = [group for group in groups if not group.draft]
        if is_retry:
            groups = [_Group(x.plan, part) for x in groups for part in _smaller(x)]
        is_retry = True
    return [_joined(plan, own, checker) for plan, own in zip(plans, passed, strict=True)]


def _groups(plan: Plan, writer: Writer) -> Iterator[list[Fact]]:
    """Splits the facts into even groups. Dated facts (with a period) are left to the composer."""
    facts = writer.sayable(plan, [fact for fact in plan.rest if not fact.period])
    count = -(-len(facts) // (writer.most_facts or len(facts) or 1))
    subjects = list(dict.fromkeys(fact.triple.subject for fact in facts))
    facts.sort(key=lambda x: (subjects.index(x.triple.subject), x.wording.rank, x.triple))
    return _evenly(facts, count)


def _attempt(
    groups: Sequence[_Group],
    plans: Sequence[Plan],
    writer: Writer,
    checker: Checker,
    is_retry: bool,
) -> None:
    """Gives each group its first candidate that passes."""
    read = [writer.graph_of(plans[each.plan], each.facts) for each in groups]
    drafts = writer(read, [each.rejected for each in groups], is_retry)
    queues = {
        group: (x for x in found if not x.is_cut)
        for group, found in zip(groups, drafts, strict=True)
    }
    graphs = {group: typed_graph(plans[group.plan], group.facts) for group in groups}
    least = max(writer.margin, _RETRY_MARGIN * is_retry)
    while tried := {
        x: first for x, queue in queues.items() if not x.draft and (first := next(queue, None))
    }:
        verdicts = checker([draft.text for draft in tried.values()], [graphs[x] for x in tried])
        for (group, draft), verdict in zip(tried.items(), verdicts, strict=True):
            said = [
                x
                for x, found in zip(group.facts, verdict.facts, strict=True)
                if found.margin > least
            ]
            if verdict.margin > least:
                group.draft = replace(draft, verdict=verdict)
                continue
            group.rejected = replace(draft, verdict=verdict)
            if len(group.best) < len(said) < len(group.facts):
                group.best = said


def _smaller(group: _Group) -> Iterator[list[Fact]]:
    """Splits a failed group, keeping together the facts that its best candidate did say.

    A group of one fact yields nothing, which leaves that fact to the composer.
    """
    if group.best:
        yield group.best
        yield from ([fact] for fact in group.facts if fact not in group.best)
    elif len(group.facts) > 1:
        yield from _evenly(group.facts, 2)


def _evenly(facts: list[Fact], count: int) -> Iterator[list[Fact]]:
    ends = [len(facts) * n // count for n in range(count + 1)] if facts else []
    return (facts[start:end] for start, end in pairwise(ends))


def _joined(plan: Plan, groups: Sequence[_Group], checker: Checker) -> Hypothesis:
    """Joins the accepted drafts, unchanged, with composed sentences for the remaining facts."""
    drafts, texts = [], dict[int, list[str]]()
    for group in sorted(
        groups, key=lambda group: (-len(group.facts), plan.rest.index(group.facts[0]))
    ):
        thing = next(n for n, each in enumerate(plan.things) if group.facts[0] in each.facts)
        if group.draft:
            drafts.append(group.draft)
            texts.setdefault(thing, []).append(group.draft.text)
    said = {fact for group in groups for fact in group.facts}
    rest = [fact for fact in plan.rest if fact not in said]
    implied = plan.implied
    plain = [fact for fact in rest if fact not in implied]
    verdicts = [draft.verdict for draft in drafts if draft.verdict]
    scores = [draft.score for draft in drafts if draft.score is not None]
    whole = (
        drafts[0]
        if len(drafts) == 1 and not (rest or plan.sentences)
        else Hypothesis(text="", score=None)
    )
    return replace(
        whole,
        text=composed(plan, rest, checker.phrases, texts).text,
        score=fmean(scores) if scores else None,
        verdict=together(plan, verdicts, [x for x in plan.facts if x not in said], checker.name),
        plain=len(plain),
        plain_facts=tuple(fact.triple for fact in plain),
        left_out=tuple(fact.triple for fact in plan.left_out),
    )
