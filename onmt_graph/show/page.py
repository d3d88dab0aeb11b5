"""The report as one HTML page that needs nothing else."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

import jinja2

from onmt_graph.show.tables import Rows


@dataclass(frozen=True)
class Section:
    title: str
    plots: Mapping[str, str]  # SVG, by the name of its file
    table: Rows = ()


@dataclass(frozen=True)
class Output:
    text: str
    chrf: float
    missing: Sequence[str]
    invented: Sequence[str]


@dataclass(frozen=True)
class Attention:
    nodes: Sequence[str]
    tokens: Sequence[str]
    weights: Sequence[Sequence[int]]  # [nodes, tokens], in percent


@dataclass(frozen=True)
class Entry:
    """One graph in the example browser."""

    name: str
    drawing: str  # SVG
    entities: Sequence[str]
    references: Sequence[str]
    outputs: Sequence[Output]  # one for each system
    attention: Attention | None


def render(
    title: str,
    systems: Sequence[str],
    scores: Rows,
    signatures: Mapping[str, str],
    sections: Sequence[Section],
    entries: Sequence[Entry],
) -> str:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.filters["as_image"] = _as_image
    environment.policies["json.dumps_kwargs"] = {"default": vars, "ensure_ascii": False}
    template, style, script = (
        files("onmt_graph.show").joinpath(f"report.{end}").read_text(encoding="utf-8")
        for end in ("html", "css", "js")
    )
    return environment.from_string(template).render(
        title=title,
        systems=systems,
        scores=scores,
        signatures=signatures,
        sections=sections,
        entries=entries,
        style=style,
        script=script,
    )


def _as_image(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
