"""Compares systems that each have several runs: means, standard deviations and significance."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median_low, stdev

from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.significance import PairedTest

from onmt_graph.errors import InputError
from onmt_graph.evaluate.breakdown import bleu_of, groupings
from onmt_graph.evaluate.metrics import Protocol, streams
from onmt_graph.evaluate.systems import all_scores
from onmt_graph.graph import Graph

_RESAMPLES = 1000


@dataclass(frozen=True)
class Cell:
    runs: list[float]
    mean: float
    deviation: float | None  # the sample standard deviation; None for a single run
    p: float | None = None  # against the first system

    @classmethod
    def of(cls, runs: list[float]) -> "Cell":
        return cls(runs, fmean(runs), stdev(runs) if len(runs) > 1 else None)

    def tested(self, baseline: "Cell", p_over_graphs: float) -> "Cell":
        """A gap is significant only if neither other graphs nor other seeds could reverse it."""
        if not (self.deviation or baseline.deviation):
            return replace(self, p=p_over_graphs)
        from scipy.stats import ttest_ind_from_stats  # slow to import

        ours, theirs = (
            (cell.mean, cell.deviation or 0, len(cell.runs)) for cell in (self, baseline)
        )
        p_over_seeds = float(ttest_ind_from_stats(*ours, *theirs).pvalue)
        return replace(self, p=max(p_over_graphs, p_over_seeds))


@dataclass(frozen=True)
class Comparison:
    names: dict[str, str]  # column key -> heading
    signatures: dict[str, str]
    systems: dict[str, dict[str, Cell]]


def compare(
    systems: Mapping[str, Sequence[Sequence[str]]],
    graphs: Sequence[Graph],
    protocol: Protocol,
    meteor_lang: str | None,
) -> Comparison:
    """`systems` holds the texts of each run. The first system is the baseline."""
    scores = {
        name: [all_scores(texts, graphs, protocol, meteor_lang) for texts in runs]
        for name, runs in systems.items()
    }
    typical = []
    for name, runs in scores.items():
        bleus = [run["bleu"].value for run in runs]
        typical.append(systems[name][bleus.index(median_low(bleus))])
    cells = {
        name: {key: Cell.of([run[key].value for run in runs]) for key in runs[0]}
        for name, runs in scores.items()
    }
    baseline, *others = cells.values()
    for row, p_values in zip(others, _bootstrap(typical, graphs, protocol), strict=True):
        for key, p in p_values.items():
            row[key] = row[key].tested(baseline[key], p)
    first = next(iter(scores.values()))[0]
    signatures = {key: score.signature for key, score in first.items()}
    if others:
        signatures["p"] = f"paired bootstrap|resamples:{_RESAMPLES}|run:median BLEU|level:corpus"
        if any(len(runs) > 1 for runs in systems.values()):
            signatures["p"] += "|or if larger:t-test over runs"
    return Comparison({key: score.name for key, score in first.items()}, signatures, cells)


def compare_by(
    grouping: str,
    systems: Mapping[str, Sequence[Sequence[str]]],
    graphs: Sequence[Graph],
    protocol: Protocol,
) -> Comparison:
    """BLEU for each group of graphs."""
    groups = groupings(graphs).get(grouping) if any(graph.nodes for graph in graphs) else None
    if not groups:
        raise InputError(f"has no graphs to group by {grouping}")
    cells = {
        name: {
            group: Cell.of([bleu_of(part, texts, graphs, protocol).value for texts in runs])
            for group, part in groups.items()
        }
        for name, runs in systems.items()
    }
    whole = bleu_of(range(len(graphs)), next(iter(systems.values()))[0], graphs, protocol)
    names = {group: f"{group} ({len(part)})" for group, part in groups.items()}
    return Comparison(names, {f"BLEU by {grouping} (graphs)": whole.signature}, cells)


def _bootstrap(
    systems: Sequence[Sequence[str]], graphs: Sequence[Graph], protocol: Protocol
) -> list[dict[str, float]]:
    """The p-values of each system after the first, against the first."""
    if len(systems) < 2:
        return []
    prepared = [protocol.prepare(texts, [g.references for g in graphs]) for texts in systems]
    references = streams(prepared[0][1])
    metrics = {
        "bleu": BLEU(
            tokenize=protocol.tokenizer_for(prepared[0][1]), force=True, references=references
        ),
        "chrf": CHRF(word_order=2, references=references),
    }
    logging.getLogger("sacrebleu").setLevel(logging.WARNING)
    named = [(str(number), texts) for number, (texts, _) in enumerate(prepared)]
    _, results = PairedTest(named, metrics, None, test_type="bs", n_samples=_RESAMPLES)()  # type: ignore[arg-type]
    columns = dict(zip(metrics, list(results.values())[1:], strict=True))
    # For texts identical to the baseline's, sacrebleu gives the smallest p. It should be 1.
    return [
        {
            key: 1.0 if named[number][1] == named[0][1] else float(column[number].p_value)  # type: ignore[union-attr, arg-type]
            for key, column in columns.items()
        }
        for number in range(1, len(systems))
    ]
