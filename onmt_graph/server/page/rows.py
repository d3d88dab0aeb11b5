"""Writes or checks the rows that the page asks for, and marks what the user should review."""

from dataclasses import replace
from typing import Annotated, Literal

import regex
from pydantic import Field

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, Triple
from onmt_graph.server.limits import Refusal
from onmt_graph.server.page.messages import FILE, plainly
from onmt_graph.server.page.wording import digest
from onmt_graph.server.page.work import Count, Request, Work
from onmt_graph.server.schemas import Body
from onmt_graph.server.service import Line, Service
from onmt_graph.writers.checking import verdicts_on
from onmt_graph.writers.plan import Plan
from onmt_graph.writers.result import Hypothesis


class Written(Body):
    """A model's earlier text for a row, without the schema's sentences."""

    facts: str  # a digest of the facts that the text was written for
    text: str
    plain: list[Annotated[list[str], Field(min_length=3, max_length=3)]]


class Wanted(Body):
    number: Count
    text: str | None = None  # a text to check instead of the one in the file
    written: Written | None = None


class Rows(Request):
    # `reword` calls no model. It keeps the model's earlier text if the row's facts are unchanged.
    task: Literal["write", "reword", "check"]
    rows: list[Wanted]
    allow_omissions: bool = False


def rows(service: Service, request: Rows, content: bytes) -> list[Line]:
    work, lines, plans = Work.of(service, request, content), dict[int, Line](), dict[int, Plan]()
    asks_model = request.task == "write" and bool(service.model or service.llm)
    realiser = replace(work.service.realiser(checked=asks_model), schemas=work.schemas)
    realiser = realiser if asks_model else replace(realiser, writer=None)
    for each in request.rows:
        graph = work.graph(each.number)
        try:
            service.limits.check_graph(graph, each.text or "")
            plans[each.number] = realiser.plan(graph)
        except (InputError, Refusal) as error:  # the other rows still get their texts
            lines[each.number] = {"problem": plainly(getattr(error, "cause", error))}
    wanted = [each for each in request.rows if each.number in plans]
    if request.task == "check":
        texts = [_text_to_check(each, plans[each.number]) for each in wanted]
        own = [plans[each.number] for each in wanted]
        verdicts = verdicts_on(texts, own, work.service.checker(), request.allow_omissions)
        found = [
            Hypothesis(text=x, score=None, verdict=v) for x, v in zip(texts, verdicts, strict=True)
        ]
    else:
        found = [best for best, *_ in realiser.realise([plans[each.number] for each in wanted])]
    for each, best in zip(wanted, found, strict=True):
        plan = plans[each.number]
        is_kept = each.written and each.written.facts == _digest(plan)
        best = _reworded(best, plan, each.written) if each.written and is_kept else best
        lines[each.number] = _line(best, plan, has_model=asks_model or bool(is_kept))
    return [
        _heading(work.graph(x.number), plans.get(x.number)) | lines[x.number] for x in request.rows
    ]


def _text_to_check(wanted: Wanted, plan: Plan) -> str:
    """The request's text, or else the file's last one, which is the one that the page added."""
    return next(reversed(plan.graph.references), "") if wanted.text is None else wanted.text


def _digest(plan: Plan) -> str:
    return digest(*((fact.triple, fact.words, fact.wording.header) for fact in plan.rest))


def _opening(plan: Plan) -> list[str]:
    return [each.variants[0] for each in plan.sentences]


def _reworded(composed: Hypothesis, plan: Plan, written: Written) -> Hypothesis:
    text = " ".join([*_opening(plan), written.text]).strip()
    return replace(composed, text=text, plain_facts=tuple(Triple(*x) for x in written.plain))


def _line(best: Hypothesis, plan: Plan, has_model: bool) -> Line:
    verdict, rest = best.verdict, best.text
    for sentence in _opening(plan):
        rest = rest.replace(sentence.strip(), "", 1)
    line: Line = {"text": best.text}
    if has_model and verdict:
        line["written"] = {"facts": _digest(plan), "text": rest.strip(), "plain": best.plain_facts}
    if not verdict:  # a tree has no facts to check
        return line
    facts = [
        (
            *x.triple,
            "missing" if not x.said else "plain" if x.triple in best.plain_facts else "said",
        )
        for x in verdict.facts
    ]
    return line | {
        "ok": verdict.ok,
        "spans": verdict.spans,
        "facts": facts,
        "only_values": verdict.checker == "values",
    }


def _heading(graph: Graph, plan: Plan | None) -> Line:
    line = regex.fullmatch(rf"{FILE}:(\d+)", graph.place)
    names = [x.name for x in plan.things[:1]] if plan else []
    return {
        "line": line and int(line[1]),
        "name": (names or [x.text for x in graph.nodes] or [""])[0],
    }
