"""The language-specific code for writing without a model. The wordings are in data files."""

from collections.abc import Sequence
from typing import Protocol

from onmt_graph.fact import Fact, Thing
from onmt_graph.languages import neutral
from onmt_graph.languages.english import composer


class Language(Protocol):
    def describe(self, thing: Thing, facts: Sequence[Fact]) -> neutral.Description:
        """Sentences that say these facts about the thing."""

    def in_turns(self, thing: Thing, sentences: Sequence[tuple[int, str]]) -> list[str]:
        """The texts of the (rank, sentence) pairs, varying how they refer to the thing."""


def language_of(code: str) -> Language:
    return composer if code == "en" else neutral
