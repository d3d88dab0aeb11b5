"""What docs/schemas.md promises of a schema."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.api import Verbaliser, verify
from onmt_graph.errors import InputError
from onmt_graph.schema.expressions import Expression
from onmt_graph.schema.templates import Template
from support.commands import run_afresh, succeeded

SAMPLE = Path(__file__).with_name("format-1")
MATCHES, SCHEMA = SAMPLE / "matches.csv", SAMPLE / "schema.yaml"
LAMP = "name,price,stock,colour,made\nArc Lamp,1234.5,1,orange,2024-03-05\n"


def only(*sentences, fields=(), **keys):
    """A schema whose sentences are the whole text."""
    schema = {"fields": list(fields), "sentences": list(sentences), "rest": "omit"}
    return yaml.safe_dump(schema | keys)


def test_the_frozen_schema_gives_its_texts(desk):
    assert desk.texts(MATCHES, SCHEMA) == [
        "Morden beat Ashby 2–1 in Eskby on 22 November 2022. It was a group stage match, won by 1. "
        "The crowd was 88,012. It cost €40.00 to attend. Ashby v Morden was refereed by Ida Marsh.",
        "Farrow beat Kelby 3–0 on 23 November 2022. It was a quarter-final match, won by 3. "
        "The match cost €12.50 to attend.",
    ]


@pytest.mark.parametrize(
    ("sentence", "field", "language", "expected"),
    [
        ("{price}", {}, "en", "1,234.5"),
        ("{price:raw}", {"unit": "EUR"}, "en", "1234.5"),
        ("{price}", {"unit": "EUR"}, "en", "€1,234.50"),
        ("{price}", {"unit": "EUR"}, "de", "1.234,50\xa0€"),
        ("{price}", {"unit": "JPY"}, "en", "¥1,234.5"),  # only `digits` rounds
        ("{price}", {"unit": "EUR", "digits": 0}, "en", "€1,235"),
        ("{price:short}", {"unit": "GBP", "scale": 1000, "digits": ""}, "en", "£1,234,500"),
        ("{price}", {"unit": "km"}, "fr", "1\u202f234,5 km"),
        ("{price}", {"unit": "kilometre"}, "de", "1.234,5 Kilometer"),
        ("{price}", {"unit": "%"}, "de", "1.234,5\xa0%"),
        ("{price:number}-point", {"unit": "points"}, "en", "1,234.5-point"),
        ("{made}", {}, "en-US", "March 5, 2024"),
        ("{made}", {}, "de", "5. März 2024"),
        (
            "{made:on}, it was a {colour} lamp",
            {},
            "en-GB",
            "On 5 March 2024, it was an orange lamp",
        ),
        ("vitamin A {colour}; an[ {nothing}] lamp", {}, "en", "vitamin A orange; a lamp"),
        ("a {colour}", {}, "fr", "a orange"),
        ("{{{name}}} \\[1\\]", {}, "en", "{Arc Lamp} [1]"),
        ("{subject}[ in {colour}[ and {nothing}]]", {}, "en", "Arc Lamp in orange"),
    ],
)
def test_a_slot_is_spelt_by_its_type(desk, sentence, field, language, expected):
    table = LAMP.replace("made\n", "made,nothing\n").replace("05\n", "05,\n")
    schema = only(sentence, fields=[{"name": "price", **field}], language=language)
    assert desk.texts(table, schema) == [expected]


def test_a_unit_is_singular_for_one_and_a_full_stop_is_not_doubled(desk):
    schema = only("{stock} from {name}.", fields=[{"name": "stock", "unit": "boxes"}])
    assert desk.texts("name,stock\nFell & Co.,1\nOrla,2\n", schema) == [
        "1 box from Fell & Co.",
        "2 boxes from Orla.",
    ]


def test_a_sentence_needs_its_values_and_something_new(desk):
    schema = only(
        {"when": "score >= 90", "say": "{subject} is excellent."},
        {"when": "score >= 70", "say": "{subject} is good."},
        "It is in {town}.",
        "It is also in {town}.",
        "Come soon.",
    )
    assert desk.texts("name,score,town\nLume,95,Ashby\nFerl,75,\nOrla,,Eskby\n", schema) == [
        "Lume is excellent. It is in Ashby. Come soon.",
        "Ferl is good. Come soon.",
        "It is in Eskby. Come soon.",
    ]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("price * stock + 0.5", "1,235"),
        ("stock / 3", "0.33"),
        ("round(price / 1000, 1)", "1.2"),
        ("price / (stock - 1)", ""),
        ("made.year + 1 - 2000", "25"),
        ("(made - '2024-03-01').days", "4"),
        ("made > '2024-01-01' and colour in ['red', 'orange']", "yes"),
        ("'few' if row['stock'] < 3 else 'many'", "few"),
        ("f'{colour.upper()}!'", "ORANGE!"),
    ],
)
def test_a_formula_works_on_typed_values(desk, formula, expected):
    assert desk.texts(LAMP, only("{x}", fields=[{"name": "x", "formula": formula}])) == [expected]


def test_nested_keys_are_joined_by_dots(desk):
    days = [{"main": {"temp": 3}, "day": "Mon"}, {"main": {"temp": 3}}, {"main": {"temp": 9}}]
    record = {"id": 1, "city": {"name": "Kelby"}, "list": days}
    formulas = ["max(list.main.temp)", "mean(list.main.temp)", "len(list.main.temp)"]
    formulas += ["list[-1].main.temp", "list['Mon'].main.temp"]
    fields = [{"name": f"x{n}", "formula": each} for n, each in enumerate(formulas)]
    schema = only("{city.name}: {x0} {x1} {x2} {x3} {x4}", fields=fields)
    assert desk.texts(json.dumps([record]), schema, name="rows.json") == ["Kelby: 9 5 3 9 3"]


def test_variants_follow_from_the_row_in_any_format_and_order(desk):
    schema = {"sentences": [{"say": ["A {n}.", "B {n}.", "C {n}."]}], "rest": "omit"}
    rows = [{"name": f"Lamp {n}", "n": n} for n in range(12)]
    table = "n,name\n" + "".join(f"{row['n']},{row['name']}\n" for row in rows)
    texts = desk.texts(table, json.dumps(schema, indent="\t"))
    assert texts == [Verbaliser(schema=schema).text(row) for row in rows]
    assert {text[0] for text in texts} == set("ABC")


def test_another_language_gets_no_english(desk):
    schema = "language: de\nfields:\n- {name: price, title: Preis, unit: EUR}\n"
    schema += "- {name: stock, say: false}\n"
    schema += 'sentences: ["{name} wurde am {made} gebaut."]'
    assert desk.texts(LAMP, schema) == [
        "Arc Lamp wurde am 5. März 2024 gebaut. Preis: 1.234,50\xa0€; colour: orange."
    ]


def test_a_stock_table_schema_loads(desk):
    fields = [
        {"name": "name", "type": "string", "format": "default", "constraints": {"required": True}},
        {"name": "open", "type": "boolean", "trueValues": ["ja"], "falseValues": ["nein"]},
        {"name": "opened", "type": "date", "format": "%m/%d/%Y", "description": "The first day"},
        {"name": "rooms", "type": "integer", "groupChar": " "},
    ]
    schema = {"fields": fields, "primaryKey": ["name"], "missingValues": [{"value": "-"}]}
    [text] = desk.texts(
        "name,open,opened,rooms\nHotel Lume,ja,03/04/2020,1 200\n", json.dumps(schema)
    )
    assert all(words in text for words in ("is open", "4 March 2020", "1,200 rooms"))


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        (
            "kind: lamp\nsentenses: []",
            "schema.yaml:2: unknown key sentenses; did you mean sentences?",
        ),
        (
            "fields:\n- {name: price, unti: EUR}",
            "schema.yaml:2: unknown key unti; did you mean unit?",
        ),
        (
            "fields:\n- {name: price, type: numbr}",
            ":2: type: unknown value numbr; did you mean number?",
        ),
        ("fields:\n- name: prize", "schema.yaml:2: unknown column prize; did you mean price?"),
        (
            "sentences:\n- say: x\n- say: '{color}'",
            ":3: unknown column color; did you mean colour?",
        ),
        ("sentences:\n- say: {name} is here", "schema.yaml:2: not valid YAML"),
        ("sentences:\n- say: '[{name}'", "schema.yaml:2: say: [{name} has a [ that no ] closes"),
        ("sentences:\n- say: '{name.__class__}'", "schema.yaml:2: say: {name.__class__} names no"),
        ("sentences:\n- when: price = 3\n  say: x", ":2: when: price = 3 is no expression"),
        ("sentences:\n- when: list price > 3\n  say: x", 'write row["Price (£)"]'),
        ("sentences:\n- when: 9**9**9\n  say: x", ":2: when: 9**9**9 has no result"),
        ("sentences:\n- when: price**9**9\n  say: x", "rows.csv:2: schema.yaml:2: price**9**9 has"),
        (
            "sentences:\n- when: name * 10**9\n  say: x",
            "schema.yaml:2: cannot work out name * 10**9",
        ),
        (
            "sentences:\n- when: name.__class__\n  say: x",
            ":2: when: an expression cannot have __class__",
        ),
        ("sentences:\n- when: open('x')\n  say: x", ":2: when: unknown function open"),
        ("sentences:\n- when: colour > 3\n  say: x", "schema.yaml:2: cannot work out colour > 3"),
        (
            "sentences:\n- when: \"f'{stock:>999999999}'\"\n  say: x",
            ":2: when: an expression cannot",
        ),
        (
            "sentences:\n- when: \"'%999999999d' % stock\"\n  say: x",
            "schema.yaml:2: cannot work out",
        ),
        (
            "fields:\n- {name: colour, type: date}",
            'rows.csv:2: "orange" in colour is no date, which schema.yaml:2',
        ),
        ("language: klingon", "schema.yaml:1: language: unknown language klingon"),
        ("kind: a\nkind: b", "schema.yaml:2: the key kind occurs twice"),
    ],
)
def test_a_mistake_is_named_with_its_line(desk, schema, message):
    assert message in desk.error(LAMP, schema)


def test_skip_bad_skips_a_cell_that_does_not_fit(desk):
    table, schema = "name,n\nA,1\nB,many\n", only("{n}", fields=[{"name": "n", "type": "integer"}])
    assert desk.texts(table, schema, "--skip-bad") == ["1"]
    assert '"many" in n is no integer' in desk.warnings


@given(st.text("ab {}[]:\\._'\"()*+9<=", max_size=14))
def test_any_template_or_expression_loads_or_is_refused(source):
    for parse in (Template, Expression):
        try:
            assert parse(source).source == source
        except InputError:
            continue


def test_a_cell_is_never_read_as_a_template(desk):
    table = 'name,note\n"{note} [x]",{name.__class__}\n'
    assert desk.texts(table, only("{name}: {note}")) == ["{note} [x]: {name.__class__}"]


def test_verify_reads_a_row_as_generate_does(desk):
    right, _ = desk.texts(MATCHES, SCHEMA)
    free = "Farrow v Kelby was a quarter-final on 23 November 2022. It ended 3–0, and cost €12.50."
    row = dict(zip(*(x.split(",") for x in MATCHES.read_text().splitlines()[:2]), strict=True))
    texts = [
        right,
        right.replace("2–1", "3–1"),
        right.replace("€40", "$40"),
        f"{right} Messi scored 5.",
    ]
    verdicts = verify(texts, [row] * 4, checker="values", schema=SCHEMA)
    assert [each.ok for each in verdicts] == [True, False, False, False]
    texts = desk.file("texts.txt", f"{right}\n{free}\n")
    lines = desk.lines(texts, SCHEMA, "--graphs", MATCHES, "--checker", "values", command="verify")
    assert [line["ok"] for line in lines] == [True, True]


def test_convert_applies_a_schema_and_keeps_cells_as_typed(desk):
    _, second = desk.lines(MATCHES, SCHEMA, command="convert")
    assert {subject for subject, _, _ in second["triples"]} == {"Farrow v Kelby"}
    assert {label: cell for _, label, cell in second["triples"]} == {
        **{"date": "2022-11-23", "home_score": "3", "away_score": "0"},
        **{"ticket": "12.5", "stage": "quarter-final"},
    }


def test_writing_without_a_model_imports_no_torch(tmp_path):
    program = f"""if True:
        import sys
        from onmt_graph.api import Verbaliser
        from onmt_graph.cli import main
        main(["generate", {str(MATCHES)!r}])
        Verbaliser().text({{"name": "Bees", "eats": "nectar"}})
        assert not {{"torch", "onmt", "spacy"}} & sys.modules.keys()"""
    (tmp_path / "spacy.py").write_text("import torch")  # as a plain pip install of the host has it
    succeeded(run_afresh("python", "-c", program, cwd=tmp_path))


@pytest.mark.parametrize(("slot", "name"), [("{subject}", "Patient 7"), ("No. {Subject}", "No. 7")])
def test_a_column_may_be_called_subject(desk, slot, name):
    schema = f"""
