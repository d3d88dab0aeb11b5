"""Puts a report together: it scores with `evaluate`, and draws with `show`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from onmt_graph.evaluate.breakdown import break_down, ranges
from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.evaluate.metrics import Protocol, Score
from onmt_graph.graph import Graph
from onmt_graph.show import plots
from onmt_graph.show.drawing import Drawing
from onmt_graph.show.page import Attention, Entry, Output, Section, render

Curves = Mapping[str, Sequence[tuple[float, float]]]


@dataclass(frozen=True)
class Report:
    title: str
    systems: Mapping[str, Sequence[str]]
    graphs: Sequence[Graph]
    protocol: Protocol
    logs: Mapping[str, Curves]
    attention: Sequence[Attention | None]

    def page(self) -> str:
        scores = {name: self._scores(name) for name in self.systems}
        first = next(iter(scores.values()))
        table = [["system", *(score.name for score in first)]]
        table += [[name, *(f"{each.value:.2f}" for each in own)] for name, own in scores.items()]
        signatures = {score.name: score.signature for score in first}
        entries = list(map(self._entry, range(len(self.graphs))))
        return render(self.title, list(self.systems), table, signatures, self.sections, entries)

    @cached_property
    def sections(self) -> list[Section]:
        return [*self._breakdowns(), self._lengths(), self._grids(), *self._curves()]

    @cached_property
    def _faithfulness(self) -> dict[str, list[Faithfulness]]:
        return {
            name: list(map(Faithfulness.of, own, self.graphs)) for name, own in self.systems.items()
        }

    @cached_property
    def _chrf(self) -> dict[str, list[float]]:
        references = [graph.references for graph in self.graphs]
        return {
            name: self.protocol.chrf_of_each(own, references) for name, own in self.systems.items()
        }

    @cached_property
    def _reference_lengths(self) -> list[int]:
        return [round(fmean(map(self._length, graph.references))) for graph in self.graphs]

    def _length(self, text: str) -> int:
        return len(self.protocol.normalise(text).split())

    def _scores(self, name: str) -> list[Score]:
        pair = self.systems[name], [graph.references for graph in self.graphs]
        faithfulness = summarise(self._faithfulness[name]).values()
        return [self.protocol.bleu(*pair), self.protocol.chrf(*pair), *faithfulness]

    def _breakdowns(self) -> Iterator[Section]:
        for part in break_down(self.systems, self._faithfulness, self.graphs, self.protocol):
            table = [[part.title, *part.sizes], ["graphs", *map(str, part.sizes.values())]]
            drawn = {}
            for metric, series in part.scores.items():
                name = f"{metric.lower()}-by-{part.title}"
                drawn[name] = plots.bars(list(part.sizes), series, part.title, metric)
                table += [
                    [f"{metric}: {n}", *(f"{v:.1f}" for v in own)] for n, own in series.items()
                ]
            yield Section(f"By {part.title}", drawn, table)

    def _lengths(self) -> Section:
        wanted = self._reference_lengths
        series = {
            name: [
                (fmean(wanted[n] for n in part), fmean(self._length(own[n]) for n in part))
                for part in ranges(wanted).values()
            ]
            for name, own in self.systems.items()
        }
        plot = plots.lines(series, "words in the references", "words in the output", diagonal=True)
        return Section("Output length against reference length", {"length": plot})

    def _grids(self) -> Section:
        columns = ranges([len(graph.nodes) for graph in self.graphs])
        # The ranges are those of all systems' texts together, so that the grids compare.
        rows = ranges([self._length(text) for own in self.systems.values() for text in own])
        drawn = {}
        for number, name in enumerate(self.systems, start=1):
            offset = (number - 1) * len(self.graphs)
            cells = [
                [{n - offset for n in row} & set(column) for column in columns.values()]
                for row in rows.values()
            ]
            values = [
                [fmean([self._chrf[name][n] for n in cell] or [float("nan")]) for cell in row]
                for row in cells
            ]
            axes = "nodes", "words in the output"
            drawn[f"grid-{number}"] = plots.grid(list(columns), list(rows), values, *axes, name)
        return Section("Mean chrF++ by nodes and output length", drawn)

    def _curves(self) -> Iterator[Section]:
        drawn = {}
        for measure in dict.fromkeys(measure for own in self.logs.values() for measure in own):
            series = {name: own[measure] for name, own in self.logs.items() if measure in own}
            drawn[measure.lower().replace(" ", "-")] = plots.lines(series, "step", measure)
        if drawn:
            yield Section("Learning curves", drawn)

    def _entry(self, index: int) -> Entry:
        graph = self.graphs[index]
        names = [node.text for node in graph.nodes]
        outputs = []
        for name, texts in self.systems.items():
            found = self._faithfulness[name][index]
            missing = [names[node] for node in found.missing]
            outputs.append(
                Output(texts[index], round(self._chrf[name][index], 1), missing, found.invented)
            )
        return Entry(
            name=f"{index + 1}: {graph.id}" if graph.id else str(index + 1),
            drawing=replace(Drawing.of(graph), captions=()).to_svg(),
            entities=names,
            references=graph.references,
            outputs=outputs,
            attention=self.attention[index] if self.attention else None,
        )
