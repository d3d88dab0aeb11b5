"""Bounds on input, so that a runaway file is refused before it takes the machine's memory."""

import os
import re
from dataclasses import dataclass

from onmt_graph.errors import InputError


@dataclass(frozen=True)
class Limit:
    """A limit that an environment variable can change, so that worker processes see it too."""

    variable: str
    default: int
    unit: str

    @property
    def value(self) -> int:
        given = os.environ.get(self.variable, "").strip()
        if given and not re.fullmatch(r"[1-9][0-9]{0,14}", given):
            raise InputError(f"{self.variable} must be a whole number from 1, not {given}")
        return int(given or self.default)

    def check(self, amount: int, what: str, place: str = "") -> None:
        if amount > self.value:
            cause = f"has more than {self.value:,} {self.unit}; {self.variable} raises the limit"
            raise InputError(f"{place}{': ' * bool(place)}{what} {cause}")


NODES = Limit("ONMT_GRAPH_MAX_NODES", 20_000, "nodes, counting one for each subword")
EDGES = Limit("ONMT_GRAPH_MAX_EDGES", 2_000_000, "edges between subwords")
LINE = Limit("ONMT_GRAPH_MAX_LINE", 1_000_000, "characters")
DOCUMENT = Limit("ONMT_GRAPH_MAX_DOCUMENT", 2**28, "bytes")
NESTING = Limit("ONMT_GRAPH_MAX_NESTING", 100, "levels of nesting")

# Matches a quoted string, in which brackets do not count, or one bracket. An unclosed string
# matches too, so that the rest of its line is not scanned again for every quote.
_JSON_TOKEN = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[][{}()]')


def too_deep(text: str, tokens: re.Pattern[str] = _JSON_TOKEN) -> int | None:
    """The offset of the first bracket that is nested beyond the limit."""
    most, depth = NESTING.value, 0
    if sum(map(text.count, "[{(")) > most:
        for token in tokens.finditer(text):
            depth += (token[0] in ("[", "{", "(")) - (token[0] in ("]", "}", ")"))
            if depth > most:
                return token.start()
    return None
