"""From Python: train a model, load a checkpoint once, write texts for graphs, and check texts."""

import json
import logging
import os
import sys
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

import onmt_graph.autoload  # noqa: F401 (in case Python has not run onmt_graph.pth)
from onmt_graph.errors import InputError, at, counted
from onmt_graph.facts.checking.verdicts import Checker, Verdict
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.generate.repair.rounds import Repair
from onmt_graph.generate.warnings import warn_of_new_labels, warn_of_omissions, warn_of_repairs
from onmt_graph.graph import Edge, Graph, Node, plain_text
from onmt_graph.host.search.loading import load_engine
from onmt_graph.models.checkers import Phrases, load_checker, phrase_book
from onmt_graph.models.checkpoint import open_reading_habits
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.selection import Selection
from onmt_graph.readers.tables.frames import is_pandas, read_frame, read_row

if TYPE_CHECKING:
    import networkx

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

logger = logging.getLogger(__name__)

GraphLike: TypeAlias = (
    "Graph | networkx.Graph[Any] | Iterable[Sequence[object]] | Mapping[str, Any]"
)

_LABEL_KEYS = ("label", "predicate", "relation")


class Verbaliser:
    """A trained model, or with several checkpoints an ensemble. Threads may share one.

    With no checkpoint it is Flan-T5-base, which is downloaded once. Its texts are always checked.
    """

    def __init__(
        self, *checkpoints: str | os.PathLike[str], device: str = "cpu", int8: bool = False
    ) -> None:
        for each in checkpoints:
            if not isinstance(each, str | os.PathLike):
                raise InputError(
                    f"a checkpoint is a path, not {each!r}; for several, give Verbaliser(*paths)"
                )
        self._engine = load_engine([os.fspath(each) for each in checkpoints], str(device), int8)
        self._device, self._lock = str(device), threading.Lock()
        self._always_checks = not checkpoints

    def text(self, graph: GraphLike, *, checked: bool = False) -> str:
        """The best text for one graph."""
        return self.generate([graph], checked=checked)[0][0].text

    def generate(
        self,
        graphs: Iterable[GraphLike],
        *,
        n_best: int = 1,
        beam_size: int | None = None,
        max_length: int | None = None,
        batch_size: int = 30,
        attention: bool = False,
        checked: bool = False,
        phrases: Phrases | None = None,
        checker: str | os.PathLike[str] = "entailment",
    ) -> list[list[Hypothesis]]:
        """For each graph its `n_best` texts, the best first. None takes the stored default.

        `graphs` may be a pandas DataFrame. Omitted values and new predicates get a warning.
        If `checked`, each graph gets one text, repaired until it passes; see `verify`.
        """
        sizes = {"n_best": n_best, "beam_size": beam_size, "max_length": max_length}
        given = {k: v for k, v in (sizes | {"batch_size": batch_size}).items() if v is not None}
        for name, value in given.items():
            if not isinstance(value, int) or value < 1:
                raise InputError(f"{name} must be a whole number from 1, not {value!r}")
        engine, records = (
            self._engine,
            _records(graphs, ReadOptions(habits=self._engine.spec.reading)),
        )
        if checked or self._always_checks:
            if n_best > 1 or attention:
                raise InputError(
                    "a checked text may be made of parts, so it has no n_best or attention"
                )
            book = phrase_book(phrases, records, engine.spec.phrases)
            return self._checked(records, given, load_checker(checker, book, self._device))
        if phrases is not None or checker != "entailment":
            raise InputError("phrases and checker need checked=True")
        if not engine.spec.is_trained:
            logger.warning("the model has had no training on graphs, so its texts need checking")
        elif engine.spec.seen_labels is not None and not engine.spec.is_pretrained:
            warn_of_new_labels(records, set(engine.spec.seen_labels))
        with self._lock:
            generated = list(engine.generate(records, engine.options(**given), attention))

        results, omissions = [], []
        for graph, found in generated:
            missing = [engine.preparer.missing(x.text, graph) if graph.nodes else [] for x in found]
            names = [tuple(graph.nodes[node].text for node in nodes) for nodes in missing]
            results.append([replace(x, missing=y) for x, y in zip(found, names, strict=True)])
            omissions.append(missing[0])
            if found[0].is_cut:
                logger.warning("%s: the text is cut at the length limit", graph.place)
        warn_of_omissions(records, omissions, engine.preparer)
        return results

    def _checked(
        self, graphs: Sequence[Graph], given: Mapping[str, int], checker: Checker
    ) -> list[list[Hypothesis]]:
        with self._lock:
            found = Repair(self._engine, self._engine.options(**given), checker)(graphs)
        warn_of_repairs(graphs, found)
        return [[each] for each in found]


def verify(
    texts: Iterable[str],
    graphs: Iterable[GraphLike],
    *,
    phrases: Phrases | None = None,
    checker: str | os.PathLike[str] = "entailment",
    model: str | os.PathLike[str] | None = None,
    device: str = "cpu",
) -> list[Verdict]:
    """`onmt_graph verify`: whether each text says every fact of its graph, and nothing else.

    `checker` is "values", "entailment", which downloads its model once, or another such model's
    hub name or folder. `phrases` is a YAML file or a dict; `model` lends its phrases for the rest.
    """
    if isinstance(texts, str):
        raise InputError("a list of texts is needed; put this one in a list")
    habits = open_reading_habits(os.fspath(model)) if model else {}
    texts, records = list(texts), _records(graphs, ReadOptions(habits=habits))
    if len(texts) != len(records):
        raise InputError(f"got {counted(len(texts), 'text')} for {counted(len(records), 'graph')}")
    for number, text in enumerate(texts, start=1):
        if not isinstance(text, str):
            raise InputError(f"text {number} is no string, but {text!r}")
        plain_text(text, f"text {number}")
    book = phrase_book(phrases, records, model)
    return load_checker(checker, book, str(device))(texts, records)


