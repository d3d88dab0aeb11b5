"""Lines of `subject | predicate | object`, with texts next to them. A blank line ends a graph."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.text import read_lines
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.strings import composed

logger = logging.getLogger(__name__)

_TEXT_MARK = re.compile(r"text:\s*", re.IGNORECASE)
_HEADING = re.compile(r"(?:id ?\| ?)?subject *\| *predicate *\| *object", re.IGNORECASE)
_ID = re.compile(r"[0-9]+ *\|")
_JOINT = re.compile(r"&&|< ?TSP ?>")


@dataclass
class _Block:
    place: str
    id: str = ""
    triples: list[tuple[str, str, str]] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)


def is_fence(line: str) -> bool:
    """Whether the line is a code fence, as often comes with data copied from Markdown."""
    return re.fullmatch(r"```\w*\s*", line) is not None


def split_triple(line: str) -> tuple[str, str, str] | None:
    """Split a line in three, preferring bars with spaces around them. The object may hold bars."""
    for separator in (r"\s\|\s", r"\|"):
        parts = re.split(separator, line, maxsplit=2)
        if len(parts) == 3:
            return parts[0].strip(), parts[1].strip(), parts[2].strip()
    return None


def has_triples(start: Start) -> bool:
    is_triple = [all(split_triple(x) or [""]) and not x.startswith('{"') for x in start.lines]
    return any(is_triple[:3]) and 5 * sum(is_triple) >= len(is_triple)


def read_triple_lines(path: Path, options: ReadOptions) -> Iterator[Graph]:
    lines = ["" if is_fence(line) else composed(line.strip()) for line in read_lines(path)]
    facts = [line for line in lines if _is_fact(line) and not _HEADING.fullmatch(line)]
    has_ids = all(_ID.match(line) and line.count("|") > 2 for line in facts)
    texts_lead = _texts_lead([line for line in lines if line])
    blocks: list[_Block] = []
    is_after_blank, is_closed = True, True
    for number, line in enumerate(lines, start=1):
        with options.at(place := f"{path}:{number}"):
            if _HEADING.fullmatch(line):
                pass
            elif _is_fact(line):
                id, _, line = line.partition("|") if has_ids else ("", "", line)
                triples, last = _triples(line), blocks[-1] if blocks else None
                goes_on = last and not (is_closed or is_after_blank) and last.id == id.strip()
                if not (goes_on and len(triples) == 1) and not (last and not last.triples):
                    blocks.append(_Block(place))
                blocks[-1].triples += triples
                blocks[-1].id, is_closed = id.strip(), len(triples) > 1
            elif line and not (blocks or texts_lead or _TEXT_MARK.match(line)):
                logger.warning("%s: passed over this line above the first triple", place)
            elif line:
                if texts_lead and (not blocks or blocks[-1].triples):
                    blocks.append(_Block(place))
                elif not blocks or (is_after_blank and blocks[-1].texts):
                    raise InputError("a text must stand next to the triples of its graph")
                blocks[-1].texts.append(
                    line[mark.end() :] if (mark := _TEXT_MARK.match(line)) else line
                )
                is_closed = True
        is_after_blank = not line
    for block in blocks:
        graph = Graph.from_triples(block.triples, texts=block.texts, id=block.id or None)
        yield replace(graph, place=block.place)


def _is_fact(line: str) -> bool:
    return "|" in line and not _TEXT_MARK.match(line)


def _texts_lead(lines: list[str]) -> bool:
    """Whether each text comes before its triples. A first line may also be just a title."""
    if not lines or _is_fact(lines[0]) or not _is_fact(lines[-1]):
        return False
    is_sentence = _TEXT_MARK.match(lines[0]) or lines[0].endswith((".", "!", "?", "。"))
    first = next(filter(_is_fact, lines))
    names = [part.replace("_", " ").strip().casefold() for part in first.split("|")[::2]]
    return bool(is_sentence) or all(name in lines[0].casefold() for name in names)


def _triples(line: str) -> list[tuple[str, str, str]]:
    """The triples on a line. Some corpora join all of a graph's triples with `&&` or `<TSP>`."""
    pieces = _JOINT.split(line)
    triples = [
        split_triple(each) for each in (pieces if all(map(split_triple, pieces)) else [line])
    ]
    if not all(triple and all(triple) for triple in triples):
        raise InputError(
            f'"{line.strip()}" is not "subject | predicate | object"; '
            'a text with a bar in it must start with "text:"'
        )
    return list(filter(None, triples))
