"""A fact with a parsed value, the ways to word it, and the thing that it describes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from onmt_graph.graph import Triple
from onmt_graph.values.moments import Moment
from onmt_graph.values.value import Value


@dataclass(frozen=True, eq=False)
class Wording:
    """The ways to word a predicate. `{}` is the value, and `{lower}` the value as a common noun."""

    header: str  # used in a plain fallback sentence when the fields below are empty
    sentence: str = ""  # a complete sentence, with its values filled in
    says: str = ""  # a verb phrase: `was directed by {}`. For a boolean: `if true / if false`.
    noun: str = ""  # a noun for the value: `director`
    before: str = ""  # goes before the subject's noun: `{}-bedroom`
    after: str = ""  # goes after the subject's noun: `by {}`
    role: str = ""  # such as `kind` or `place`; docs/kinds.md has them all
    rank: int = 6  # 1 (most important) to 9. For a place, it ranks the place's size instead.
    implies: frozenset[str] = frozenset()  # what this tells about the subject, such as `person`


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
    triple: Triple  # as it is written in the input
    key: str  # the key of its field in the schema
    value: Value
    words: str  # the value as the text should spell it
    wording: Wording
    period: Period | None = None


@dataclass(slots=True)
class Thing:
    name: str  # empty if the row has no name
    facts: list[Fact] = field(default_factory=list)
    kind: str = ""  # a common noun for it, from the schema
    traits: frozenset[str] = frozenset()  # like `Wording.implies`, but from the schema
    is_named: bool = False  # whether an earlier sentence has already named it
