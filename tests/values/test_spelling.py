"""A typed value knows its own spelling in a text, and takes no other value for it."""

from datetime import date
from decimal import Decimal

import pytest
from babel import Locale
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.values.parsing import parse_date, parse_number, parse_time, without_noise
from onmt_graph.values.passage import Passage

ENGLISH = Locale("en", "GB")
AMOUNTS = st.decimals(-(10**9), 10**9, places=2)
LAYOUTS = st.sampled_from(["{}", "{} kg", "{} EUR", "${}", "{}%", "{} GBP"])


def is_in(value, text):
    return any(value.spans(Passage(f"It is {text}.")))


@given(AMOUNTS, AMOUNTS, LAYOUTS, st.booleans())
def test_an_amount_is_found_in_its_spelling_and_in_no_other(amount, other, layout, short):
    value, rival = (parse_number(layout.format(each)) for each in (amount, other))
    assert value.amount == amount
    assert is_in(value, value.spelled(ENGLISH, short))
    assert is_in(value, rival.spelled(ENGLISH, short)) == (amount == other)


@given(st.dates(date(1000, 1, 1)), st.dates(date(1000, 1, 1)))
def test_a_day_is_found_in_its_spelling_and_in_no_other(day, other):
    value, rival = (parse_date(each.isoformat()) for each in (day, other))
    assert is_in(value, rival.spelled(ENGLISH)) == (day == other)


@given(st.text("0123456789-+.,$€ e±%:/TZ", max_size=12))
def test_a_parser_gives_a_value_that_can_be_spelt_or_none(text):
    for value in filter(
        None, (parse_number(text), parse_number(text, ","), parse_date(text), parse_time(text))
    ):
        assert value.spelled(ENGLISH)


@pytest.mark.parametrize(
    ("cell", "equal", "other"),
    [
        ("15 kW", "15 kilowatts", "15 watts"),
        ("205", "two hundred and five", "two hundred and six"),
        ("40 EUR", "40 euros", "40 dollars"),
        ("£1200000", "£1.2 million", "$1.2 million"),
        ("$40", "40 US dollars", "-$40"),
    ],
)
def test_equal_amounts(cell, equal, other):
    value = parse_number(cell)
    assert (is_in(value, equal), is_in(value, other)) == (True, False)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("19.989999771118164", "19.99"), ("0.30000000000000004", "0.3"), ("3.141592653589793",) * 2],
)
def test_only_the_noise_of_a_float_is_dropped(typed, meant):
    assert without_noise(Decimal(typed)) == Decimal(meant)
