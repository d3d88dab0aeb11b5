"""What a file format must offer, and what it is shown of a file to recognise it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from onmt_graph.graph import Graph
from onmt_graph.io.text import read_start
from onmt_graph.readers.options import ReadOptions

# A string, followed by a colon if it is a key.
_JSON_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"?(\s*:)?')


class Start:
    def __init__(self, path: Path) -> None:
        self.path, self.suffix = path, Path(path.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def text(self) -> str:
        return read_start(self.path)

    @cached_property
    def lines(self) -> list[str]:
        """Without blank lines and comments. There is at least one."""
        return [x for x in self.text.split("\n") if x.lstrip()[:1] not in ("", "#")] or [""]

    @cached_property
    def json_keys(self) -> set[str]:
        is_json = re.match(r'\s*(\[\s*)?\{\s*"', self.text)
        return (
            {key for key, colon in _JSON_STRING.findall(self.text) if colon} if is_json else set()
        )


class Format(Protocol):
    name: str  # for --from
    suffixes: tuple[str, ...]  # which decide, whatever the file holds
    shared_suffixes: tuple[str, ...]  # which decide if no format recognises the file

    def recognises(self, start: Start, /) -> object: ...

    def read(self, path: Path, options: ReadOptions, /) -> Iterator[Graph]: ...


@dataclass
class FileFormat:
    """A Format that is made of functions."""

    name: str
    read: Callable[[Path, ReadOptions], Iterator[Graph]]
    recognises: Callable[[Start], object] = lambda start: False
    suffixes: tuple[str, ...] = ()
    shared_suffixes: tuple[str, ...] = ()