subject: Patient {{subject}}
fields: [{{name: whole, formula: int(week)}}, {{name: week, say: false}}]
sentences: ["{slot} is in week {{whole}}."]"""
    assert desk.texts("week,subject\n2.5,7\n", schema=schema) == [f"{name} is in week 2."]


@pytest.mark.parametrize("when", ["sold", 'sold == "yes"', '"Y" == sold', 'sold != "no"'])
def test_a_flag_may_be_compared_with_a_word(desk, when):
    schema = f"rest: omit\nsentences: [{{when: '{when}', say: '{{name}} is gone.'}}]"
    assert desk.texts("name,sold\nAda,Y\nBo,N\n", schema) == ["Ada is gone.", ""]


@pytest.mark.parametrize("field", ["type: number", "categories: {1: lost, 2: won}", "format: code"])
@pytest.mark.parametrize("when", ["y == 1", 'y == "1"', "y != 2", "y in [1, 3]", "y not in (2, 3)"])
def test_a_code_may_be_compared_with_a_number_or_a_text(desk, field, when):
    schema = f"""
rest: omit
fields: [{{name: y, {field}}}]
sentences: [{{when: '{when}', say: '{{name}} is out.'}}]"""
    assert desk.texts("name,y\nAda,1\nBo,2\n", schema) == ["Ada is out.", ""]


def test_a_declared_string_is_not_split(desk):
    schema = only("{sizes}", fields=[{"name": "sizes", "type": "string"}])
    assert desk.texts('name,sizes\nArc,"S, M"\n', schema) == ["S, M"]


def test_verify_knows_the_hidden_columns_of_sentences_and_the_order_of_dates(desk):
    schema = """
fields: [{name: was, say: false}, {name: serviced, type: date, format: "%d/%m/%Y"}]
sentences: ["{name} costs {price}, down from {was}."]"""
    texts = "Arc was £299.", "Arc was serviced on 11 December 2024.", "Arc: 12 November 2024."
    table = "name,price,was,serviced,text\n" + "".join(
        f"Arc,£245,£299,11/12/2024,{x}\n" for x in texts
    )
    lines = desk.lines(table, schema, "--checker=values", "--allow-omissions", command="verify")
    assert [line["ok"] for line in lines] == [True, True, False]
