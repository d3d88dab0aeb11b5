"""What values decide without a model, and where the fault is."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.api import verify
from onmt_graph.values.figures import figures


def verdict(facts, text, **options):
    triples = [("Orla", *fact.split(": ")) for fact in facts.split("; ")]
    return verify([text], [triples], checker="values", **options)[0]


def faults(facts, text, **options):
    return [(text[start:end], why) for start, end, why in verdict(facts, text, **options).spans]


@pytest.mark.parametrize(
    ("facts", "right", "wrong"),
    [
        ("gross (USD): 1243800", "about $1.2 million", "about $1.2 billion"),
        ("gross (USD): 1243800", "$1.24m", "£1.24m"),
        ("rent: CAD 1850", "1,850 Canadian dollars", "1,850 Australian dollars"),
        ("votes: 85400", "85k", "86k"),
        ("length (m): 1500", "1.5 km", "1,500 feet"),
        ("length: 85 m", "279 feet", "297 feet"),
        ("mass (kg): 20.4", "45 pounds", "54 pounds"),
        ("power: 15 kW", "15 kilowatts", "15 watts"),
        ("low (°C): -12", "minus 12 °C", "12 °C"),
        ("high (°C): 20", "68 °F", "20 °F"),
        ("runtime (min): 90", "an hour and a half", "90 hours"),
        ("runtime (min): 137", "2 hours and 17 minutes", "2 hours and 7 minutes"),
        ("pupils: 1196", "nearly 1,200", "more than 1,200"),
        ("pupils: 1196", "over 1,000", "1,000"),
        ("rate: 87.4%", "87%", "88%"),
        ("share: 0.874", "87.4%", "8.74%"),
        ("stars: 4.5", "four and a half", "5"),
        ("opened: 1909", "1909", "1910"),
        ("departure: 14:30", "2.30 pm", "2:30 am"),
    ],
)
def test_an_amount_may_be_rounded_or_converted_and_no_more(facts, right, wrong):
    assert verdict(facts, f"Orla has {right}.").ok
    found = verdict(facts, f"Orla has {wrong}.")
    assert not found.facts[0].said
    assert [(x.start, x.end, x.why[:12]) for x in found.spans] == [
        (9, 9 + len(wrong), "the data has")
    ]


@pytest.mark.parametrize(
    ("facts", "text", "right", "wrong"),
    [
        ("price: €200; sale price: €150", "Orla fell from €200 to €150, by {}.", "€50", "€60"),
        ("price: €200; sale price: €150", "Orla fell from €200 to €150, by {}.", "25%", "50%"),
        ("sizes: S, M, L", "Orla has {} sizes: S, M, L.", "three", "four"),
        ("home goals: 3; away goals: 1", "Orla ended 3–1, after {} goals.", "4", "5"),
        ("colour: navy; colour: rust", "Orla has {} colours, navy and rust.", "two", "three"),
        (
            "battery: Li-Ion 4800 mAh",
            "Orla's Li-Ion 4800 mAh battery holds {}.",
            "4.8 Ah",
            "4800 Ah",
        ),
    ],
)
def test_what_follows_from_the_numbers_is_supported(facts, text, right, wrong):
    assert verdict(facts, text.format(right)).ok
    assert [span for span, _ in faults(facts, text.format(wrong))] == [wrong]


@pytest.mark.parametrize(
    ("facts", "right", "wrong"),
    [
        ("change (%): -3.2", "Orla fell by 3.2%.", "Orla rose by 3.2%."),
        ("income (EUR): -1400000", "Orla made a loss of €1.4m.", "Orla made €1.4m."),
        ("low (°C): -41.5", "Orla reached 41.5 °C below zero.", "Orla reached 41.5 °C."),
    ],
)
def test_words_may_stand_for_a_minus(facts, right, wrong):
    assert (verdict(facts, right).ok, verdict(facts, wrong).ok) == (True, False)


def test_the_reason_quotes_the_fact_that_was_meant():
    text = "Orla has a width of 9 m and a length of 58 m."
    assert faults("length (m): 85; width (m): 7", text) == [
        ("9 m", "the data has 7 m"),
        ("58 m", "the data has 85 m"),
    ]


@pytest.mark.parametrize(
    ("facts", "why"),
    [("age: 40", "the data gives no sex"), ("age: 40; gender: M", "the data has another sex")],
)
def test_a_guessed_sex_is_a_fault(facts, why):
    assert faults(facts, "Orla says she is 40.") == [("she", why)]


@pytest.mark.parametrize("facts", ["age: 40; sex: F", "age: 40; occupation: actress"])
def test_a_given_sex_is_none(facts):
    assert faults(facts, "Orla says she is 40.") == []


def test_a_summary_may_leave_facts_out_but_add_none():
    facts = "town: Ashby; length: 85 m"
    assert not verdict(facts, "Orla is in Ashby.").ok
    assert verdict(facts, "Orla is in Ashby.", allow_omissions=True).ok
    assert not verdict(facts, "Orla is in Eskby.", allow_omissions=True).ok


def test_spans_fit_a_text_that_has_a_schemas_sentence():
    schema = {"sentences": ["{subject} stands proudly in {town}."]}
    text = "Orla stands proudly in Ashby. It is 58 m long."
    assert faults("town: Ashby; length: 85 m", text, schema=schema) == [
        ("58 m", "the data has 85 m")
    ]


@given(
    st.lists(st.sampled_from([" ", "  ", "\n\n", "\xa0", "e\u0301", "😀", "ab", "\t"]), max_size=8)
)
def test_spans_count_the_characters_of_the_text_as_given(pieces):
    filler = "".join(pieces)
    text = f"{filler} Orla {filler} is 58 m long in Paris {filler}"
    assert [span for span, _ in faults("length: 85 m", text)] == ["58 m", "Paris"]


@given(st.integers(1000, 10**12))
def test_an_amount_is_said_by_its_own_rounding_and_not_by_its_double(amount):
    [figure] = figures(f"about {int(float(f'{amount:.2g}')):,}")
    assert figure.says(Decimal(amount))
    assert not figure.says(Decimal(2 * amount))
