"""The user's options for reading, and the notes that readers take as they read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from onmt_graph.errors import InputError, at

_REMEMBERED = ("keep", "drop", "split", "lang", "identifiers")


@dataclass
class Notes:
    names: set[str] = field(default_factory=set)  # the columns and predicates seen so far
    roles: dict[str, str] = field(default_factory=dict)  # the header of each role in a table
    sheet: str = ""
    explanation: str = ""  # how a table was read, in words for the user


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    lang: str | None = None  # the language to keep, or whose rules make deep graphs
    text: Literal["raw", "tokens"] = "raw"  # treebank sentences as written, or as tokens
    deep: bool = False  # derive deep graphs from a treebank
    words: bool = False  # store a treebank sentence's tokens in `meta`; see tokens.py
    columns: Mapping[str, str] = field(default_factory=dict)  # role -> a column's header or number
    is_wide: bool = False  # read one subject a row, whatever the header suggests
    # Who picks a row's subject if no header clearly names it. With "reader", the reader guesses or
    # raises an error. With "inference", schema inference picks it later. With "schema", the schema
    # has a subject, which overrides every column.
    named_by: Literal["reader", "inference", "schema"] = "reader"
    sheet: str | None = None  # a name, or a number from 1
    identifiers: bool = False  # whether to keep Wikidata's identifiers and media files
    # --keep, --drop, --subject and --split, which selection.py applies.
    keep: Sequence[str] = ()
    drop: Sequence[str] = ()
    subjects: Sequence[str] = ()
    split: Sequence[str] = ()
    # The options that a model's training file was read with. Unlike the options above, these are
    # ignored where they do not fit the input.
    remembered: Mapping[str, Any] = field(default_factory=dict)
    problems: list[InputError] | None = None  # if given, mistakes go here and reading goes on
    skipping_flag: str = ""  # the flag that skips bad records, for errors to suggest
    notes: Notes = field(default_factory=Notes, compare=False)

    @contextmanager
    def at(self, place: str = "") -> Iterator[None]:
        """Wrap the reading of one record. An error gets `place`, and goes to `problems` if set."""
        try:
            with at(place, self.problems):
                yield
        except InputError as error:
            if not self.skipping_flag or self.skipping_flag in str(error):
                raise
            raise InputError(f"{error}; {self.skipping_flag} skips such records") from None

    def chosen(self, name: str) -> Any:
        """The user's value for an option or, if none was given, the one stored with the model."""
        return getattr(self, name) or self.remembered.get(name) or getattr(self, name)

    def for_schema(self, has_subject: bool, is_for_model: bool = False) -> "ReadOptions":
        """Set `named_by` for graphs that a schema will interpret.

        For a trained model, inference does not pick the subject: it must be chosen as in training.
        """
        if has_subject:
            return replace(self, named_by="schema", is_wide=True)
        return self if is_for_model else replace(self, named_by="inference")

    def as_stored(self, schema: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The options as plain data to store in a checkpoint. Call it after reading the file."""
        remembered = {name: self.chosen(name) for name in _REMEMBERED}
        remembered |= {"roles": self.notes.roles, "sheet": self.notes.sheet, "schema": schema}
        return {name: value for name, value in remembered.items() if value}

    def for_texts(self) -> "ReadOptions":
        """The options for reading a separate file that holds only the graphs' texts."""
        return ReadOptions(lang=self.lang, text=self.text, words=self.words)
