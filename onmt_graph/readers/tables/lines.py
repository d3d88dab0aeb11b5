"""`subject | predicate | object` lines. A graph's texts follow it, and a blank line ends it."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.text import read_lines
from onmt_graph.readers.options import ReadOptions
from onmt_graph.strings import composed

logger = logging.getLogger(__name__)

_TEXT_MARK = re.compile(r"text:\s*", re.IGNORECASE)


@dataclass
class _Block:
    place: str
    triples: list[tuple[str, str, str]] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)


def is_fence(line: str) -> bool:
    """The backticks that come along with a block that was copied from Markdown."""
    return re.fullmatch(r"```\w*\s*", line) is not None


def split_triple(line: str) -> tuple[str, str, str] | None:
    """Only an object may hold a bar, and a bar with spaces around it is the surer separator."""
    for separator in (r"\s\|\s", r"\|"):
        parts = re.split(separator, line, maxsplit=2)
        if len(parts) == 3:
            return parts[0].strip(), parts[1].strip(), parts[2].strip()
    return None


def read_triple_lines(path: Path, options: ReadOptions) -> Iterator[Graph]:
    blocks: list[_Block] = []
    is_after_blank = True
    for number, raw in enumerate(read_lines(path), start=1):
        line, place = "" if is_fence(raw) else composed(raw.strip()), f"{path}:{number}"
        with options.at(place):
            if "|" in line and not _TEXT_MARK.match(line):
                triple = split_triple(line)
                if triple is None or not all(triple):
                    raise InputError(
                        f'"{line}" is not "subject | predicate | object"; '
                        'a text with a bar in it must start with "text:"'
                    )
                if [part.lower() for part in triple] != ["subject", "predicate", "object"]:
                    if is_after_blank or not blocks or blocks[-1].texts:
                        blocks.append(_Block(place))
                    blocks[-1].triples.append(triple)
            elif line and not blocks and not _TEXT_MARK.match(line):
                logger.warning("%s: passed over this line above the first triple", place)
            elif line:
                if not blocks or (is_after_blank and blocks[-1].texts):
                    raise InputError("a text must follow the triples of its graph")
                blocks[-1].texts.append(
                    _TEXT_MARK.sub("", line, 1) if _TEXT_MARK.match(line) else line
                )
        is_after_blank = not line
    for block in blocks:
        yield replace(Graph.from_triples(block.triples, texts=block.texts), place=block.place)
