"""Draws a graph as SVG boxes and arrows."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from onmt_graph.graph import Edge, Graph
from onmt_graph.show.layout import grid_places
from onmt_graph.strings import visible

# In pixels. The font is monospaced, so that a text's width can be computed.
_LETTER, _SMALL_LETTER, _PADDING, _BOX, _ROW, _GAP, _MARGIN = 7.9, 6.7, 8, 26, 54, 72, 30
_STYLE = """
text { font: 13px monospace; fill: #1c2430; white-space: pre }
.small { font-size: 11px; fill: #55606e; paint-order: stroke; stroke: white; stroke-width: 4px }
.node rect { fill: #e9f0fa; stroke: #4a6fa5 }
.node.label rect { fill: #fdf3e0; stroke: #b9842c }
.edge path { fill: none; stroke: #7a8594; marker-end: url(#tip) }
.edge.plain path { stroke: #b9842c; stroke-width: 2 }
.edge.missing path { stroke: #c0392b; stroke-width: 2; stroke-dasharray: 5 4 }
"""


class Box(NamedTuple):
    cells: Sequence[str]
    note: str = ""
    is_label: bool = False


class _Frame(NamedTuple):
    left: float
    right: float
    y: float


@dataclass(frozen=True)
class Drawing:
    boxes: Sequence[Box]
    arrows: Sequence[Edge]
    captions: Sequence[str] = ()
    marks: Mapping[Edge, str] = field(default_factory=dict)  # `plain` or `missing`

    @classmethod
    def of(cls, graph: Graph, marks: Mapping[Edge, str] | None = None) -> "Drawing":
        boxes = [
            Box([node.text], " ".join(f"{name}={value}" for name, value in node.feats.items()))
            for node in graph.nodes
        ]
        return cls(boxes, graph.edges, graph.references, marks or {})

    def to_svg(self) -> str:
        labels: dict[tuple[int, int], list[str]] = defaultdict(list)
        for source, label, target in self.arrows:  # parallel edges share an arrow
            labels[source, target].append(label)
        arrows = {pair: ", ".join(filter(None, names)) for pair, names in labels.items()}
        frames, right = self._frames(arrows)
        bottom = max(frame.y for frame in frames) + _ROW
        width = max([right, *(_width(text, _SMALL_LETTER) + 2 * _MARGIN for text in self.captions)])
        height = bottom + 16 * len(self.captions)

        svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
        svg.attrib |= _attributes(
            width=width, height=height, viewBox=f"0 0 {width:.0f} {height:.0f}"
        )
        SubElement(svg, "style").text = _STYLE
        tip = _add(
            svg, "marker", id="tip", markerWidth=8, markerHeight=8, refX=8, refY=4, orient="auto"
        )
        tip.set("markerUnits", "userSpaceOnUse")  # the same size on a thicker line
        _add(tip, "path", d="M0 0 L8 4 L0 8 z", fill="#7a8594")
        _add(svg, "rect", width="100%", height="100%", fill="white")
        arrivals = Counter(target for _, target in arrows)
        for (source, target), label in arrows.items():
            own = {mark for edge, mark in self.marks.items() if edge[::2] == (source, target)}
            group = _add(svg, "g", " ".join(["edge", *sorted(own)]))
            _draw_arrow(group, frames[source], frames[target], label, arrivals[target] == 1)
        for box, frame in zip(self.boxes, frames, strict=True):
            _draw_box(_add(svg, "g", "node label" if box.is_label else "node"), box, frame)
        for number, caption in enumerate(self.captions):
            _write(svg, caption, _MARGIN, bottom + 16 * number, "small")
        return tostring(svg, encoding="unicode")

    def _frames(self, arrows: dict[tuple[int, int], str]) -> tuple[list[_Frame], float]:
        """Each box's position, and the drawing's total width."""
        places = grid_places(len(self.boxes), arrows)
        widths = [sum(map(_cell_width, box.cells)) for box in self.boxes]
        columns = [0.0] * (1 + max(column for column, _ in places))
        gaps = [float(_GAP)] * len(columns)  # after each column
        for box, width, (column, _) in zip(self.boxes, widths, places, strict=True):
            columns[column] = max(columns[column], width, _width(box.note, _SMALL_LETTER))
        for (source, target), label in arrows.items():
            ahead, behind = places[target][0], places[source][0]
            column = ahead - 1 if ahead > behind else ahead
            gaps[column] = max(gaps[column], _GAP + _width(label, _SMALL_LETTER))
        lefts = list(accumulate(map(sum, zip(columns, gaps, strict=True)), initial=float(_MARGIN)))
        frames = [
            _Frame(lefts[column], lefts[column] + width, _MARGIN + _BOX / 2 + row * _ROW)
            for width, (column, row) in zip(widths, places, strict=True)
        ]
        return frames, lefts[-1]


def _draw_box(group: Element, box: Box, frame: _Frame) -> None:
    x = frame.left
    for cell in box.cells:
        _add(group, "rect", x=x, y=frame.y - _BOX / 2, width=_cell_width(cell), height=_BOX, rx=4)
        _write(group, cell, x + _PADDING, frame.y + 4)
        x += _cell_width(cell)
    _write(group, box.note, frame.left, frame.y + _BOX, "small")


def _draw_arrow(group: Element, source: _Frame, target: _Frame, label: str, is_alone: bool) -> None:
    """An arrow to a later column arrives from the left, and any other from the right.

    If it is the only arrow into its box, its label goes just before the box. Other labels go
    halfway along their arrows.
    """
    width = _width(label, _SMALL_LETTER)
    is_ahead, is_behind = target.left > source.left, target.left < source.left
    if is_ahead:
        x0, y0, x1, y1 = source.right, source.y, target.left - 12 - width * is_alone, target.y
    else:
        x0, y0 = (source.left, source.y + 8) if is_behind else (source.right, source.y - 8)
        x1, y1 = target.right, target.y + 8
    bend = (x0 + x1) / 2 if is_ahead or is_behind else max(x0, x1) + 30
    path = f"M{x0:.0f} {y0:.0f} C{bend:.0f} {y0:.0f} {bend:.0f} {y1:.0f} {x1:.0f} {y1:.0f}"
    _add(group, "path", d=path + f" H{target.left:.0f}" * is_ahead)
    if is_ahead and is_alone:
        _write(group, label, x1, y1 - 5, "small")
    else:
        left = bend - width / 2 if is_ahead or is_behind else bend - 4
        _write(group, label, left, (y0 + y1) / 2 + (12 if is_behind else -3), "small")


def _write(parent: Element, text: str, x: float, y: float, style: str = "") -> None:
    if text:
        _add(parent, "text", style, x=x, y=y).text = visible(text)


def _add(parent: Element, tag: str, style: str = "", **values: float | str) -> Element:
    return SubElement(parent, tag, _attributes(**values) | ({"class": style} if style else {}))


def _attributes(**values: float | str) -> dict[str, str]:
    return {name: v if isinstance(v, str) else f"{v:.0f}" for name, v in values.items()}


def _cell_width(text: str) -> float:
    return _width(text, _LETTER) + 2 * _PADDING


def _width(text: str, letter: float) -> float:
    return letter * sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible(text))
