"""What a user can tell the readers, and what they note as they read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from onmt_graph.errors import InputError, at

_REMEMBERED = ("keep", "drop", "split", "lang", "identifiers")


@dataclass
class Notes:
    names: set[str] = field(default_factory=set)  # of the columns and predicates that were met
    roles: dict[str, str] = field(default_factory=dict)  # the header of each role in a table
    sheet: str = ""
    explanation: str = ""  # of how a table was read


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    lang: str | None = None  # of the texts to keep, or of the rules for deep graphs
    text: Literal["raw", "tokens"] = "raw"  # a treebank's sentence as written, or spaced
    deep: bool = False  # derive deep graphs from a treebank
    words: bool = False  # keep how a treebank's sentence is made of its graph's nodes
    columns: Mapping[str, str] = field(default_factory=dict)  # of a table, by their roles
    is_wide: bool = False  # whether a table has one thing a row, whatever its header
    # What names a row, where no column plainly does: a guess or an error, or else a later step.
    # A schema's subject overrules every column.
    named_by: Literal["reader", "inference", "schema"] = "reader"
    sheet: str | None = None  # a name, or a number from 1
    identifiers: bool = False  # whether to keep Wikidata's identifiers and media files
    # See `selection`.
    keep: Sequence[str] = ()
    drop: Sequence[str] = ()
    subjects: Sequence[str] = ()
    split: Sequence[str] = ()
    # How a model's training file was read. Unlike the above, it holds only where it fits.
    remembered: Mapping[str, Any] = field(default_factory=dict)
    problems: list[InputError] | None = None  # if given, mistakes go here and reading goes on
    skipping_flag: str = ""  # which a record's mistake names
    notes: Notes = field(default_factory=Notes, compare=False)

    @contextmanager
    def at(self, place: str = "") -> Iterator[None]:
        """Surrounds the reading of one record."""
        try:
            with at(place, self.problems):
                yield
        except InputError as error:
            if not self.skipping_flag or self.skipping_flag in str(error):
                raise
            raise InputError(f"{error}; {self.skipping_flag} skips such records") from None

    def chosen(self, name: str) -> Any:
        """The user's value for an option, or else the model's."""
        return getattr(self, name) or self.remembered.get(name) or getattr(self, name)

    def for_schema(self, has_subject: bool, is_for_model: bool = False) -> "ReadOptions":
        """For graphs that a schema is to interpret. A model needs its rows named as in training."""
        if has_subject:
            return replace(self, named_by="schema", is_wide=True)
        return self if is_for_model else replace(self, named_by="inference")

    def as_stored(self, schema: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Plain data for a checkpoint, once a file has been read."""
        remembered = {name: self.chosen(name) for name in _REMEMBERED}
        remembered |= {"roles": self.notes.roles, "sheet": self.notes.sheet, "schema": schema}
        return {name: value for name, value in remembered.items() if value}

    def for_texts(self) -> "ReadOptions":
        """For a second file, which holds only the texts of the graphs that these options read."""
        return ReadOptions(lang=self.lang, text=self.text, words=self.words)
