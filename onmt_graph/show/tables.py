"""One table of strings, for a terminal, Markdown or LaTeX. The first row is the header."""

import re
from collections.abc import Callable, Iterator, Sequence

Rows = Sequence[Sequence[str]]

_LATEX = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "±": r"$\pm$",
    "[": "{[}",
    "*": "{*}",
}


def as_text(rows: Rows) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *others in rows:
        cells = (cell.rjust(width) for cell, width in zip(others, widths[1:], strict=True))
        yield "  ".join([first.ljust(widths[0]), *cells]).rstrip()


def as_markdown(rows: Rows) -> Iterator[str]:
    for number, row in enumerate(rows):
        cells = (re.sub(r"([\\|*_<>&`\[\]])", r"\\\1", cell) for cell in row)
        yield f"| {' | '.join(cells)} |"
        if not number:
            yield "|---|" + "--:|" * (len(row) - 1)


def as_latex(rows: Rows) -> Iterator[str]:
    """Needs the package booktabs."""
    header, *body = (" & ".join(c.translate(str.maketrans(_LATEX)) for c in row) for row in rows)
    yield from (rf"\begin{{tabular}}{{l{'r' * (len(rows[0]) - 1)}}}", r"\toprule")
    yield from (rf"{header} \\", r"\midrule", *(rf"{row} \\" for row in body))
    yield from (r"\bottomrule", r"\end{tabular}")


STYLES: dict[str, Callable[[Rows], Iterator[str]]] = {
    "text": as_text,
    "markdown": as_markdown,
    "latex": as_latex,
}
