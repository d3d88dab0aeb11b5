"""The Python API: train a model, generate texts for graphs, and check texts."""

import os
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import onmt_graph.autoload  # noqa: F401 (in case Python has not run onmt_graph.pth)
from onmt_graph.checking.reading import refuse_trees
from onmt_graph.checking.verdicts import Verdict
from onmt_graph.errors import InputError, counted
from onmt_graph.graph import Graph, plain_text
from onmt_graph.io.text import stating
from onmt_graph.jobs.setup import (
    as_declared,
    declared_schema,
    load_llm,
    load_model,
    phrase_book,
    realiser_for,
    stored_with,
    verdicts_for,
    with_phrases,
)
from onmt_graph.neural.models.checkers import load_checker
from onmt_graph.readers import objects, read_graphs
from onmt_graph.readers.objects import GraphLike
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.selection import Selection
from onmt_graph.schema.files import SchemaLike, load_schema
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Schema
from onmt_graph.schema.phrases import Phrases
from onmt_graph.writers.result import Hypothesis
from onmt_graph.writers.summary import Summary

__all__ = [
    "Hypothesis",
    "InputError",
    "Trained",
    "Verbaliser",
    "Verdict",
    "as_graph",
    "train",
    "verify",
]


class Verbaliser:
    """Writes texts for graphs, with one trained model, an ensemble, or no model at all.

    One instance can be shared between threads. `schema` is a file or a dict that says what the
    columns mean. `llm` is the URL of an OpenAI-compatible API: the graphs are sent there, and the
    model named `llm_model` writes the texts.
    """

    def __init__(
        self,
        *checkpoints: str | os.PathLike[str],
        device: str = "auto",
        int8: bool = False,
        schema: SchemaLike | None = None,
        llm: str | None = None,
        llm_model: str = "",
    ) -> None:
        if llm and (checkpoints or not llm_model):
            raise InputError("llm needs an llm_model, and takes no checkpoint")
        for each in checkpoints:
            if not isinstance(each, str | os.PathLike):
                raise InputError(
                    f"a checkpoint is a path, not {each!r}; for several, give Verbaliser(*paths)"
                )
        paths, self._device = [os.fspath(each) for each in checkpoints], str(device)
        self._model = load_model(paths, self._device, int8) if paths else None
        self._remembered = self._model.engine.spec.reading if self._model else {}
        self._schema = declared_schema(schema, remembered=self._remembered)
        self._llm = load_llm(llm, llm_model, self._schema) if llm else None

    def text(
        self,
        graph: GraphLike,
        *,
        checked: bool | None = None,
        schema: SchemaLike | None = None,
        facts: int | None = None,
    ) -> str:
        """The best text for one graph."""
        return self.generate([graph], checked=checked, schema=schema, facts=facts)[0][0].text

    def generate(
        self,
        graphs: Iterable[GraphLike],
        *,
        n_best: int = 1,
        beam_size: int | None = None,
        max_length: int | None = None,
        batch_size: int = 30,
        attention: bool = False,
        checked: bool | None = None,
        phrases: Phrases | None = None,
        checker: str | os.PathLike[str] | None = None,
        schema: SchemaLike | None = None,
        facts: int | None = None,
    ) -> list[list[Hypothesis]]:
        """Return the `n_best` texts for each graph, best first.

        `graphs` may be a pandas DataFrame. `facts=N` mentions only the N most important facts of
        each graph. A search option that is None takes the checkpoint's default.

        By default, a model's text is repaired until it has all of its graph's values and no others.
        `checked=True` also checks relations with an entailment model; see `verify`.
        `checked=False`, `n_best` above 1 and `attention` return the model's texts unchecked.
        """
        sizes = {"n_best": n_best, "beam_size": beam_size, "max_length": max_length}
        given = {k: v for k, v in (sizes | {"batch_size": batch_size}).items() if v is not None}
        for name, value in (given | {"facts": 1 if facts is None else facts}).items():
            if not isinstance(value, int) or value < 1:
                raise InputError(f"{name} must be a whole number from 1, not {value!r}")
        if n_best > 1 or attention:
            if checked or checker or phrases or not self._model:
                raise InputError(
                    "n_best and attention need a checkpoint, and cannot be combined with checked, "
                    "checker or phrases"
                )
            checked = False
        if model := self._model:
            model = replace(model, options=model.engine.options(**given), attention=attention)
        declared = with_phrases(self._schema if schema is None else load_schema(schema), phrases)
        records, schemas = _read(
            graphs, declared, self._remembered, bool(model), has_kinds=not self._llm
        )
        realiser = realiser_for(
            schemas,
            records,
            model,
            llm=self._llm,
            checked=checked,
            checker=checker,
            facts=facts,
            device=self._device,
        )
        summary = Summary(realiser)
        summary.foresee(records)
        results = realiser(records)
        for graph, found in zip(records, results, strict=True):
            summary.note(graph, found[0])
        summary.warn()
        return results


