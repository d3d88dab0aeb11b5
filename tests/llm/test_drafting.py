"""`schema --llm`, with model-written drafts."""

import json
import re
from types import SimpleNamespace

import pytest

from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.llm.grounds import Grounds
from onmt_graph.neural.models.checkers import load_checker
from support.endpoint import completion
from support.entailment import from_hub

TABLE = "h,a,hg,ag,att,stg\nAshby,Eskby,3,1,4120,GS\nMorden,Ashby,0,2,980,F\n"
ABOUT = "--about", "matches: h is the home team, a the away team, and hg and ag are their goals"
FIELDS = """
fields:
  - {name: att, title: attendance}
  - {name: stg, title: stage, categories: {GS: group stage, F: final}}
"""
DRAFT = f"""```yaml{FIELDS}sentences:
  - {{when: hg > ag, say: "{{h}} beat {{a}} {{hg}}–{{ag}} in the {{stg}}."}}
  - {{when: hg < ag, say: "{{a}} beat {{h}} {{ag}}–{{hg}} in the {{stg}}."}}
  - say: "The attendance was {{att}}."
```"""


def drafted(desk, llm, table=TABLE, schema=None, checker="values", **options):
    status, draft = desk.run(
        "schema", table, schema, *llm.flags, *ABOUT, "--checker", checker, **options
    )
    assert status == 0
    return draft, desk.texts(table, draft, **options)


def test_two_calls_word_every_row_and_are_not_made_again(desk, llm):
    llm.answer = lambda request: DRAFT
    for _ in range(2):
        draft, texts = drafted(desk, llm)
        assert texts == [
            "Ashby beat Eskby 3–1 in the group stage. The attendance was 4,120.",
            "Ashby beat Morden 2–0 in the final. The attendance was 980.",
        ]
    assert (len(llm.requests), draft.startswith("# Drafted by the language model parrot")) == (
        2,
        True,
    )
    assert json.loads(llm.requests[0]["messages"][1]["content"])["att"]["some rows"] == [
        "4120",
        "980",
    ]


def test_the_model_proofreads_the_texts_of_its_draft(desk, llm):
    llm.answer = lambda x: DRAFT if x["messages"][2:] else DRAFT.replace("was {att}", "{att} was")
    _, texts = drafted(desk, llm)
    assert "The attendance 980 was." in llm.requests[1]["messages"][-1]["content"]
    assert texts[1].endswith("The attendance was 980.")


@pytest.mark.parametrize("second", ["It is fine.", DRAFT.replace("{att}", "{atendance}")])
def test_a_good_draft_is_kept_if_the_second_is_worse(desk, llm, second):
    llm.answer = lambda x: second if x["messages"][2:] else DRAFT
    draft, texts = drafted(desk, llm)
    assert ("Dropped" in draft, texts[1].endswith("The attendance was 980.")) == (False, True)


def test_an_error_that_proofreading_brings_in_can_be_mended(desk, llm):
    answers = [FIELDS, DRAFT.replace("{att}", "{atendance}"), DRAFT]
    llm.answer = lambda request: answers[len(request["messages"]) // 2 - 1]
    assert drafted(desk, llm)[1][1].endswith("The attendance was 980.")


@pytest.mark.parametrize(
    ("name", "is_given"), [("Wembley", True), ("Eskby", False), ("Oslo", False), ("home", False)]
)
def test_a_name_in_the_description_holds_for_every_row_unless_it_is_a_value(name, is_given):
    sample = SimpleNamespace(names={}, cells={"a": ["Eskby", "Ashby"]})
    assert Grounds("home games of Eskby at Wembley", sample).has_name(name) == is_given


def test_a_model_that_twice_gives_nothing_usable_is_not_asked_again(desk, llm):
    llm.answer = lambda request: f"Try number {len(llm.requests)}."
    drafted(desk, llm)
    assert len(llm.requests) == 2


def test_the_model_gets_its_errors_back(desk, llm):
    llm.answer = lambda x: DRAFT if x["messages"][2:] else DRAFT.replace("{att}", "{atendance}")
    draft, texts = drafted(desk, llm)
    assert "unknown column atendance" in llm.requests[1]["messages"][-1]["content"]
    assert ("Dropped" in draft, texts[1].endswith("was 980.")) == (False, True)


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("sentences: ['{h} scored 7 goals.']", '"7": the data has'),
        ("sentences: ['{h} played {a} at Wembley.']", '"Wembley": the data does not say'),
        ("sentences: ['{h} beat Eskby.']", '"Eskby"'),
        ("sentences: [{when: \"open('ran', 'w')\", say: '{h} won.'}]", "open"),
        ("sentences: [{when: 'h.__class__', say: '{h} won.'}]", "__class__"),
        ("sentences: [{when: 'hg > 99', say: '{h} won at Wembley.'}]", "have Wembley"),
        ("fields: [{name: att, unit: km}]", "neither the header nor"),
        ("fields: [{name: att, scale: 1000}]", "neither the header nor"),
        ("fields: [{name: att, scale: }]", "neither the header nor"),
        ("sentences: ['{h} Ashby won.']", "is there twice"),
        ("sentences: ['{h} won {}.']", "has an empty slot"),
        ("sentences: ['[[[[[[[[[{h}]]]]]]]]]']", "nests over 8 square brackets"),
        ("sentences: [{when: 'h > \"2020-13-45\"', say: '{h} won.'}]", "2020-13-45 is no date"),
        ("fields: [{name: att, title: ticket price}]", "neither the header nor"),
        ("fields: [{name: att, formula: 'hg * 2'}]", "a formula needs a new name"),
        ("fields: [{name: crowd, formula: 'att + 5000'}]", "have 5000"),
        ("fields: [{name: crowd, formula: 'att * 1.2'}]", "have 1.2"),
        ("fields: [{name: stg, categories: {F: cancelled}}]", "neither the header nor"),
        ("fields: [{name: h, type: integer}]", "is no integer"),
        ("Sure! I would be glad: to help: you.", "not valid YAML"),
    ],
)
def test_what_still_fails_is_dropped_with_a_note(desk, llm, part, cause, monkeypatch):
    monkeypatch.chdir(desk.folder)
    llm.answer = lambda request: part
    draft, texts = drafted(desk, llm)
    assert cause in next(line for line in draft.splitlines() if line.startswith("# Dropped"))
    assert (texts, (desk.folder / "ran").exists()) == (desk.texts(TABLE), False)


