"""A typed fact, how it is worded, and the thing that it is about."""

from dataclasses import dataclass, field
from typing import NamedTuple

from onmt_graph.graph import Triple
from onmt_graph.values.moments import Moment
from onmt_graph.values.value import Value


@dataclass(frozen=True, eq=False)
class Wording:
    """The ways to say a predicate. `{}` is the value, and `{lower}` it as a common noun."""

    header: str  # for the plain form, which is all that is left if the others are empty
    sentence: str = ""  # a whole one, with its values in place
    says: str = ""  # a verb phrase: `was directed by {}`. For a flag, `if true / if false`.
    noun: str = ""  # `director`
    before: str = ""  # the noun for the thing: `{}-bedroom`
    after: str = ""  # that noun: `by {}`
    role: str = ""  # such as `kind` or `place`; docs/kinds.md has them all
    rank: int = 6  # from 1 to 9, the most telling first. Of a place, its size.
    implies: frozenset[str] = frozenset()  # of the thing: see the phrasebook


class Period(NamedTuple):
    """When a fact held."""

    since: Moment | None = None
    until: Moment | None = None
    as_of: Moment | None = None
    has_ended: bool = False  # perhaps on an unknown day

    @property
    def moments(self) -> tuple[Moment | None, Moment | None, Moment | None]:
        return self.since, self.until, self.as_of


@dataclass(eq=False, slots=True)
class Fact:
    triple: Triple  # as it was typed
    key: str  # of its field
    value: Value
    words: str  # the value, spelt
    wording: Wording
    period: Period | None = None


@dataclass(slots=True)
class Thing:
    name: str  # empty for a row that nothing names
    facts: list[Fact] = field(default_factory=list)
    kind: str = ""  # a common noun for it, from the schema
    traits: frozenset[str] = frozenset()  # what the schema implies of it, as a Wording does
    is_named: bool = False  # by an earlier sentence
