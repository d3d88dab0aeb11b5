"""Checks that the columns which a schema names exist in the input."""

from collections.abc import Iterator, Mapping, Sequence

from onmt_graph.errors import InputError, suggestion
from onmt_graph.graph import Graph
from onmt_graph.languages.english.headers import column_key
from onmt_graph.schema.expressions import is_part_of_date
from onmt_graph.schema.inference.sample import cells_of
from onmt_graph.schema.model import Schema


def check_names(
    schema: Schema, sampled: Mapping[str, str], graphs: Sequence[Graph], is_whole: bool
) -> None:
    """Raises an InputError for an unknown column.

    Unless the input `is_whole`, it may lack some of its table's columns. Then a name is an error
    only if it looks like a misspelling.
    """
    used = list(_used_names(schema))
    known = {**sampled, **{key: x.name for key, x in schema.fields.items() if x.formula}}
    if any(_is_unknown(name, known) for name, _ in used):  # the sample may miss a rare column
        known |= {column_key(name): name for graph in graphs for name, _ in cells_of(graph)}
    unused = known.keys() - {column_key(name) for name, _ in used}
    for name, place in used:
        if not _is_unknown(name, known):
            continue
        hint = suggestion(name, known.values(), cutoff=0)
        if not is_whole:
            rivals = () if column_key(name) in schema.fields else (known[key] for key in unused)
            hint = suggestion(name, rivals, cutoff=0.85)
        if hint or is_whole:
            raise InputError(f"{place}: unknown column {name}{hint}")


def _is_unknown(name: str, known: Mapping[str, str]) -> bool:
    steps = name.split(".")
    names = [name, ".".join(steps[:-1])] if is_part_of_date(steps) else [name]
    return not any(column_key(each) in known or each == "subject" for each in names)


def _used_names(schema: Schema) -> Iterator[tuple[str, str]]:
    """The columns that a schema names, each with its place in the schema."""
    for field in schema.fields.values():
        yield from ((name, field.place) for name in (field.name, field.unit_column) if name)
    yield from ((slot.name, each.place) for each in schema.subject for slot in each.slots)
    yield from schema.used
