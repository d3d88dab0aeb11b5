"""The report's plots, each as the text of an SVG file."""

import io
import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.text import Text

from onmt_graph.strings import visible

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")
_SETTINGS = {
    "axes.prop_cycle": cycler(color=_COLOURS),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "font.size": 9,
    "legend.frameon": False,
    "svg.fonttype": "none",  # text stays text, in any script
    "svg.hashsalt": "onmt_graph",  # the same input gives the same file
    "text.parse_math": False,
}


def bars(groups: Sequence[str], series: Mapping[str, Sequence[float]], x: str, y: str) -> str:
    slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if max(map(len, groups)) > 6 else {}
    with _plot(x, y, width=max(5, 0.6 * len(groups))) as (axes, svg):
        width = 0.8 / len(series)
        drawn = [
            axes.bar([n - 0.4 + (rank + 0.5) * width for n in range(len(groups))], values, width)
            for rank, values in enumerate(series.values())
        ]
        axes.set_xticks(range(len(groups)), list(map(visible, groups)), **slant)
        _legend(axes, drawn, list(series))
    return svg.getvalue()


def lines(
    series: Mapping[str, Sequence[tuple[float, float]]], x: str, y: str, diagonal: bool = False
) -> str:
    with _plot(x, y) as (axes, svg):
        drawn = [axes.plot(*zip(*line, strict=True), marker=".")[0] for line in series.values()]
        if diagonal:
            axes.axline((0, 0), slope=1, color="#999999", linestyle=":")
        _legend(axes, drawn, list(series))
    return svg.getvalue()


def grid(
    columns: list[str], rows: list[str], values: list[list[float]], x: str, y: str, title: str
) -> str:
    """Values from 0 to 100, and NaN for an empty cell."""
    with _plot(x, y) as (axes, svg):
        axes.pcolormesh(values, vmin=0, vmax=100, cmap="Blues")
        axes.set_xticks([n + 0.5 for n in range(len(columns))], columns)
        axes.set_yticks([n + 0.5 for n in range(len(rows))], rows)
        axes.set_title(title)
        for row, cells in enumerate(values):
            for column, value in enumerate(cells):
                if not math.isnan(value):
                    colour = "white" if value > 60 else "black"
                    place = column + 0.5, row + 0.5
                    axes.text(*place, f"{value:.0f}", ha="center", va="center", color=colour)
    return svg.getvalue()


def _legend(axes: Axes, drawn: Sequence[object], names: list[str]) -> None:
    """Passes the names explicitly, or matplotlib would hide one that starts with an underscore."""
    axes.legend(drawn, names, loc="lower left", bbox_to_anchor=(0, 1), ncols=3)  # type: ignore[call-overload]


@contextmanager
def _plot(x: str, y: str, width: float = 5) -> Iterator[tuple[Axes, io.StringIO]]:
    with matplotlib.rc_context(_SETTINGS), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")  # the viewer's fonts draw the text
        figure, svg = Figure(figsize=(width, 3.1), layout="constrained"), io.StringIO()
        yield figure.add_subplot(xlabel=x, ylabel=y), svg
        for text in figure.findobj(Text):
            text.set_text(visible(text.get_text()))
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
