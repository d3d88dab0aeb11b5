"""Makes a checker and its phrases from what a user names. Only a model brings in torch."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from onmt_graph.errors import InputError
from onmt_graph.facts.checking.by_entailment import EntailmentChecker
from onmt_graph.facts.checking.by_values import ValueChecker
from onmt_graph.facts.checking.questions import Entailment
from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.facts.phrases.book import PhraseBook
from onmt_graph.facts.phrases.files import phrase_table, read_phrases, warn_of_misspelt
from onmt_graph.facts.reading import states_facts
from onmt_graph.graph import Graph
from onmt_graph.io.files import AnyPath

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"

Phrases: TypeAlias = AnyPath | Mapping[str, str | Mapping[str, str]]  # a file, or its content


def load_checker(name: AnyPath, phrases: PhraseBook, device: str = "cpu") -> Checker:
    """`name` is `values`, `entailment` for the default model, or a model's hub name or folder."""
    if name == "values":
        return ValueChecker(phrases)
    model = DEFAULT_MODEL if name == "entailment" else os.fspath(name)
    return EntailmentChecker(_entailment_model(model, device), phrases)


def phrase_book(
    given: Phrases | None, graphs: Sequence[Graph], model: AnyPath | PhraseBook | None = None
) -> PhraseBook:
    """The phrases for these graphs: the user's, over those that a model learned."""
    refuse_trees(graphs)
    if isinstance(model, str | os.PathLike):
        from onmt_graph.models.checkpoint import open_spec

        model = open_spec(os.fspath(model)).phrases
    book = model or PhraseBook()
    if given is None:
        return book
    table = phrase_table(given) if isinstance(given, Mapping) else read_phrases(given)
    warn_of_misspelt(table, graphs)
    return replace(book, given=table)


def refuse_trees(graphs: Sequence[Graph]) -> None:
    for graph in graphs:
        if not states_facts(graph):
            raise InputError(
                f"{graph.place}: is a dependency tree or an AMR, whose edges are not facts that "
                "a sentence each could say"
            )


@lru_cache(maxsize=1)
def _entailment_model(name: str, device: str) -> Entailment:
    from onmt_graph.models.entailment import EntailmentModel

    return EntailmentModel(name, device)
