"""A schema, as a user's file declares it or as inference completes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from babel import Locale

from onmt_graph.languages.english.grammar import LOCALE
from onmt_graph.languages.english.headers import column_key
from onmt_graph.languages.phrases import PhraseTable
from onmt_graph.schema.expressions import Expression
from onmt_graph.schema.templates import Template

WORDING = frozenset({"title", "say", "before", "after", "role"})  # of a field's keys


@dataclass(frozen=True, eq=False)
class Field:
    """A column or a predicate. Its attributes have the names of the schema's keys."""

    name: str
    type: str = "any"
    format: str = ""  # of a string: `code` or `prose`. Of a date: strptime's, or `unix`.
    unit: str = ""  # `{currency}` takes it from that column
    scale: Decimal = Decimal(1)
    digits: int | None = None
    categories: Mapping[str, str] = field(default_factory=dict)  # labels, by their values
    missingValues: frozenset[str] | None = None  # None stands for the usual marks
    trueValues: frozenset[str] = frozenset()
    falseValues: frozenset[str] = frozenset()
    decimalChar: str = "."
    groupChar: str = ""
    delimiter: str = ""  # between the items of a list: one of these marks
    formula: Expression | None = None
    # The wording.
    title: str = ""
    say: str | bool = True
    before: str = ""
    after: str = ""
    role: str = ""
    rank: int | None = None

    declared: frozenset[str] = frozenset()  # the keys that inference leaves alone
    place: str = ""  # of a user's declaration
    words: str = ""  # of its header, without the unit
    is_grouped: bool = True
    guesses: tuple[str, ...] = ()  # what inference went by

    @cached_property
    def key(self) -> str:
        return column_key(self.name)

    @cached_property
    def unit_column(self) -> str:
        return self.unit.strip("{}") if self.unit.startswith("{") else ""

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")


class Sentence(NamedTuple):
    when: Expression | None
    variants: tuple[Template, ...]
    rank: int = 0  # with one, it stands among the composer's sentences, and not before them


@dataclass(frozen=True, eq=False)
class Schema:
    subject: tuple[Template, ...] = ()  # the first that has its values names a row
    kind: str = ""
    implies: frozenset[str] = frozenset()  # of each subject, as a line of the phrasebook does
    locale: Locale = LOCALE
    missingValues: frozenset[str] | None = None
    fields: Mapping[str, Field] = field(default_factory=dict)  # by `column_key`
    sentences: tuple[Sentence, ...] = ()
    says_rest: bool = True
    phrases: PhraseTable = field(default_factory=dict)
    source: Mapping[str, Any] = field(default_factory=dict)  # as plain data
    is_guessed: bool = False  # whether no column was plainly the subject

    @cached_property
    def order(self) -> dict[str, int]:
        return {key: number for number, key in enumerate(self.fields)}

    @cached_property
    def formulas(self) -> list[Field]:
        return [field for field in self.fields.values() if field.formula]

    @cached_property
    def used(self) -> list[tuple[str, str]]:
        """Each column that its sentences and expressions name, and where."""
        templates = [variant for each in self.sentences for variant in each.variants]
        expressions = [x.when for x in self.sentences] + [x.formula for x in self.formulas]
        return [(slot.name, each.place) for each in templates for slot in each.slots] + [
            (x.name, each.place) for each in filter(None, expressions) for x in each.references
        ]

    @cached_property
    def hidden(self) -> list[str]:
        """The keys of the fields that are not said, or that take their unit from another."""
        return [key for key, x in self.fields.items() if x.say is False or x.unit_column]

    @property
    def is_english(self) -> bool:
        return self.locale.language == "en"
