"""Shows the page's user how a file was understood, as a schema ("wording") that they can edit."""

import hashlib
from dataclasses import replace
from typing import Any

import regex

from onmt_graph.checking.reading import states_facts
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, fact_lines
from onmt_graph.io.data import parse_yaml, with_places
from onmt_graph.languages.english.headers import column_key
from onmt_graph.schema.cells import type_of, values_in
from onmt_graph.schema.inference.drafts import draft_lines
from onmt_graph.schema.model import Field, Schema
from onmt_graph.schema.wordings import wording_of
from onmt_graph.server.page.messages import WORDING
from onmt_graph.server.page.work import Request, Work
from onmt_graph.server.service import Service


class Opening(Request):
    yaml: str | None = None  # the text of a schema file, which replaces `wording`
    leave_out: str | None = None  # a column to drop from the texts


def opened(service: Service, request: Opening, content: bytes) -> dict[str, Any]:
    if request.yaml is not None:
        request.wording = _source(request.yaml)
    work = Work.of(service, request, content)
    upload, first = work.upload, work.upload.graphs[0]
    has_facts = all(map(states_facts, upload.graphs))
    schema = work.schemas.of_file(first) if has_facts else Schema()
    if request.leave_out is not None:
        request.wording = _without(request.leave_out, _source(_yaml(schema, work)), schema)
        return opened(
            service, request.model_copy(update={"leave_out": None, "yaml": None}), content
        )
    yaml = _yaml(schema, work)
    cells = work.schemas.sample.cells
    return {
        "header": digest(
            *(x for x in upload.header if not regex.fullmatch("text|ok|plain", x)),
            *[] if first.row else cells,
        ),
        "rows": list(map(_row_digest, upload.graphs)),
        "problems": upload.problems,
        "notes": upload.notes,
        "has_facts": has_facts,
        "is_table": bool(first.row),
        "has_texts": any(graph.references for graph in upload.graphs),
        "is_for_checking": "text" in map(column_key, upload.header),
        "is_subject_guessed": schema.is_guessed
        or bool(first.row and first.row.is_guessed and service.model and not request.wording),
        "columns": [
            _column(x, schema, work)
            for key, x in schema.fields.items()
            if key in cells and key not in work.schemas.sample.texts
        ],
        "wording": _source(yaml),
        "yaml": yaml,
    }


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def _row_digest(graph: Graph) -> str:
    """The key under which the page stores an edited text, so that edits survive a new upload."""
    return digest(graph.row.cells if graph.row else (fact_lines(graph), graph.texts))


def _yaml(schema: Schema, work: Work) -> str:
    lines = draft_lines(schema, work.schemas.sample.cells, bool(work.upload.graphs[0].row))
    return "".join(f"{line}\n" for line in lines)


def _source(yaml: str) -> dict[str, Any]:
    if not isinstance(source := with_places(parse_yaml(yaml, WORDING), None), dict):
        raise InputError("this file holds no wording")
    return source


def _column(field: Field, schema: Schema, work: Work) -> dict[str, Any]:
    cells, lenient = work.schemas.sample.cells[field.key], replace(field, place="")
    value = next((x for cell in cells for x in values_in(cell, lenient)), None)
    is_table = bool(work.upload.graphs[0].row)
    wording = wording_of(
        field, field.name, type_of(value) if value else "text", is_table, schema.is_english
    )
    is_subject = any(slot.key == field.key for each in schema.subject for slot in each.slots)
    is_in_sentence = field.key in {column_key(name) for name, _ in schema.used}
    return {
        "name": field.name,
        "title": field.title,
        "type": field.type,
        "unit": field.unit,
        "phrase": wording.says,
        "example": value.spelled(schema.locale, short=True) if value else "",
        "is_said": field.say is not False or is_in_sentence,
        "is_subject": is_subject,
        "is_in_sentence": is_in_sentence,
        "is_unexplained": not (
            wording.says or wording.noun or wording.role or is_in_sentence or is_subject
        ),
    }


def _without(column: str, source: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """The schema with a column hidden. It is removed from sentences too, or they would say it."""
    key, sentences = column_key(column), []
    for when, variants, rank in schema.sentences:
        if not (when and key in {column_key(each.name) for each in when.references}):
            say = [
                x
                for each in variants
                if (x := each.rewritten(lambda slot: slot if slot.key != key else None))
            ]
            sentences += [{"when": when and when.source, "say": say, "rank": rank or None}] * bool(
                say
            )
    fields = [x | {"say": "false"} if column_key(x["name"]) == key else x for x in source["fields"]]
    return source | {"fields": fields, "sentences": sentences}