@dataclass(frozen=True, kw_only=True)
class Trained:
    """What `train` made. It serves as a path, so `Verbaliser(train(...))` works."""

    model: Path
    work: Path  # holds the split, the settings and the log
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
    keep: Iterable[str] = (),
    drop: Iterable[str] = (),
    split: Iterable[str] = (),
    quiet: bool = False,
) -> Trained:
    """`onmt_graph train`. `data` is a file, a pandas DataFrame, or graphs with their texts.

    `columns` gives roles to a file's columns, as in {"text": "blurb"}. `start` may be a
    checkpoint, or T5's hub name or folder. None chooses as the command does, and may download.
    """
    from onmt_graph.pipeline.progress import Reporter  # of no use to a program that only generates
    from onmt_graph.pipeline.training import Request, train_model

    started = time.monotonic()
    lists = {"keep": keep, "drop": drop, "split": split}
    chosen: dict[str, Any] = {k: [v] if isinstance(v, str) else list(v) for k, v in lists.items()}
    options = ReadOptions(columns=columns or {}, sheet=sheet, **chosen)
    if isinstance(data, str | os.PathLike):
        source, graphs = os.fspath(data), list(read_graphs(Path(data), options=options))
    elif columns or sheet:
        raise InputError("columns and sheet are for files; rename the columns of a table in memory")
    else:
        source, select = "the data", Selection(options)
        graphs = list(filter(None, map(select, _records(data, ReadOptions(notes=options.notes)))))
        select.finish(source)
    request = Request(
        source=source,
        output=Path(output),
        work=Path(work) if work else None,
        start=None if start is None else os.fspath(start),
        minutes=minutes,
        seed=seed,
        reading=options.as_habits(),
        started=started,
    )
    outcome = train_model(graphs, request, Reporter(quiet))
    scores = {key: score.value for key, score in outcome.scores.items()}
    return Trained(model=request.output, work=outcome.work, scores=scores)


def _records(graphs: Iterable[GraphLike], options: ReadOptions) -> list[Graph]:
    """The options are for tables and their rows."""
    if is_pandas(graphs, "DataFrame"):
        return read_frame(graphs, options)
    if isinstance(graphs, Mapping):
        raise InputError("a list of graphs is needed; put this one in a list")
    records = []
    for number, graph in enumerate(graphs, start=1):
        with at(f"graph {number}"):
            record = _as_graph(graph, options)
        records.append(replace(record, place=record.place or f"graph {number}"))
    return records


def as_graph(graph: GraphLike) -> Graph:
    """The Graph record for triples, a table's row, a corpus record or a networkx graph."""
    return _as_graph(graph, ReadOptions())


def _as_graph(graph: GraphLike, options: ReadOptions) -> Graph:
    if isinstance(graph, Graph):
        return graph
    if is_pandas(graph, "DataFrame"):
        if len(found := read_frame(graph, options)) != 1:
            raise InputError(f"the DataFrame holds {len(found)} graphs; generate takes many")
        return found[0]
    if isinstance(graph, Mapping) or is_pandas(graph, "Series"):
        return _from_mapping(dict(graph), options)  # type: ignore[arg-type]
    if "networkx" in sys.modules and isinstance(graph, sys.modules["networkx"].Graph):
        return _from_networkx(graph)
    if isinstance(graph, str | bytes) or not isinstance(graph, Iterable):
        raise InputError(f"a graph is triples, a dict, a Graph or a networkx graph, not {graph!r}")
    return Graph.from_triples(map(_triple, graph))


def _from_mapping(record: dict[str, Any], options: ReadOptions) -> Graph:
    """A corpus record has a list of triples or of nodes. Any other is a row of a table."""
    if any(isinstance(record.get(key), list | tuple) for key in ("triples", "nodes")):
        return Graph.from_json(json.dumps(record, default=str))
    return read_row(record, options)


def _triple(triple: object) -> tuple[str, str, str]:
    is_row = isinstance(triple, Sequence | np.ndarray) and not isinstance(triple, str | bytes)
    parts: list[object] = list(triple) if is_row else []  # type: ignore[call-overload]
    if len(parts) != 3:
        raise InputError(f"a triple is (subject, predicate, object), not {triple!r}")
    return _text(parts[0]), _text(parts[1]), _text(parts[2])


def _from_networkx(graph: Any) -> Graph:
    """A node's text is its `text`, its `label` or itself. An undirected edge runs both ways."""
    index = {node: number for number, node in enumerate(graph)}
    nodes = tuple(
        Node(
            _text(data.get("text", data.get("label", node))),
            {_text(name): _text(value) for name, value in data.get("feats", {}).items()},
        )
        for node, data in graph.nodes(data=True)
    )
    edges = []
    directed = graph if graph.is_directed() else graph.to_directed()
    for source, target, data in directed.edges(data=True):
        key = next((key for key in _LABEL_KEYS if key in data), None)
        if key is None:
            raise InputError(f"the edge from {source!r} to {target!r} has no attribute 'label'")
        edges.append(Edge(index[source], _text(data[key]), index[target]))
    return Graph(nodes=nodes, edges=tuple(edges))


def _text(value: object) -> str:
    if value is None or (isinstance(value, float) and np.isnan(value)):
        raise InputError(f"a value is missing: it is {value}")
    return plain_text(str(value), "a value")