def verify(
    texts: Iterable[str],
    graphs: Iterable[GraphLike],
    *,
    phrases: Phrases | None = None,
    checker: str | os.PathLike[str] = "entailment",
    model: str | os.PathLike[str] | None = None,
    device: str = "auto",
    schema: SchemaLike | None = None,
    allow_omissions: bool = False,
) -> list[Verdict]:
    """Check that each text states every fact of its graph and nothing else, as `onmt_graph verify`.

    `checker` is "values", "entailment" (which downloads its model once), or another entailment
    model's Hugging Face name or folder. `phrases` is a YAML file or a dict with a sentence for each
    predicate. Predicates that it omits use the sentences learned by the checkpoint `model`.
    `allow_omissions` lets a text leave facts out, as a summary does.
    """
    if isinstance(texts, str):
        raise InputError("a list of texts is needed; put this one in a list")
    remembered, learned = stored_with(model)
    declared, texts = declared_schema(schema, phrases, remembered), list(texts)
    records, schemas = _read(graphs, declared, remembered, is_for_model=bool(model))
    if len(texts) != len(records):
        raise InputError(f"got {counted(len(texts), 'text')} for {counted(len(records), 'graph')}")
    for number, text in enumerate(texts, start=1):
        if not isinstance(text, str):
            raise InputError(f"text {number} must be a string, not {text!r}")
        plain_text(text, f"text {number}")
    refuse_trees(records)
    judge = load_checker(checker, phrase_book(declared, records, learned), str(device))
    return verdicts_for(texts, records, schemas, judge, allow_omissions)


@dataclass(frozen=True, kw_only=True)
class Trained:
    """The result of `train`. It can be used as a path, so `Verbaliser(train(...))` works."""

    model: Path
    work: Path  # the folder with the data split, the settings and the log
    scores: Mapping[str, float]  # on the held-out graphs, with the keys of `onmt_graph score`

    def __fspath__(self) -> str:
        return os.fspath(self.model)


def train(
    data: "str | os.PathLike[str] | Iterable[GraphLike]",
    output: str | os.PathLike[str],
    *,
    work: str | os.PathLike[str] | None = None,
    start: str | os.PathLike[str] | None = "scratch",
    minutes: float | None = None,
    seed: int = 1,
    columns: Mapping[str, str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    keep: Iterable[str] = (),
    drop: Iterable[str] = (),
    split: Iterable[str] = (),
    schema: SchemaLike | None = None,
    quiet: bool = False,
    device: str = "auto",
) -> Trained:
    """Train a model and save it to `output`, as `onmt_graph train` does.

    `data` is a file, a pandas DataFrame, or graphs with their texts. `columns` assigns roles to a
    file's columns, as in {"text": "blurb"}. `start` is "scratch", a checkpoint to fine-tune, or a
    T5 model's Hugging Face name or folder. With `start=None` it is chosen as the command chooses
    it, which may download a model.
    """
    from onmt_graph.pipeline.training import Request, train_model
    from onmt_graph.runtime.devices import choose_device
    from onmt_graph.show.progress import Reporter  # not needed for generating

    started = time.monotonic()
    lists = {"keep": keep, "drop": drop, "split": split}
    chosen: dict[str, Any] = {k: [v] if isinstance(v, str) else list(v) for k, v in lists.items()}
    declared = load_schema(schema)
    options = ReadOptions(columns=columns or {}, sheet=sheet, **chosen)
    options = options.for_schema(bool(declared.subject), is_for_model=True)
    if isinstance(data, str | os.PathLike):
        with stating(encoding, [data]):
            source, graphs = os.fspath(data), list(read_graphs(Path(data), options=options))
    elif columns or sheet:
        raise InputError("columns and sheet are for files; rename the columns of a table in memory")
    else:
        source, select = "the data", Selection(options)
        graphs = list(
            filter(
                None,
                map(
                    select,
                    objects.as_graphs(
                        data, ReadOptions(notes=options.notes, named_by=options.named_by)
                    ),
                ),
            )
        )
        select.finish(source)
    request = Request(
        source=source,
        output=Path(output),
        work=Path(work) if work else None,
        start=None if start is None else os.fspath(start),
        minutes=minutes,
        seed=seed,
        device=choose_device(str(device)),
        reading=options.as_stored(declared.source),
        started=started,
    )
    outcome = train_model(list(as_declared(graphs, declared)), request, Reporter(quiet))
    scores = {key: score.value for key, score in outcome.scores.items()}
    return Trained(model=request.output, work=outcome.work, scores=scores)


def as_graph(graph: GraphLike) -> Graph:
    """Convert triples, a table row, a corpus record or a networkx graph to a Graph."""
    return objects.as_graph(graph, ReadOptions())


def _read(
    graphs: Iterable[GraphLike],
    declared: Schema,
    remembered: Mapping[str, Any],
    is_for_model: bool,
    has_kinds: bool = True,
) -> tuple[list[Graph], Schemas]:
    options = ReadOptions(remembered=remembered).for_schema(bool(declared.subject), is_for_model)
    records = objects.as_graphs(graphs, options)
    return records, Schemas(declared, records, is_for_model, is_whole=False, has_kinds=has_kinds)
