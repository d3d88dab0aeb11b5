"""Chooses a field's wording: what the schema declares, or else what the phrasebook has."""

from dataclasses import replace
from functools import lru_cache

from onmt_graph.fact import Wording
from onmt_graph.languages.english import phrasebook
from onmt_graph.languages.english.headers import column_key, with_unit, words_of
from onmt_graph.schema.model import WORDING, Field


@lru_cache(maxsize=2**12)
def wording_of(field: Field, label: str, type: str, is_table: bool, is_english: bool) -> Wording:
    """`label` is the predicate as the graph spells it, and `type` is `type_of` its value."""
    words = field.words
    if column_key(label) != column_key(field.name):  # the label is a key inside a list's item
        words = with_unit(label).words if field.unit else words_of(label)
    header = field.title or (label if words in ("", words_of(label)) else words)
    found = phrasebook.wording(header, words, type, is_table) if is_english else Wording(header)
    says = field.say if isinstance(field.say, str) else ""
    says = says if (" / " if type == "flag" else "{") in says else ""
    if field.title and is_english and not says:
        titled = phrasebook.wording(header, words_of(field.title), type, is_table)
        is_verbal = type == "flag" or words_of(field.title) in titled.says
        found = replace(found, says=titled.says * is_verbal, noun=field.title * (type != "flag"))
    if field.declared & WORDING and (
        says or field.title or field.before or field.after or field.role
    ):
        own = {"before": field.before, "after": field.after, "role": field.role}
        implies = found.implies & {"born", "ended"}
        found = replace(found, **own, says=says or found.says, implies=implies)  # type: ignore[arg-type]
    return replace(found, rank=field.rank) if field.rank else found
