"""The data classes of a schema, whether a user declared it or inference completed it."""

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

WORDING = frozenset({"title", "say", "before", "after", "role"})  # the keys that word a field


@dataclass(frozen=True, eq=False)
class Field:
    """A column or a predicate. Most attributes are named after the keys of a schema file."""

    name: str
    type: str = "any"
    format: str = ""  # for a string, `code` or `prose`; for a date, a strptime format or `unix`
    unit: str = ""  # `{currency}` means that each row's `currency` column holds the unit
    scale: Decimal = Decimal(1)
    digits: int | None = None
    categories: Mapping[str, str] = field(default_factory=dict)  # cell -> its label
    missingValues: frozenset[str] | None = None  # None means the default, MISSING_MARKS
    trueValues: frozenset[str] = frozenset()
    falseValues: frozenset[str] = frozenset()
    decimalChar: str = "."
    groupChar: str = ""
    delimiter: str = ""  # the characters that may separate the items of a list
    formula: Expression | None = None
    # How the field is worded in a text.
    title: str = ""
    say: str | bool = True
    before: str = ""
    after: str = ""
    role: str = ""
    rank: int | None = None

    declared: frozenset[str] = frozenset()  # the keys given by the user or a kind, never inferred
    place: str = ""  # where the user declared the field, for error messages
    words: str = ""  # the header as plain words, without its unit
    is_grouped: bool = True
    guesses: tuple[str, ...] = ()  # the reasons for what was inferred, shown in a drafted schema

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
    rank: int = 0  # 0 goes before the composer's sentences, and 1 to 9 is sorted in among them


@dataclass(frozen=True, eq=False)
class Schema:
    subject: tuple[Template, ...] = ()  # the first pattern that a row can fill gives the row's name
    kind: str = ""
    implies: frozenset[str] = frozenset()  # traits of every subject, such as `person`
    locale: Locale = LOCALE
    missingValues: frozenset[str] | None = None
    fields: Mapping[str, Field] = field(default_factory=dict)  # by `column_key`
    sentences: tuple[Sentence, ...] = ()
    says_rest: bool = True
    phrases: PhraseTable = field(default_factory=dict)
    # The schema as it was given, in plain dicts and lists.
    source: Mapping[str, Any] = field(default_factory=dict)
    is_guessed: bool = False  # True if no column was clearly the subject

    @cached_property
    def order(self) -> dict[str, int]:
        return {key: number for number, key in enumerate(self.fields)}

    @cached_property
    def formulas(self) -> list[Field]:
        return [field for field in self.fields.values() if field.formula]

    @cached_property
    def used(self) -> list[tuple[str, str]]:
        """The columns that sentences and formulas refer to, each with its place in the schema."""
        templates = [variant for each in self.sentences for variant in each.variants]
        expressions = [x.when for x in self.sentences] + [x.formula for x in self.formulas]
        return [(slot.name, each.place) for each in templates for slot in each.slots] + [
            (x.name, each.place) for each in filter(None, expressions) for x in each.references
        ]

    @cached_property
    def hidden(self) -> list[str]:
        """The keys of the fields that have `say: false` or take their unit from another column."""
        return [key for key, x in self.fields.items() if x.say is False or x.unit_column]

    @property
    def is_english(self) -> bool:
        return self.locale.language == "en"
