"""Builds a Realiser from the user's options. torch is imported only if a model is needed."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from onmt_graph.checking.reading import refuse_trees
from onmt_graph.checking.verdicts import Checker, Verdict
from onmt_graph.graph import Graph, Node
from onmt_graph.io.files import AnyPath
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.checkers import load_checker
from onmt_graph.schema.files import SchemaLike, load_schema
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Schema
from onmt_graph.schema.phrases import Phrases, read_phrases, warn_of_misspelt
from onmt_graph.writers.checking import verdicts_on
from onmt_graph.writers.plan import plan_for
from onmt_graph.writers.realiser import Realiser

if TYPE_CHECKING:
    from onmt_graph.llm.writer import LanguageModelWriter
    from onmt_graph.neural.search.writer import ModelWriter


def load_model(checkpoints: Sequence[str], device: str, int8: bool = False) -> "ModelWriter":
    from onmt_graph.host.search.loading import load_engine
    from onmt_graph.neural.search.writer import ModelWriter
    from onmt_graph.runtime.devices import choose_device

    engine = load_engine(checkpoints, device := choose_device(device, needs_cpu=int8), int8)
    return ModelWriter(engine, device, engine.options(), engine.spec.phrases)


def load_llm(
    url: str, model: str, schema: Schema, about: str = "", style: str = "", **limits: int
) -> "LanguageModelWriter":
    from onmt_graph.llm.endpoint import Endpoint
    from onmt_graph.llm.prompts import Wishes
    from onmt_graph.llm.writer import LanguageModelWriter

    language = schema.locale.get_display_name("en") if "language" in schema.source else ""
    return LanguageModelWriter(Endpoint(url, model, **limits), Wishes(about, style, language or ""))


def declared_schema(
    schema: SchemaLike | None,
    phrases: Phrases | None = None,
    remembered: Mapping[str, Any] | None = None,
) -> Schema:
    """The user's schema, or if none is given, the one that the model was trained with."""
    stored = (remembered or {}).get("schema")
    return with_phrases(load_schema(stored if schema is None else schema), phrases)


def with_phrases(schema: Schema, phrases: Phrases | None) -> Schema:
    """Add the user's phrases to a schema, overriding the schema's own."""
    if phrases is None:
        return schema
    return replace(schema, phrases={**schema.phrases, **read_phrases(phrases)})


def phrase_book(
    schema: Schema, graphs: Sequence[Graph], learned: PhraseBook | None = None
) -> PhraseBook:
    """Combine the user's phrases with those that a model learned. The user's take priority."""
    if schema.phrases:
        warn_of_misspelt(schema.phrases, graphs)
    book = learned or PhraseBook()
    is_english = schema.is_english and book.is_english
    return replace(book, given=schema.phrases, is_english=is_english)


def as_declared(graphs: Sequence[Graph], declared: Schema) -> Iterable[Graph]:
    """Apply a schema to the graphs: its subject, formulas and labels, and the facts it omits."""
    if not declared.source:
        return graphs
    refuse_trees(graphs)
    schemas = Schemas(declared, graphs, is_for_model=True)

    def interpreted(graph: Graph) -> Graph:
        plan = plan_for(graph, schemas)
        said = set(plan.facts)
        facts = [fact for thing in plan.things for fact in thing.facts if fact in said]
        if not (facts and plan.things[0].name):
            nodes = tuple(Node(thing.name) for thing in plan.things if thing.name)
            return replace(graph, nodes=nodes, edges=(), written_as_triples=False)
        return replace(plan.graph_of(facts), texts=graph.texts, id=graph.id, meta=graph.meta)

    return map(interpreted, graphs)


def stored_with(checkpoint: AnyPath | None) -> tuple[Mapping[str, Any], PhraseBook | None]:
    """Read from a checkpoint the options its training file was read with, and its phrases."""
    if not checkpoint:
        return {}, None
    from onmt_graph.neural.models.checkpoint import open_spec

    spec = open_spec(os.fspath(checkpoint))
    return spec.reading, spec.phrases


def verdicts_for(
    texts: Sequence[str],
    graphs: Sequence[Graph],
    schemas: Schemas,
    checker: Checker,
    allow_omissions: bool = False,
) -> list[Verdict]:
    return verdicts_on(
        texts, [plan_for(graph, schemas) for graph in graphs], checker, allow_omissions
    )


def realiser_for(
    schemas: Schemas,
    graphs: Sequence[Graph],
    model: "ModelWriter | None" = None,
    *,
    llm: "LanguageModelWriter | None" = None,
    checked: bool | None = None,
    checker: AnyPath | None = None,
    facts: int | None = None,
    device: str = "cpu",
) -> Realiser:
    """Build a Realiser with the right checker.

    By default, only the values in a trained model's texts are checked. `checked=True` adds the
    entailment check, and `checked=False` turns all checks off. A language model gets the entailment
    check by default, because it can add claims that contain no new value.
    """
    if model and (checked or checker or schemas.declared.phrases):
        refuse_trees(graphs)
    book = phrase_book(schemas.declared, graphs, model.engine.spec.phrases if model else None)
    name = checker or ("entailment" if checked or llm else "values" if model else None)
    judge = None
    if name and checked is not False:
        judge = load_checker(name, book, model.device if model else device, is_strict=bool(llm))
    return Realiser(schemas, book, replace(model, book=book) if model else llm, judge, facts)
