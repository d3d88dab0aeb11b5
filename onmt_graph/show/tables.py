"""Formats a table of strings for a terminal, Markdown or LaTeX. The first row is the header."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from tabulate import tabulate

Rows = Sequence[Sequence[str]]


def as_text(rows: Rows, style: str = "plain") -> list[str]:
    alignment = ["left", *["right"] * (len(rows[0]) - 1)]
    return tabulate(rows, "firstrow", style, colalign=alignment, disable_numparse=True).split("\n")


def as_markdown(rows: Rows) -> Iterator[str]:
    """Does not use tabulate, which would leave Markdown's special characters unescaped."""
    for number, row in enumerate(rows):
        cells = (re.sub(r"([\\|*_<>&`\[\]])", r"\\\1", cell) for cell in row)
        yield f"| {' | '.join(cells)} |"
        if not number:
            yield "|---|" + "--:|" * (len(row) - 1)


def as_latex(rows: Rows) -> Iterator[str]:
    """Needs the package booktabs. [ and * get braces, or LaTeX would read them as row options."""
    for line in as_text(rows, "latex_booktabs"):
        yield re.sub(r"[\[*]", r"{\g<0>}", line).replace("|", r"\textbar{}").replace("±", r"$\pm$")


STYLES: dict[str, Callable[[Rows], Iterable[str]]] = {
    "text": as_text,
    "markdown": as_markdown,
    "latex": as_latex,
}
