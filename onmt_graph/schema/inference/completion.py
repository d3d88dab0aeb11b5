"""Completes the user's schema with guesses from a sample of the data, and with a built-in kind."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from onmt_graph.graph import Graph, WideRow
from onmt_graph.io.data import with_places
from onmt_graph.languages.english.headers import column_key, words_of
from onmt_graph.languages.english.phrasebook import lines_for
from onmt_graph.schema.files import schema_of
from onmt_graph.schema.inference import columns
from onmt_graph.schema.inference.fields import inferred
from onmt_graph.schema.inference.kinds import Column, Kind, kind_called, kind_of
from onmt_graph.schema.inference.names import check_names
from onmt_graph.schema.inference.sample import Sample
from onmt_graph.schema.model import WORDING, Field, Schema
from onmt_graph.schema.templates import Template


class Schemas:
    """Provides the completed schema for each thing in the graphs. A table's rows share one."""

    def __init__(
        self,
        declared: Schema,
        graphs: Sequence[Graph],
        is_for_model: bool = False,
        is_whole: bool = True,
        has_kinds: bool = True,
    ) -> None:
        """With `is_for_model`, no kind is applied, and no subject or unwanted column is guessed.

        `is_whole` is False if the graphs are only a few rows, which may lack some of the columns.
        """
        self.declared, self.sample, self.is_for_model = declared, Sample(graphs), is_for_model
        self.guesses: dict[str, None] = {}  # messages for the user, as an ordered set
        self._has_kinds = has_kinds and declared.is_english and not is_for_model
        self._of_table = lru_cache(64)(self._table)
        self._of_thing = lru_cache(1024)(self._thing)
        self._field = lru_cache(4096)(self._infer)
        check_names(declared, self.sample.names, graphs, is_whole)

    def of_row(self, row: WideRow) -> Schema:
        return self._of_table(row.header, row.subject, row.is_guessed, row.is_wanted)

    def of_thing(self, facts: Iterable[tuple[str, str]]) -> Schema:
        """The schema for a subject outside a table, given its (predicate, object) pairs."""
        facts = sorted(facts)
        classes = [text for label, text in facts if _is_class(label)]
        kind = kind_called(classes) if classes and self._has_kinds else None
        return self._of_thing(tuple(dict(facts)), kind, bool(classes))

    def of_file(self, first: Graph) -> Schema:
        """The whole input's schema, with a field for each column or predicate in the sample."""
        schema = self.of_row(first.row) if first.row else self._with_kind(None, (), False)
        return _with_fields(schema, self._fields(self.sample.names.values(), bool(first.row)))

    def field(self, name: str, cell: str = "", is_table: bool = True) -> Field:
        """The field as inferred without a kind. `cell` is used if the sample lacks the column."""
        is_sampled = column_key(name) in self.sample.cells
        return self._field(name, is_table, None, "" if is_sampled else cell)

    def _fields(self, names: Iterable[str], is_table: bool) -> dict[str, Field]:
        return {column_key(name): self.field(name, is_table=is_table) for name in names}

    def _infer(self, name: str, is_table: bool, built_in: Field | None, cell: str = "") -> Field:
        """The user's declaration overrides the kind's, and both override the sample's guesses."""
        key = column_key(name)
        field = Field(self.sample.names.get(key, name), missingValues=self.declared.missingValues)
        for layer in filter(None, (built_in, self.declared.fields.get(key))):
            given = {each: getattr(layer, each) for each in layer.declared - {"name"}}
            given |= {"declared": field.declared | layer.declared, "place": layer.place}
            field = replace(field, **given)
        cells = self.sample.cells.get(key) or [cell]
        return inferred(field, cells, is_table, self.sample.prefix if is_table else "")

    def _table(
        self, header: tuple[str, ...], column: int, is_guessed: bool, is_wanted: bool
    ) -> Schema:
        declared, cells = self.declared, self.sample.cells
        fields = self._fields([*header, *self.sample.unfolded.values()], is_table=True)
        first = name = fields[column_key(header[column])]
        is_guessed = is_guessed or (first.is_numeric and len(cells[first.key]) > 1)
        if is_guessed := is_guessed and not (declared.subject or self.is_for_model):
            stated = [x for x in fields.values() if x.key in self.sample.stated or x is first]
            name = columns.likely_subject(stated, cells) or Field("")

        found = self._columns(fields, first if is_wanted or not is_guessed else None)
        schema = self._with_kind(self._kind(found, name.words), found, is_table=True)
        own = (Template.of_column(name.name),) if name.name else ()
        is_pattern = any(each.parts[1:] for each in schema.subject[:1])
        subject = schema.subject or own if is_guessed or is_pattern else own + schema.subject
        schema = replace(schema, subject=declared.subject or _distinct(subject))
        schema = _with_fields(schema, fields)
        schema = replace(schema, fields=columns.with_unit_columns(schema.fields))
        if not (schema.kind or schema.implies) and declared.is_english:
            schema = replace(schema, implies=columns.traits_of(schema, cells))
        if not self.is_for_model:
            schema = replace(schema, fields=columns.with_unsaid(schema, cells))
        if is_guessed:
            self.guesses[_guess(schema)] = None
        for key in self.sample.texts - {"text", *declared.fields} if not self.is_for_model else ():
            name = fields.get(key) or self.field(key)
            self.guesses[f"{name.name} holds texts, so it is not said; a sentence can name it"] = (
                None
            )
        return replace(schema, is_guessed=is_guessed)

    def _thing(self, labels: tuple[str, ...], kind: Kind | None, has_class: bool) -> Schema:
        """If a fact such as `instance of` gives the class, its kind supplies only wordings."""
        declared, others = self.declared, (label for label in labels if not _is_class(label))
        found = self._columns(self._fields(others, is_table=False))
        kind = kind if has_class and not declared.kind else self._kind(found)
        # The phrasebook suits any class, except that a date's verb depends on the class.
        if has_class:
            found = [x for x in found if x.type == "date" or not lines_for(x.words, is_table=False)]
        schema = self._with_kind(kind, found, is_table=False)
        if has_class:
            schema = replace(schema, kind=declared.kind, sentences=declared.sentences)
        return replace(schema, subject=declared.subject, implies=schema.implies | {"graph"})

    def _columns(self, fields: Mapping[str, Field], subject: Field | None = None) -> list[Column]:
        """The columns to match to kinds. Those the user worded or dropped are only evidence."""
        if not self._has_kinds:
            return []
        found = []
        for key, field in columns.with_unit_columns(fields).items():
            cells = self.sample.cells.get(key, ())
            is_stated = key in self.sample.stated or not cells or fields[key] is subject
            is_worded = key in self.declared.phrases or field.declared & WORDING
            found.append(Column.of(field, cells, is_kept=is_stated and not is_worded))
        return found

    def _kind(self, found: Sequence[Column], subject: str = "") -> Kind | None:
        if not self._has_kinds:
            return None
        return kind_called([self.declared.kind]) if self.declared.kind else kind_of(found, subject)

    def _with_kind(self, kind: Kind | None, found: Sequence[Column], is_table: bool) -> Schema:
        declared = self.declared
        source = kind.schema_for(kind.match(found), self.sample.names) if kind else {}
        built_in = schema_of(with_places(source, ""))
        fields = self._fields((field.name for field in declared.fields.values()), is_table)
        # A column in the user's sentences gets no unit or labels from the kind: a sentence such as
        # `{votes} votes` already has its own.
        own = {column_key(name) for name, _ in declared.used}
        lent = {key: x for key, x in built_in.fields.items() if key not in own}
        fields |= {key: self._field(x.name, is_table, x) for key, x in lent.items()}
        return replace(
            declared,
            subject=built_in.subject,
            kind=declared.kind or built_in.kind,
            implies=declared.implies or built_in.implies,
            fields=fields,
            sentences=declared.sentences if "sentences" in declared.source else built_in.sentences,
        )


def _with_fields(schema: Schema, more: Mapping[str, Field]) -> Schema:
    """Adds `more` after the schema's own fields, without replacing any of them."""
    return replace(schema, fields={**schema.fields, **more, **schema.fields})


def _distinct(subjects: Iterable[Template]) -> tuple[Template, ...]:
    return tuple({repr(each.parts): each for each in subjects}.values())


def _guess(schema: Schema) -> str:
    if not schema.subject:
        return "no column names what a row is about; set `subject` in a schema to name it"
    taken = f'one {schema.kind or "thing"}, called "{schema.subject[0].source}"'
    return f"each row is taken for {taken}; set `subject` in a schema to change that"


@lru_cache(maxsize=2**12)
def _is_class(label: str) -> bool:
    return any(line.role == "kind" for line in lines_for(words_of(label), is_table=False))
