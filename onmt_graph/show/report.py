"""The report, as one self-contained HTML page."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.resources import files
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

import jinja2

from onmt_graph.checking.verdicts import Checker, Verdict
from onmt_graph.evaluate.breakdown import bleu_of, groupings, ranges
from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.evaluate.metrics import Protocol, Score
from onmt_graph.evaluate.rightness import by_predicate, share_right
from onmt_graph.graph import Graph
from onmt_graph.show import plots
from onmt_graph.show.drawing import Drawing
from onmt_graph.show.tables import Rows
from onmt_graph.strings import label_words

Curves = Mapping[str, Sequence[tuple[float, float]]]


class Section(NamedTuple):
    title: str
    plots: Mapping[str, str]  # SVG, by the name of its file
    table: Rows = ()


@dataclass(frozen=True)
class Report:
    title: str
    systems: Mapping[str, Sequence[str]]
    graphs: Sequence[Graph]
    protocol: Protocol
    logs: Mapping[str, Curves]
    attention: Sequence[Mapping[str, Any] | None]  # for each graph: nodes, tokens and weights
    checker: Checker | None = None

    def page(self) -> str:
        scores = {name: self._scores(name) for name in self.systems}
        first = next(iter(scores.values()))
        table = [["system", *(score.name for score in first)]]
        table += [[name, *(f"{each.value:.2f}" for each in row)] for name, row in scores.items()]
        signatures = {score.name: score.signature for score in first}
        entries = list(map(self._entry, range(len(self.graphs))))
        page, style, script = (
            files("onmt_graph.show").joinpath(f"report.{end}").read_text(encoding="utf-8")
            for end in ("html", "css", "js")
        )
        environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
        environment.filters["base64"] = lambda svg: base64.b64encode(svg.encode()).decode()
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        parts: dict[str, object] = {"scores": table, "signatures": signatures, "entries": entries}
        parts["predicates"] = self._predicates()
        return environment.from_string(page).render(parts, report=self, style=style, script=script)

    @cached_property
    def sections(self) -> list[Section]:
        against_references = [self._lengths(), self._grids()] if self.has_references else []
        return [*self._breakdowns(), *against_references, *self._curves()]

    @cached_property
    def has_references(self) -> bool:
        return all(graph.references for graph in self.graphs)

    @cached_property
    def _verdicts(self) -> dict[str, list[Verdict]]:
        if self.checker is None:
            return {}
        return {name: self.checker(texts, self.graphs) for name, texts in self.systems.items()}

    @cached_property
    def _faithfulness(self) -> dict[str, list[Faithfulness]]:
        return {
            name: list(map(Faithfulness.of, texts, self.graphs))
            for name, texts in self.systems.items()
        }

    @cached_property
    def _chrf(self) -> dict[str, list[float]]:
        references = [graph.references for graph in self.graphs]
        return {
            name: self.protocol.chrf_of_each(texts, references)
            for name, texts in self.systems.items()
        }

    @cached_property
    def _reference_lengths(self) -> list[int]:
        return [round(fmean(map(self._length, graph.references))) for graph in self.graphs]

    def _length(self, text: str) -> int:
        return len(self.protocol.normalise(text).split())

    def _scores(self, name: str) -> list[Score]:
        pair = self.systems[name], [graph.references for graph in self.graphs]
        scores = (
            [self.protocol.bleu(*pair), self.protocol.chrf(*pair)] if self.has_references else []
        )
        scores += summarise(self._faithfulness[name]).values()
        if self.checker:
            scores.append(share_right(self._verdicts[name], self.checker.signature))
        return scores

    def _predicates(self) -> Rows:
        """A table of the predicates that some system failed to say, with the checker's phrases."""
        errors = {
            name: {label_words(row.predicate): row for row in by_predicate(verdicts)}
            for name, verdicts in self._verdicts.items()
        }
        rows = [
            [
                row.predicate,
                self.checker.phrases.phrase(row.example),
                str(row.facts // len(errors)),
                *(str(each[label_words(row.predicate)].unsaid) for each in errors.values()),
            ]
            for row in by_predicate(list(chain(*self._verdicts.values())))
            if row.unsaid and self.checker
        ]
        header = ["predicate", "phrase", "facts", *(f"not said: {name}" for name in errors)]
        return [header, *rows] if rows else []

    def _right(self, name: str, part: list[int]) -> float:
        return 100 * fmean(self._verdicts[name][index].ok for index in part)

    def _bleu(self, name: str, part: list[int]) -> float:
        return bleu_of(part, self.systems[name], self.graphs, self.protocol).value

    def _coverage(self, name: str, part: list[int]) -> float:
        return summarise([self._faithfulness[name][index] for index in part])["coverage"].value

    def _breakdowns(self) -> Iterator[Section]:
        measures = {"BLEU": self._bleu} if self.has_references else {}
        measures |= {"coverage": self._coverage} | ({"right": self._right} if self.checker else {})
        for title, groups in groupings(self.graphs).items():
            parts, drawn = groups.values(), {}
            table = [[title, *groups], ["graphs", *(str(len(part)) for part in parts)]]
            for metric, measure in measures.items():
                series = {name: [measure(name, part) for part in parts] for name in self.systems}
                drawn[f"{metric.lower()}-by-{title}"] = plots.bars(
                    list(groups), series, title, metric
                )
                for name, values in series.items():
                    table.append([f"{metric}: {name}", *(f"{value:.1f}" for value in values)])
            yield Section(f"By {title}", drawn, table)

    def _lengths(self) -> Section:
        wanted = self._reference_lengths
        series = {
            name: [
                (fmean(wanted[n] for n in part), fmean(self._length(texts[n]) for n in part))
                for part in ranges(wanted).values()
            ]
            for name, texts in self.systems.items()
        }
        plot = plots.lines(series, "words in the references", "words in the output", diagonal=True)
        return Section("Output length against reference length", {"length": plot})

    def _grids(self) -> Section:
        columns = ranges([len(graph.nodes) for graph in self.graphs])
        # All systems share the same ranges, so that their grids can be compared.
        rows = ranges([self._length(text) for texts in self.systems.values() for text in texts])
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
        for measure in dict.fromkeys(measure for log in self.logs.values() for measure in log):
            series = {name: log[measure] for name, log in self.logs.items() if measure in log}
            drawn[measure.lower().replace(" ", "-")] = plots.lines(series, "step", measure)
        if drawn:
            yield Section("Learning curves", drawn)

    def _entry(self, index: int) -> dict[str, Any]:
        """One graph in the example browser, as report.js reads it."""
        graph, outputs = self.graphs[index], []
        names = [node.text for node in graph.nodes]
        for name, texts in self.systems.items():
            found = self._faithfulness[name][index]
            output = {
                "text": texts[index],
                "chrf": round(self._chrf[name][index], 1) if self.has_references else None,
                "missing": [names[node] for node in found.missing],
                "invented": found.invented,
                "verdict": self._verdicts[name][index].as_json() if self.checker else None,
            }
            outputs.append(output)
        return {
            "name": f"{index + 1}: {graph.id}" if graph.id else str(index + 1),
            "drawing": replace(Drawing.of(graph), captions=()).to_svg(),
            "entities": names,
            "references": graph.references,
            "outputs": outputs,
            "attention": self.attention[index] if self.attention else None,
        }
