"""`onmt_graph train`, from the graphs to the model file."""

import logging
import math
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.evaluate.metrics import PROTOCOLS, Score
from onmt_graph.evaluate.systems import all_scores
from onmt_graph.graph import Graph
from onmt_graph.host.search.loading import load_engine
from onmt_graph.io.files import read_bytes, refuse_to_replace, write_lines
from onmt_graph.neural.models.checkpoint import open_graph_checkpoint, save_whole
from onmt_graph.neural.prepare.size import check_words
from onmt_graph.pipeline.fit import fit
from onmt_graph.pipeline.plan import make_plan
from onmt_graph.pipeline.soundness import flaw_of
from onmt_graph.pipeline.split import Split, split
from onmt_graph.pipeline.start import Start
from onmt_graph.pipeline.workspace import Run, Workspace
from onmt_graph.readers.tables.conventions.generated import UNFIT
from onmt_graph.show.progress import Reporter

logger = logging.getLogger(__name__)

# Estimated seconds to save and load a model, and per held-out graph. The key is `is_pretrained`.
_SECONDS_TO_SCORE = {False: (6.0, 0.08), True: (30.0, 1.0)}


@dataclass(frozen=True, kw_only=True)
class Request:
    source: str  # names the graphs in messages
    output: Path
    work: Path | None = None
    start: str | None = None  # None chooses a start that suits the data
    config: Path | None = None  # a config to use instead of the generated one
    minutes: float | None = None
    seed: int = 1
    device: str = "cpu"
    preview: Sequence[str] = ()  # lines that show how the source was read
    reading: Mapping[str, Any] = field(default_factory=dict)  # how the source was read
    started: float  # a `time.monotonic` value, from which `minutes` counts


@dataclass(frozen=True)
class Outcome:
    work: Path
    graphs: list[Graph]  # held out
    texts: list[str]
    scores: dict[str, Score]
    incomplete: int  # texts that lack a value, going by the wordings of the training texts


def train_model(graphs: Sequence[Graph], request: Request, reporter: Reporter) -> Outcome:
    seed, minutes = request.seed, request.minutes
    if not (isinstance(seed, int) and 1 <= seed < 10**9):
        raise InputError(f"seed must be a whole number from 1 to 999999999, not {seed!r}")
    if minutes is not None and not (isinstance(minutes, int | float) and 0 < minutes < math.inf):
        raise InputError(f"minutes must be a number above 0, not {minutes!r}")
    _check_output(request)
    parts = _split(graphs, request.source)
    start = _start(request, parts, reporter)
    workspace = _open_workspace(graphs, request, start)
    parts = workspace.keep_graphs(graphs, parts)
    for line in request.preview:
        reporter.say(line)
    sizes = (f"{len(part):,} {name}" for name, part in parts._asdict().items())
    reporter.say(f"{request.source}: split the distinct graphs into {', '.join(sizes)}.")

    if not workspace.plan.exists():
        base = vars(open_graph_checkpoint(str(workspace.base))["opt"]) if start.checkpoint else None
        plan = make_plan(parts, base, start.pretrained)
        workspace.write("fit", plan.graphs)
        write_lines(workspace.plan, [plan.to_yaml()])
        for reason in [] if request.config else plan.reasons:
            reporter.say(reason)
    run = workspace.open_run(request.config or workspace.plan, request.seed)
    fit(run, seed, _deadline(request, parts, workspace), reporter, request.device)

    engine = load_engine([str(run.best_checkpoint())], request.device)
    found = [each[0] for _, each in engine.generate(parts.test, engine.options())]
    texts, usage = [best.text for best in found], engine.preparer.usage
    write_lines(run.folder / "test.txt", texts)
    lacking, copies_values = [0] * len(texts), False
    if usage and (copies_values := usage.has_values):
        lacking = [
            sum(usage.is_due(graph, node) for node in engine.preparer.missing(text, graph))
            for graph, text in zip(parts.test, texts, strict=True)
        ]
    if flaw := flaw_of(found, lacking, parts, copies_values and not engine.spec.is_pretrained):
        run.finished.unlink()  # so that a rerun with more minutes continues training
        more = "more minutes" if minutes else "more texts, or more train_steps with --config"
        raise InputError(f"{request.output}: not written, since {flaw}; training needs {more}")
    scores = all_scores(texts, parts.test, PROTOCOLS["default"], meteor_lang=None)
    _publish(run, request, start, parts, scores)
    return Outcome(workspace.folder, parts.test, texts, scores, sum(map(bool, lacking)))


