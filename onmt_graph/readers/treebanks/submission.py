"""Generated texts: one a line, or in the blocks that the SR'19 task asks for."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from onmt_graph.errors import InputError

_ID = re.compile(r"#\s*sent_id\s*=\s*(.*?)\s*")
_TEXT = re.compile(r"#\s*text\s*= ?(.*)")


def submission_lines(texts: Iterable[str]) -> Iterator[str]:
    for number, text in enumerate(texts, start=1):
        yield from (f"# sent_id = {number}", f"# text = {text}", "")


def submitted_texts(path: Path, lines: list[str]) -> list[str]:
    """The texts of an SR'19 submission. If the lines are not one, they are returned unchanged."""
    filled = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    if not (filled and _ID.fullmatch(filled[0][1])):
        return lines
    texts: list[str] = []
    for index, (number, line) in enumerate(filled):
        if index % 2 and (text := _TEXT.fullmatch(line)):
            texts.append(text[1])
        elif index % 2 or not (id := _ID.fullmatch(line)) or id[1] != str(len(texts) + 1):
            wanted = "# text = ..." if index % 2 else f"# sent_id = {len(texts) + 1}"
            raise InputError(f'{path}:{number}: expected "{wanted}"')
    return texts
