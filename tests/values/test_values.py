"""What counts as saying a value, and as respelling it."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.checking.mentions import missing_nodes
from onmt_graph.graph import Graph, Node
from onmt_graph.values.amounts import Number
from onmt_graph.values.names import Name
from onmt_graph.values.parsing import value_of


def is_said(value, text):
    return not missing_nodes(text, Graph(nodes=(Node(value),)))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("1931-03-07", "on March 7th, 1931"),
        ("1931-03-07", "on 07.03.1931"),
        ("1931-03-07", "on the 7th of Mar 1931"),
        ("1931-03-07", "于1931年3月7日"),
        ("07/03/1909", "on 7 March 1909"),
        ("1909-03-07T00:00:00Z", "on 7 March 1909"),
        ("1909-03-07 20:15:00", "on 7 March 1909 at 20:15"),
        ("1200.50", "1,200.5 metres"),
        ("1200.5", "1 , 200 . 5 metres"),
        ("85,5", "85.5 m"),
        ("12000", "12 000 m"),
        ("1.2E7", "12,000,000"),
        ("2500000", "2.5 million people"),
        ("2000000", "two million"),
        ("21", "twenty-one floors"),
        ("-3", "a low of −3."),
        ("-3", "温度为-3度"),
        ("25", "£20-25"),
        ("85 m", "85 metres long"),
        ("42.0 (metres)", "42m"),
        ("Malmö", "MALMO"),
        ("United States", "the U.S."),
        ("A.F.C. Marlow", "AFC Marlow"),
        ("Mercury (planet)", "Mercury"),
        ("Marlow, Ohio", "Marlow is in Ohio"),
        ("Ashby Institute of Technology, 1963", "at AIT"),
        ("Tomato", "tomatoes"),
        ("Welsh language", "speaks Welsh"),
        ("中国", "长城位于中国。"),
        ("서울", "서울은 한국에 있다."),
        ("กรุงเทพ", "อยู่ในกรุงเทพค่ะ"),
        ("A", "It has grade A."),
        ("A", "A is a bridge."),
        ("?", "in ?."),
    ],
)
def test_an_equal_spelling_says_a_value(value, text):
    assert is_said(value, text)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("1931-03-07", "on 3 July 1931"),
        ("1931-03-07", "in 1931"),
        ("07/03/1909", "on 03/07/1909"),
        ("1909-03-07T20:15:00", "on 7 March 1909"),
        ("1909-03-07T20:15:00+02:00", "1909-03-07T20:15:00"),
        ("120", "1200 metres"),
        ("200", "1,200 metres"),
        ("85", "85.5 metres"),
        ("85.5", "is 85 and is 85"),
        ("-3", "3"),
        ("3", "-3"),
        (".5", "5 m"),
        ("2.5", "2.5 billion"),
        ("5", "it may be"),
        ("007", "7"),
        ("85 m", "85 km"),
        ("85 m", "85"),
        ("42 (metres)", "42 feet"),
        ("Apollo 12", "Apollo 11"),
        ("New York", "in New."),
        ("Golden Gate Bridge", "Golden Gate"),
        ("Paris, Texas", "in Paris"),
        ("Iceland", "Ireland"),
        ("Austria", "Australia"),
        ("Niger", "Nigeria"),
        ("Ash", "Ashby"),
        ("C++", "C"),
        ("United States", "near us"),
        ("A", "It is a hotel. A night costs more."),
        ("The Mill", "the"),
        ("東京", "京都"),
        ("🌉", "a bridge"),
    ],
)
def test_another_value_does_not(value, text):
    assert not is_said(value, text)


def test_a_longer_value_does_not_say_the_one_within_it():
    graph = Graph.from_triples([("York Bridge", "town", "York")])
    assert missing_nodes("York Bridge is a bridge.", graph) == [1]
    assert missing_nodes("York Bridge is in York.", graph) == []


@pytest.mark.parametrize(
    ("label", "text", "answer"),
    [
        ("familyFriendly", "It is cheap and family-friendly.", "yes"),
        ("familyFriendly", "It is not cheap, but kid friendly.", "yes"),
        ("familyFriendly", "It isn't family friendly.", "no"),
        ("pets allowed", "Smoking is allowed. Pets are not allowed.", "no"),
        ("has_pool", "It has a gym without a pool.", "no"),
        ("listed", "It is unlisted.", "no"),
        ("listed", "It is listed. It is not listed.", None),
        ("listed", "It is old.", None),
    ],
)
def test_a_yes_or_a_no(label, text, answer):
    for value, meaning in (("yes", "yes"), ("TRUE", "yes"), ("No", "no"), ("false", "no")):
        graph = Graph.from_triples([("No Name Inn", label, value)])
        assert (1 not in missing_nodes(f"No Name Inn: {text}", graph)) == (meaning == answer)


@pytest.mark.parametrize(
    ("example", "written", "value", "respelt"),
    [
        ("1931-03-07", "March 7th, 1931", "2001-12-22", "December 22nd, 2001"),
        ("1931-03-07", "07.03.1931", "2001-01-02", "02.01.2001"),
        ("07/03/1931", "7 March 1931", "01/02/2001", "1 February 2001"),
        ("07/03/1931", "3 July 1931", "01/02/2001", "2 January 2001"),
        ("1931-03-07", "7 March 1931", "2001-01-02T10:30", "2001-01-02T10:30"),
        ("1931-03-07", "7 March 1931", "c. 1850", "c. 1850"),
        ("1200", "1,200", "12345.50", "12,345.50"),
        ("34.0", "34", "-7.00", "-7"),
        ("1.5", "1,5", "2.25", "2,25"),
        ("1.5", "1,5", "1.125", "1.125"),
        ("3", "three", "42", "forty-two"),
        ("3", "3rd", "112", "112th"),
        ("9.0 (metres)", "9 m", "12.5 (litres)", "12.5 litres"),
        ("Stone", "stone", "Cast Iron", "cast iron"),
        ("Stone", "stone", "PVC", "PVC"),
        ("Mercury (planet)", "Mercury", "Ember (river)", "Ember"),
    ],
)
def test_a_style_that_one_value_had_respells_another(example, written, value, respelt):
    assert value_of(value).respelt(value_of(example).style_of(written)) == respelt


STYLES = [*Name.styles, *Number.styles, "{dayth} of {Month} {year}", "{month}/{day}/{year}"]
VALUES = st.one_of(
    st.text(min_size=1).filter(str.strip),
    st.from_regex(r"-?[0-9][0-9.,]{0,12}( m| \(kg\)|%)?", fullmatch=True),
    st.dates(date(1000, 1, 1)).map(str),
)


@given(VALUES, st.sampled_from(["", *STYLES]))
def test_any_value_in_any_style_says_itself(text, style):
    assert is_said(text, f"It is {value_of(text).respelt(style)} now")


@given(st.decimals(allow_nan=False, allow_infinity=False, places=2), st.sampled_from(STYLES))
def test_a_number_is_never_said_by_another(amount, style):
    other = value_of(f"{amount:f}1").respelt(style)
    assert not is_said(f"{amount:f}", other) or "," in other
