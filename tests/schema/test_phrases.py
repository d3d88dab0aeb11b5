import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, Triple
from onmt_graph.io.files import write_lines
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.schema.phrases import phrase_lines, read_phrases, warn_of_misspelt

FILE = """
birthPlace: "{subject} naît à {object}"
pets allowed:
  Yes: Dogs love {subject}.
  false: '{subject} bans dogs!'
1.10:
  "*": "{subject} is {object}."
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_yes_no_and_numbers_stay_text(tmp_path, encoding):
    (tmp_path / "p.yaml").write_text(FILE, encoding=encoding, newline="\r\n")
    assert read_phrases(tmp_path / "p.yaml") == {
        "birth place": {"*": "{subject} naît à {object}."},
        "pets allowed": {"yes": "Dogs love {subject}.", "no": "{subject} bans dogs!"},
        "1.10": {"*": "{subject} is {object}."},
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("b: {subject} is in {object}.", ":2: not valid YAML.*needs quotation marks"),
        ('b: "{subject} is in {objekt}."', ":2: .* but not {objekt}"),
        ('b: "{subject} is in {object."', ":2: .* but not {object"),
        ('b: "{subject} is nice."', ":2: the phrase lacks {object}"),
        ("b: “{subject} is in {object}.”", ":2: .*curly quotation marks"),
        ('A: "{subject} is {object}."', ":2: the predicate A has a phrase already"),
        ('b:\n  yes: "{subject} is."\n  true: "{subject} is."', ":4: the value true has a phrase"),
        ("b: [x, y]", ":2: expected text"),
        ("b:", ":2: the phrase lacks {subject}"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, line, message):
    write_lines(tmp_path / "p.yaml", ['a: "{subject} has {object}."', line])
    with pytest.raises(InputError, match=f"p.yaml{message}"):
        read_phrases(tmp_path / "p.yaml")


def test_only_a_near_miss_of_a_predicate_gets_a_warning(caplog):
    warn_of_misspelt(
        {"birthplace": {}, "river": {}}, [Graph.from_triples([("a", "birthPlace", "b")])]
    )
    assert caplog.messages == [
        "no graph has the predicate of the phrase for 'birthplace'; did you mean birth place?"
    ]


TEXT = st.text("ab é東:#'\"{}*-?\\\n\x07", min_size=1, max_size=8)


@given(TEXT, TEXT, TEXT | st.just("no"))
def test_what_is_written_reads_back(tmp_path_factory, subject, predicate, value):
    path, triple = tmp_path_factory.getbasetemp() / "p.yaml", Triple(subject, predicate, value)
    write_lines(path, phrase_lines(PhraseBook(), [Graph.from_triples([triple])]))
    [phrases] = read_phrases(path).values()
    assert PhraseBook().phrase(triple) in phrases.values()
