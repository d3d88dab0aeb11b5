"""Asks a language model to draft a schema, and then to mend it in view of its texts and errors."""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any

import regex

from onmt_graph.checking.verdicts import Checker
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, triples_of
from onmt_graph.io.data import parse_yaml, with_places
from onmt_graph.llm.endpoint import CUT, Endpoint
from onmt_graph.llm.prompts import PROMPTS, Wishes, as_data, chat
from onmt_graph.llm.review import PLACE, Review
from onmt_graph.schema.files import schema_of
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Schema

_CALLS = 3  # for a draft, for proofreading it, and for any errors that are left
_TRIED, _SHOWN = 200, 3  # rows
_MOST_VALUES, _LONGEST_CELL, _MOST_COLUMNS = 8, 80, 200
_TOKENS, _TOKENS_A_COLUMN = 200, 70  # the room for an answer


def drafted(
    declared: Schema, graphs: Sequence[Graph], endpoint: Endpoint, wishes: Wishes, checker: Checker
) -> tuple[Schema, list[str]]:
    """The user's schema plus the draft's valid parts, and a note on each part that was dropped."""
    spread = [graphs[n] for n in range(0, len(graphs), -(-len(graphs) // _TRIED))]
    data = _columns(declared, spread) if spread[0].row else _predicates(spread)
    if len(data) > _MOST_COLUMNS:
        raise InputError(
            f"--llm words at most {_MOST_COLUMNS} columns or predicates; choose some with --keep"
        )
    instructions = wishes.after(PROMPTS["schema" if spread[0].row else "phrases"]["instructions"])
    turns, reviews = [as_data(data)], list[Review]()
    for _ in range(_CALLS):
        if reviews:
            turns.append(_feedback(reviews[-1], declared, _LONGEST_CELL * (len(data) + 1)))
        [(text, flaw)] = endpoint.ask(
            [chat(instructions, *turns)], [_TOKENS + _TOKENS_A_COLUMN * len(data)]
        )
        if flaw and not text:
            raise InputError(f"{endpoint.url}: {endpoint.model} wrote no schema: its answer {flaw}")
        reviews.append(review := Review(declared, spread, wishes.about, checker))
        with review.trying("the whole answer"):
            review.take(_parsed(text.rpartition("\n")[0] if flaw == CUT else text))
        if flaw:
            review.dropped["the end of the answer"] = f"it {flaw}"
            break
        is_stuck = text in turns or review.source == declared.source
        if turns[1:] and (is_stuck or not review.dropped):
            break
        turns.append(text)
    best = max(reversed(reviews), key=lambda x: (x.source != declared.source, -len(x.dropped)))
    return schema_of(with_places(best.source, PLACE)), _notes(best)


def _notes(review: Review) -> list[str]:
    return [f"{part}: {cause}" for part, cause in review.dropped.items()]


def _feedback(review: Review, declared: Schema, longest: int) -> str:
    if any(field.say is False for field in declared.fields.values()):
        texts, dropped = [], list(review.dropped)  # a text or a reason may quote a hidden cell
    else:
        texts, dropped = [as_data(shorten(x, longest)) for x in review.texts()], _notes(review)
    prompts = PROMPTS["schema"]
    parts = ([prompts["texts"], *texts], [prompts["dropped"], *dropped])
    return "\n".join([*(line for part in parts if part[1:] for line in part), prompts["again"]])


def _parsed(answer: str) -> dict[str, Any]:
    fenced = regex.search(r"(?ms)^```\w*\n(.*?)(?:^```|\Z)", answer)
    draft = with_places(parse_yaml(fenced[1] if fenced else answer, PLACE), None)
    if not isinstance(draft, dict) or draft.keys().isdisjoint(("fields", "sentences", "phrases")):
        raise InputError("it is no schema")
    return draft


def _columns(declared: Schema, graphs: Sequence[Graph]) -> dict[str, Any]:
    """Describes the columns for the prompt. A column that the user dropped is never sent."""
    schemas = Schemas(declared, graphs, has_kinds=False)
    row, sample, columns = graphs[0].row, schemas.sample, {}
    naming = row.header[row.subject] if row and row.is_wanted else ""
    for key, field in schemas.of_file(graphs[0]).fields.items():
        is_hidden = field.say is False and "say" in field.declared
        if (key in sample.stated or field.name == naming) and not is_hidden and key in sample.cells:
            cells = [shorten(cell, _LONGEST_CELL) for cell in sample.cells[key]]
            few, shown = list(dict.fromkeys(cells)), cells[:: -(-len(cells) // _SHOWN)]
            columns[field.name] = {
                "type": field.type,
                "unit": field.unit,
                "some rows": shown,
                "all values": few if len(few) <= min(_MOST_VALUES, len(cells) // 2) else [],
                "has gaps": "" in few,
            }
    return {name: {key: x for key, x in each.items() if x} for name, each in columns.items()}


def _predicates(graphs: Sequence[Graph]) -> dict[str, Any]:
    """Describes the predicates for the prompt, each by the subject and object of two facts."""
    found: dict[str, list[list[str]]] = {}
    for subject, predicate, object in (fact for graph in graphs for fact in triples_of(graph)):
        if len(found.setdefault(predicate, [])) < 2:
            found[predicate].append([shorten(each, _LONGEST_CELL) for each in (subject, object)])
    return found
