import re
import sys

import pytest

from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from support import INPUTS, ROOT
from support.commands import error_of, run_afresh, succeeded
from support.trees import described, ten_columns


def deep(project, table):
    path = project.folder / project.write("en_toy-ud-dev.conllu", ten_columns(table))
    return [described(graph) for graph in read_graphs(path, options=ReadOptions(deep=True))]


def test_function_words_become_features(project):
    assert deep(
        project,
        """
        The    the    DET   Definite=Def|PronType=Art  4 det
        old    old    ADJ   Degree=Pos                 4 amod
        Linden Linden PROPN Number=Sing                4 compound
        mills  mill   NOUN  Number=Plur                8 nsubj:pass
        could  could  AUX   VerbForm=Fin               8 aux
        have   have   AUX   VerbForm=Inf               8 aux
        been   be     AUX   Tense=Past|VerbForm=Part   8 aux:pass
        sold   sell   VERB  Tense=Past|VerbForm=Part   0 root
        in     in     ADP   _                         10 case
        1909   @card@ NUM   NumType=Card               8 obl
        !!     !!     PUNCT _                          8 punct
        """,
    ) == [
        {
            "ROOT sell": "Aspect=Perf|ClauseType=Exc|Mood=Pot|Tense=Pres",
            "sell A2 mill": "Definite=Def|Number=Plur",
            "mill A1INV old": "Degree=Pos",
            "mill NAME Linden": "Number=Sing|lin=-1",
            "sell AM 1909": "NumType=Card",
        }
    ]


def test_a_relative_word_goes_and_a_missing_subject_comes(project):
    assert deep(
        project,
        """
        Likes like VERB Number=Sing|Person=3|Tense=Pres 0 root
        dogs  dog  NOUN Number=Plur                     1 obj
        that  that PRON PronType=Rel                    4 nsubj
        bark  bark VERB Tense=Pres                      2 acl:relcl
        """,
    ) == [
        {
            "ROOT like": "Tense=Pres",
            "like A1 _": "Gender=-|Number=Sing|Person=3|PronType=Prs",
            "like A2 dog": "Number=Plur",
            "dog A1INV bark": "Tense=Pres",
        }
    ]


def test_which_argument_is_the_third_does_not_follow_the_word_order(project):
    sentence = "ask ask VERB _ 0 root\n{} {} NOUN _ 1 obj\ngo go VERB _ 1 xcomp\n\n"
    table = "".join(sentence.format(n, n) for n in range(60))
    graphs = deep(project, table)
    assert all(
        sorted(edge.split()[-2] for edge in graph) == ["A2", "A3", "ROOT"] for graph in graphs
    )
    assert 15 < sum("ask A3 go" in graph for graph in graphs) < 45
    assert graphs == deep(project, table)


def test_the_language_comes_from_the_flag_and_english_is_not_assumed_in_silence(project):
    command = "onmt_graph", "convert", "--deep", INPUTS / "contraction.conllu"
    french, english = (
        succeeded(project.run(*command, "--lang", "fr")),
        succeeded(project.run(*command)),
    )
    assert ('"le"' in french.stdout, '"le"' in english.stdout) == (False, True)
    assert (french.stderr, "using the English rules" in english.stderr) == ("", True)
    assert "--deep needs a CoNLL-U" in error_of(project.run(*command[:3], "train.jsonl"))


@pytest.mark.parametrize(
    ("corpus", "least"), [("en_ewt", 98), ("fr_sequoia", 95), ("es_ancora", 95)]
)
def test_derived_graphs_agree_with_the_official_ones(real_data, corpus, least):
    files = f"sr19/T2-dev/{corpus}-ud-dev_DEEP.conllu", f"ud-2.3/{corpus}-ud-dev.conllu"
    result = run_afresh(sys.executable, ROOT / "recipes/sr19/agreement.py", *files, cwd=real_data)
    assert least <= float(re.search(r"F1 of edges: (\S+)", result.stdout)[1]) < 100