def _check_output(request: Request) -> None:
    """Check that the model file can be written, before time is spent on training."""
    output = request.output
    if output.is_dir():
        raise InputError(f"{output}: is a folder; name the model's file, such as model.pt")
    refuse_to_replace(output, [request.source, request.config])
    folder = next(each for each in output.absolute().parents if each.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{output}: cannot write it: {folder} is not a writable folder")


def _split(graphs: Sequence[Graph], source: str) -> Split:
    usable = {n: graph for n, graph in enumerate(graphs, 1) if graph.nodes and graph.references}
    for flaw, count in Counter(x.meta[UNFIT] for x in usable.values() if UNFIT in x.meta).items():
        logger.warning("%s: left out %s: %s", source, counted(count, "generated text"), flaw)
    fit = [graph for graph in usable.values() if UNFIT not in graph.meta]
    for graph in fit:
        check_words(graph)
    parts = split(fit)
    if not parts.train:
        raise InputError(
            f"{source}: has {counted(sum(map(len, parts)), 'distinct graph')} with texts, and "
            "training needs at least 3; a table's texts go in a column called text, "
            "or --columns text=HEADER names it"
        )
    if others := [number for number in range(1, len(graphs) + 1) if number not in usable]:
        lacking = counted(len(others), "graph")
        logger.warning(
            "%s: left out %s without nodes or texts: number %s", source, lacking, listed(others)
        )
    return parts


def _start(request: Request, parts: Split, reporter: Reporter) -> Start:
    """Choose what to start from. An existing plan or the user's config has already decided that."""
    planned = Workspace(request.work).planned_options() if request.work else None
    if request.start is not None:
        start = Start.named(request.start)
    elif planned is not None or request.config:
        return Start(pretrained=(planned or {}).get("graph_pretrained", ""))
    else:
        start = Start.suiting(parts.train + parts.dev)
        reporter.say(start.reason)
    if planned is not None and planned.get("graph_pretrained", "") != start.pretrained:
        raise InputError(f"{request.work} did not start from {request.start}; give another --work")
    start.fetch()
    return start


def _open_workspace(graphs: Sequence[Graph], request: Request, start: Start) -> Workspace:
    base = read_bytes(start.checkpoint) if start.checkpoint else b""
    if request.work:
        workspace = Workspace(request.work)
    else:
        corpus = "\n".join(graph.to_json() for graph in graphs).encode()
        origin, minutes = base or start.pretrained.encode(), repr(request.minutes).encode()
        workspace = Workspace.beside(request.output, corpus, origin, minutes)
    if base:
        workspace.keep_base(start.checkpoint, base)
    return workspace


def _deadline(request: Request, parts: Split, workspace: Workspace) -> float | None:
    """Return when training must stop, leaving time to validate and to score."""
    if request.minutes is None:
        return None
    is_pretrained = (workspace.planned_options() or {}).get("graph_preset") == "pretrained"
    fixed, for_each = _SECONDS_TO_SCORE[is_pretrained]
    scoring = fixed + for_each * len(parts.test)
    return request.started + 60 * request.minutes - min(scoring, 30 * request.minutes)


def _publish(
    run: Run, request: Request, start: Start, parts: Split, scores: dict[str, Score]
) -> None:
    """Write the model with its card, and without the optimiser's state, which doubles its size."""
    checkpoint = open_graph_checkpoint(str(run.best_checkpoint()))
    known = parts.train + parts.dev
    checkpoint["opt"].graph_reading = dict(request.reading)
    checkpoint["opt"].graph_card = {
        "source": Path(request.source).name,
        "start": start.name,
        "graphs": len(known),
        "texts": sum(len(graph.references) for graph in known),
        "held_out": len(parts.test),
        "scores": {
            key: [score.name, float(score.value), score.signature] for key, score in scores.items()
        },
        "seed": request.seed,
        "date": date.today().isoformat(),
        "version": version("onmt_graph"),
    }
    if request.output.resolve().parent != run.folder.resolve():
        checkpoint["optim"] = None
    save_whole(checkpoint, str(request.output))
