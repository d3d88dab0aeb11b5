"""Recognises the kind of thing that a row describes, such as a film, and builds its schema.

Each kind is a YAML file in languages/english/kinds. See docs/kinds.md.
"""

import ast
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain
from keyword import iskeyword
from pathlib import Path
from typing import Any, NamedTuple

import regex

from onmt_graph.io.data import as_list, load_yaml
from onmt_graph.languages import english
from onmt_graph.languages.english.grammar import LOCALE
from onmt_graph.languages.english.headers import known_key, listed_keys
from onmt_graph.languages.english.phrasebook import fits
from onmt_graph.languages.english.referent import noun_for
from onmt_graph.schema.cells import as_name, type_of, values_in
from onmt_graph.schema.expressions import Expression
from onmt_graph.schema.model import Field
from onmt_graph.schema.templates import SUBJECT, Slot, Template
from onmt_graph.values.amounts import Money, Number

FOLDER = Path(english.__file__).with_name("kinds")
_NAMING = ("name", "title", "id", "no", "number")  # `film title` and `order id` reveal the kind


class Column(NamedTuple):
    name: str
    words: str  # the header as plain words, without its unit
    type: str  # text, number, quantity, date or flag
    is_large: bool = False  # whether it holds money or millions, which have a short form
    is_kept: bool = True  # if False, it helps to recognise the kind but gets no wording from it

    @classmethod
    def of(cls, field: Field, cells: Sequence[str], is_kept: bool) -> "Column":
        lenient = replace(field, place="")
        values = [
            x for cell in [*filter(None, cells)][:50] for x in values_in(cell, lenient, "EUR")
        ]
        types = [type_of(value) for value in values] or ["text"]
        numbers = (x for x in values if isinstance(x, Number))
        is_large = any(isinstance(x, Money) or abs(x.amount) >= 10**6 for x in numbers)
        return cls(field.name, field.words, max(types, key=types.count), is_large, is_kept)


@dataclass(frozen=True, eq=False)
class Kind:
    """A built-in schema, whose `headers` and `evidence` say which tables it applies to."""

    source: Mapping[str, Any]

    @cached_property
    def called(self) -> list[str]:
        return [self.source["kind"], *self.source.get("called", ())]

    @cached_property
    def keys(self) -> dict[str, list[str]]:
        """For each field, the lookup keys of the headers that it accepts."""
        return {x["name"]: listed_keys(x.get("headers", ())) for x in self.source["fields"]}

    @cached_property
    def _all_keys(self) -> frozenset[str]:
        return frozenset(chain(*self.keys.values()))

    def match(self, columns: Sequence[Column]) -> dict[str, Column]:
        """Assigns columns to the kind's fields. A header listed earlier is preferred."""
        known, by_key = self._all_keys, dict[str, list[Column]]()
        for each in columns:
            by_key.setdefault(known_key(each.words, known), []).append(each)
            first, _, rest = each.words.lower().partition(" ")
            if rest and first in self.called:  # a car's `car year` is its `year`
                by_key.setdefault(known_key(rest, known), []).append(each)
        found: dict[str, Column] = {}
        for field in self.source["fields"]:
            keys = self.keys[field["name"]]
            if by_key.keys().isdisjoint(keys):
                continue
            named = (x for key in keys for x in by_key.get(key, ()))
            fitting = (x for x in named if fits(field.get("takes", "any"), x.type))
            if column := next((x for x in fitting if x not in found.values()), None):
                found[field["name"]] = column
        return found

    def has_evidence(self, matched: Collection[str]) -> bool:
        return any({*fields.split()} <= {*matched} for fields in self.source.get("evidence", ()))

    def schema_for(self, matched: Mapping[str, Column], taken: Collection[str]) -> dict[str, Any]:
        """The kind's schema in the table's own column names, less the parts that lack a column."""
        names = {name: column.name for name, column in matched.items() if column.is_kept}
        short = {name for name, column in matched.items() if column.is_large}
        fields = []
        for field in self.source["fields"]:
            own = {key: x for key, x in field.items() if key not in ("name", "headers", "takes")}
            if "formula" in own and (formula := _expression(own["formula"], names)):
                names[field["name"]] = field["name"] + " value" * (field["name"] in taken)
                own["formula"] = formula
            if field["name"] in names:
                fields.append({"name": names[field["name"]], **own})
        subjects = (_template(x, names, ()) for x in as_list(self.source.get("subject", "{name}")))
        schema = {
            "subject": list(dict.fromkeys(filter(None, subjects))),
            "kind": self.source["kind"],
            "implies": self.source.get("implies", ""),
            "fields": fields,
            "sentences": list(self._sentences(names, short)),
        }
        return {key: value for key, value in schema.items() if value}

    def _sentences(self, names: Mapping[str, str], short: Collection[str]) -> Iterator[Any]:
        for sentence in self.source.get("sentences", ()):
            when = _expression(sentence["when"], names) if "when" in sentence else None
            variants = filter(None, (_template(x, names, short) for x in as_list(sentence["say"])))
            say = [each for each in variants if when or regex.search(r"\{(?!subject[:}])", each)]
            if say and when != "":
                keys = {"rank": self._rank(sentence), **sentence, "say": say, "when": when}
                yield {key: x for key, x in keys.items() if x}

    def _rank(self, sentence: Mapping[str, Any]) -> int:
        """A sentence that starts with `It` or `Its` takes its first field's rank. Others get 0."""
        template = Template(as_list(sentence["say"])[0])
        names = [slot.name for slot in template.slots] or regex.findall(
            r"\w+", sentence.get("when", "")
        )
        ranks = {field["name"]: int(field.get("rank", 6)) for field in self.source["fields"]}
        rank = next((ranks[name] for name in names if name in ranks), 6)
        return rank * template.source.startswith(("It ", "Its "))


