"""What a user can tell the readers."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Literal

from onmt_graph.errors import InputError, at


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    lang: str | None = None  # of the texts to keep, or of the rules for deep graphs
    text: Literal["raw", "tokens"] = "raw"  # a treebank's sentence as written, or spaced
    deep: bool = False  # derive deep graphs from a treebank
    columns: Mapping[str, str] = field(default_factory=dict)  # of a table, by their roles
    problems: list[InputError] | None = None  # if given, mistakes go here and reading goes on

    def at(self, place: str = "") -> AbstractContextManager[None]:
        """Surrounds the reading of one record."""
        return at(place, self.problems)