def test_the_entailment_checker_drops_an_added_claim_and_keeps_the_rest(desk, llm):
    from_hub(load_checker, "entailment", PhraseBook())
    llm.answer = lambda request: DRAFT.replace("was {att}", "was {att}, a record for the ground")
    draft, texts = drafted(desk, llm, checker="entailment")
    assert texts[0].startswith("Ashby beat Eskby 3–1 in the group stage.")
    assert ("record" in texts[0], "4,120" in texts[0], "record" in draft) == (False, True, True)


def test_a_name_from_the_description_does_not_excuse_an_added_claim(desk, llm):
    from_hub(load_checker, "entailment", PhraseBook())
    llm.answer = lambda request: 'sentences: ["{h} played {a} at Wembley, in heavy rain."]'
    about = "--about", "matches at Wembley: h is the home team, and a the away team"
    _, draft = desk.run("schema", TABLE, None, *llm.flags, *about)
    assert "rain" not in "".join(desk.texts(TABLE, draft))


def test_the_users_own_schema_stays_and_its_hidden_columns_are_not_sent(desk, llm):
    llm.answer = lambda request: DRAFT
    _, texts = drafted(desk, llm, schema="fields: [{name: stg, categories: {F: cup final}}]")
    assert "in the cup final" in texts[1]
    llm.requests.clear()
    llm.answer = lambda request: 'sentences: ["{subject} scored 7.", "{att} paid 7."]'
    hidden = "subject: h\nfields: [{name: att, say: false}, {name: h, say: false}]"
    drafted(desk, llm, TABLE.replace("Ashby,E", "Quill,E"), hidden)
    assert not re.search("4,?120|Quill", str(llm.requests))


@pytest.mark.parametrize(
    ("parts", "says_it"),
    [
        ("]\nsentences: ['{att} people paid 7 each.']", True),
        (", {name: crowd, formula: 'atendance / 1000'}]", True),
        ("]", False),
    ],
)
def test_a_column_is_not_lost_with_the_part_that_was_to_say_it(desk, llm, parts, says_it):
    llm.answer = lambda request: "fields: [{name: att, say: false}" + parts
    _, texts = drafted(desk, llm, schema="fields: [{name: stg, say: false}]")
    assert ("980" in texts[1], "GS" in texts[0]) == (says_it, False)


def test_a_graph_gets_a_phrase_for_each_predicate(desk, llm):
    llm.answer = lambda request: (
        'phrases:\n  bp: "{subject} comes from {object}."\n  zq: "{subject} is 7."'
    )
    draft, texts = drafted(desk, llm, "Ada | bp | Ashby\nAda | zq | 3\n", name="facts.txt")
    assert ("Ada comes from Ashby." in texts[0], "7" in texts[0], "# Dropped" in draft) == (
        True,
        False,
        True,
    )


def test_a_refusal_is_an_error(desk, llm, capsys):
    llm.answer = lambda request: completion(None, refusal="No")
    assert desk.run("schema", TABLE, None, *llm.flags, "--checker", "values") == (1, "")
    assert "wrote no schema: its answer was a refusal" in capsys.readouterr().err
