"""The data files of English: each kind's examples, and the form of the phrasebook."""

import pytest

from onmt_graph.api import Verbaliser
from onmt_graph.io.data import with_places
from onmt_graph.languages.english import phrasebook
from onmt_graph.languages.english.headers import header_keys
from onmt_graph.schema.files import TRAITS, schema_of
from onmt_graph.schema.inference.kinds import Column, all_kinds

TYPES = ("text", "date", "flag", "number", "quantity", "amount", "any")
each_kind = pytest.mark.parametrize("kind", all_kinds(), ids=lambda kind: kind.source["kind"])


@each_kind
def test_a_kind_words_its_examples(kind):
    examples = kind.source["examples"]
    texts = [Verbaliser().text(each["row"]) for each in examples]
    assert examples
    assert texts == [each["text"] for each in examples]


@each_kind
def test_a_kind_is_a_schema_over_its_own_fields(kind):
    source, fields = kind.source, {field["name"]: field for field in kind.source["fields"]}
    assert len(fields) == len(source["fields"])
    assert source.keys() <= {
        *("kind", "called", "implies", "evidence", "subject", "fields", "sentences", "examples")
    }
    assert {name for each in source.get("evidence", ()) for name in each.split()} <= fields.keys()
    for field in fields.values():
        assert field.get("takes", "any") in TYPES
        headers = field.get("headers", [])
        assert headers == [header_keys(header)[0] for header in headers]

    columns = {name: Column(name, name, "text") for name, x in fields.items() if "headers" in x}
    schema = schema_of(with_places(kind.schema_for(columns, ()), source["kind"]))
    assert len(schema.sentences) == len(source.get("sentences", ()))  # none has an unknown slot
    assert len(schema.fields) == len(fields)


def test_no_two_kinds_have_one_noun():
    nouns = [noun for kind in all_kinds() for noun in kind.called]
    assert sorted(noun for noun in nouns if nouns.count(noun) > 1) == []


@pytest.mark.parametrize("name", ["columns", "properties"])
def test_the_phrasebook_is_well_formed(name):
    for header, lines in phrasebook.book(name).items():
        for role, rank, takes, text, implies in lines:
            assert role in ("says", "noun", "before", "after", *phrasebook.ROLES), header
            assert (takes in TYPES, 1 <= rank <= 9, implies <= {*TRAITS}) == (True,) * 3, header
            if role in ("says", "before", "after"):
                slots = text.count("{}") + text.count("{lower}")
                assert (slots, " / " in text) == ((0, True) if takes == "flag" else (1, False)), (
                    header
                )