@cache
def all_kinds() -> list[Kind]:
    """Loads the kinds. A string among a kind's fields lists shared fields from fields.yaml."""
    shared = {field["name"]: field for field in load_yaml(FOLDER.with_name("fields.yaml"))}
    kinds = []
    for source in map(load_yaml, sorted(FOLDER.glob("*.yaml"))):
        runs = (
            [shared[x] for x in each.split()] if isinstance(each, str) else [each]
            for each in source["fields"]
        )
        kinds.append(Kind(source | {"fields": list(chain(*runs))}))
    return kinds


def kind_called(nouns: Sequence[str]) -> Kind | None:
    """The kind that one of the nouns ends in: `documentary film` is a film. Longer matches win."""
    nouns = [_plain(noun_for(as_name(each).spelled(LOCALE))) for each in nouns]
    endings = (" ".join(noun.split()[n:]) for n in range(4) for noun in nouns)
    return next(filter(None, map(_by_noun().get, endings)), None)


def kind_named_by(header: str) -> Kind | None:
    *start, last = _plain(header).split() or [""]
    return _by_noun().get(" ".join(start if last in _NAMING else [*start, last]))


def kind_of(columns: Sequence[Column], subject: str) -> Kind | None:
    """Among the kinds whose evidence is present, the one that matches most columns.

    A `subject` header such as `film title` counts as evidence if one more column matches.
    """
    named, scores = kind_named_by(subject), {}
    for kind in all_kinds():
        matched = kind.match(columns)
        if kind.has_evidence(matched) or (kind is named and matched.keys() - {"name"}):
            scores[kind] = len(matched) + 2 * (kind is named), kind.has_evidence(matched)
    return max(scores, key=scores.__getitem__, default=None)


@cache
def _by_noun() -> dict[str, Kind]:
    kinds = all_kinds()
    return {noun: x for x in kinds for noun in x.called} | {x.called[0]: x for x in kinds}


def _plain(noun: str) -> str:
    return " ".join(regex.findall(r"[\p{L}\d]+", noun.casefold()))


def _template(source: str, names: Mapping[str, str], short: Collection[str]) -> str:
    """Renames the slots to the table's columns. Empty if a required slot has no column."""

    def renamed(slot: Slot) -> Slot | None:
        if slot.key == SUBJECT:
            return slot
        if slot.name not in names or regex.search(r"[{}]", names[slot.name]):
            return None
        name = names[slot.name].replace("subject", "Subject")
        return slot._replace(name=name, format=slot.format or "short" * (slot.name in short))

    return Template(source).rewritten(renamed)


def _expression(source: str, names: Mapping[str, str]) -> str:
    """Renames the fields to the table's columns. Empty if one of them has no column."""
    needed = {each.steps[0] for each in Expression(source).references}
    if not needed <= names.keys():
        return ""
    tree = ast.parse(source, mode="eval")
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in needed:
            name = names[node.id]
            node.id = name if name.isidentifier() and not iskeyword(name) else f"row[{name!r}]"
    return ast.unparse(tree)
