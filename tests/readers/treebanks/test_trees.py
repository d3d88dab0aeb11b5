import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.errors import InputError
from onmt_graph.readers import detect_format, read_graphs
from onmt_graph.readers.options import ReadOptions
from support import INPUTS
from support.commands import error_of, succeeded
from support.trees import described, ten_columns

DEEP = ten_columns("""
    bridge _ NOUN Number=Sing|id2=3|id1=1|original_id=2|Definite=Def 3 A2
    _      _ PRON Person=3                                           3 A1
    build  _ VERB Tense=Past|id1=2|original_id=1                     0 ROOT
    Linden _ PROPN lin=-1                                            1 NAME
""")
CONTRACTION = INPUTS / "contraction.conllu"


def read(project, lines, **options):
    path = project.folder / project.write("trees.conllu", lines)
    return list(read_graphs(path, options=ReadOptions(**options)))


def test_a_deep_file_has_its_lemma_in_the_second_column(project):
    (graph,) = read(project, DEEP)
    assert described(graph) == {
        "build A2 bridge": "Definite=Def|Number=Sing",
        "build A1 _": "Person=3",
        "ROOT build": "Tense=Past",
        "bridge NAME Linden": "lin=-1",
    }
    assert graph.nodes[0].feats["upos"] == "NOUN"


def test_stripping_the_features_that_give_away_the_order_changes_nothing(project):
    stripped = [re.sub(r"\|(original_id|id\d)=\d+", "", line) for line in DEEP]
    assert stripped != DEEP
    assert read(project, stripped) == read(project, DEEP)


def test_a_treebank_gives_lemmas_without_their_order():
    (graph,) = read_graphs(CONTRACTION)
    assert described(graph) == {
        "parler nsubj il": "Number=Sing",
        "ROOT parler": "Tense=Pres",
        "pont case de": "",
        "pont det le": "Definite=Def",
        "parler obl pont": "Number=Sing",
        "parler punct .": "",
    }
    assert [node.text for node in graph.nodes] != ["il", "parler", "de", "le", "pont", "."]
    assert graph.texts == ("Il parle du pont.",)


def test_the_text_is_rebuilt_without_its_comment_and_empty_nodes_are_left_out(project):
    lines = [*CONTRACTION.read_text().splitlines()[2:], "6.1\tx\tx\tX\t_\t_\t_\t_\t_\t_"]
    assert read(project, lines)[0].texts == ("Il parle du pont.",)
    assert read(project, lines, text="tokens")[0].texts == ("Il parle du pont .",)


def test_the_two_formats_are_told_apart_by_content(project):
    no_lemmas = ten_columns("Hello _ INTJ _ 0 root")
    for lines, format in ((DEEP, "sr-deep"), (no_lemmas, "conllu")):
        assert detect_format(project.folder / project.write("trees.txt", lines)) == format
    assert read(project, no_lemmas)[0].nodes[0].text == "Hello"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("5\tx\t_\tX\t_\t_\t9\tAM\t_\t_", "head 9 is out of range: the sentence has 5 words"),
        ("5\tx\t_\tX\t_\t_\t-1\tAM\t_\t_", "head -1 is out of range"),
        ("5\tx\t_\tX\t_\t_\t_\tAM\t_\t_", "a word needs a number as its ID and as its head"),
        ("5\tx\t_\tX\t_\t_\t1\tAM", "the row has 8 tab-separated columns, not 10"),
        ("5 x _ X _ _ 1 AM _ _", "the row has 1 tab-separated column, not 10"),
        ("x\tx\t_\tX\t_\t_\t1\tAM\t_\t_", "the row is not CoNLL-U: Failed parsing field 'id'"),
        ("1\tx\t_\tX\t_\t_\t0\tROOT\t_\t_", "ID 1 is taken; is a blank line missing?"),
        ("5\tx\t_\tX\t_\tPlur\t1\tAM\t_\t_", 'the feature "Plur" is not Name=Value'),
    ],
)
def test_a_bad_row_is_named_by_its_line(project, row, cause):
    project.write("trees.conllu", [*DEEP, "", *DEEP, row])
    message = error_of(project.run("onmt_graph", "convert", "trees.conllu"))
    assert message.startswith(f"trees.conllu:10: {cause}")


@given(
    row=st.integers(0, 8),
    column=st.integers(0, 9),
    value=st.sampled_from(
        ["", "_", "0", "2", "7", "1-2", "1.1", "a=b", "#", "é", "\t", "aux", "acl"]
    ),
    deep=st.booleans(),
)
def test_any_damage_gives_a_graph_or_an_error_with_a_line(
    tmp_path_factory, row, column, value, deep
):
    rows = [line.split("\t") for line in CONTRACTION.read_text().splitlines()]
    rows[row][column % len(rows[row])] = value
    path = tmp_path_factory.getbasetemp() / "damaged.conllu"
    path.write_text("\n".join(map("\t".join, rows)), encoding="utf-8")
    try:
        outcome = (
            f"{len(list(read_graphs(path, options=ReadOptions(deep=deep, lang='fr'))))} graphs"
        )
    except InputError as error:
        outcome = str(error)
    assert re.fullmatch(rf"[12] graphs|{re.escape(str(path))}:\d+: .+", outcome)


def test_graphs_are_paired_with_a_treebanks_sentences(project):
    project.write("deep.conllu", DEEP)
    command = "onmt_graph", "convert", "deep.conllu", "--refs", CONTRACTION
    graph = json.loads(succeeded(project.run(*command, "--text", "tokens")).stdout)
    assert (len(graph["nodes"]), graph["texts"]) == (4, ["Il parle du pont ."])
    project.write("deep.conllu", [*DEEP, "", *DEEP])
    assert (
        error_of(project.run(*command))
        == f"deep.conllu has 2 graphs, but {CONTRACTION} has 1 sentence"
    )


def test_only_a_whole_misc_item_takes_a_space_away(tmp_path):
    rows = ["1\ta\ta\tX\t_\t_\t0\troot\t_\t{}", "2\t,\t,\tX\t_\t_\t1\tpunct\t_\t_"]
    for misc, text in (("CorrectSpaceAfter=No", "a ,"), ("Note=x|SpaceAfter=No", "a,")):
        (tmp_path / "a.conllu").write_text("\n".join(rows).format(misc))
        assert next(read_graphs(tmp_path / "a.conllu")).texts == (text,)
