"""The little that code must know of a language. Its wording is data."""

from collections.abc import Sequence
from typing import Protocol

from onmt_graph.fact import Fact, Thing
from onmt_graph.languages import neutral
from onmt_graph.languages.english import composer


class Language(Protocol):
    def describe(self, thing: Thing, facts: Sequence[Fact]) -> neutral.Description:
        """Says these of the thing's facts."""

    def in_turns(self, thing: Thing, sentences: Sequence[tuple[int, str]]) -> list[str]:
        """Varies how those that have a rank refer to the thing."""


def language_of(code: str) -> Language:
    return composer if code == "en" else neutral
