"""The lexicon, the seams between words, and the tokens that a model writes for a sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.graph import Graph, Node
from onmt_graph.neural.prepare.inflection.grammar import Grammar, learn_grammar, updated_grammar
from onmt_graph.neural.prepare.inflection.lexicon import Cell, Lexicon, count_forms
from onmt_graph.neural.prepare.inflection.seams import Said
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.tokens import TreebankWord, tokens_of
from support import french

PAST, GERUND = {"Tense": "Past"}, {"VerbForm": "Ger"}
VERBS = """walk walked walking, talk talked talking, jump jumped jumping, open opened opening,
    create created creating, locate located locating, rotate rotated rotating, love loved loving,
    carry carried carrying, marry married marrying, worry worried worrying, go went going"""
LEXICON = Lexicon(
    count_forms(
        TreebankWord(form, lemma, "VERB", feats)
        for lemma, *forms in map(str.split, VERBS.split(","))
        for form, feats in zip(forms, (PAST, GERUND), strict=True)
    )
)


def read(folder, lines, **options):
    (path := folder / "fr_toy.conllu").write_text("\n".join(lines), encoding="utf-8")
    return list(read_graphs(path, options=ReadOptions(words=True, lang="fr", **options)))


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    graphs = read(tmp_path_factory.mktemp("french"), french.treebank(), deep=True)
    return learn_grammar(list(map(tokens_of, graphs)))


@pytest.mark.parametrize(
    ("lemma", "feats", "form"),
    [
        ("go", PAST, "went"),
        ("go", PAST | {"Mood": "Ind"}, "went"),  # the nearest cell
        ("nominate", PAST, "nominated"),
        ("nominate", GERUND, "nominating"),
        ("hurry", PAST, "hurried"),
        ("stalk", PAST, "stalked"),
        ("b2", PAST, "b2"),
    ],
)
def test_a_form_is_as_counted_or_by_analogy(lemma, feats, form):
    assert LEXICON.form(lemma, Cell.of("VERB", feats)) == form


def test_the_commonest_form_counts_and_a_marked_typo_does_not():
    forms = [("lead", PAST), ("led", PAST), ("led", PAST), *[("leed", PAST | {"Typo": "Yes"})] * 3]
    words = [TreebankWord(form, "lead", "VERB", feats) for form, feats in forms]
    assert count_forms(words) == [["lead", "VERB", "Tense=Past", "led"]]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("le arbre", "l'arbre"),
        ("La auto .", "L'auto."),
        ("de le pont", "du pont"),
        ("De les rues", "Des rues"),
        ("de le ami", "de l'ami"),
        ("de la rue", "de la rue"),
    ],
)
def test_elision_comes_before_contraction(stored, words, text):
    assert Grammar(stored).seams.join(list(map(Said, words.split()))) == text


@pytest.mark.parametrize("text", ["raw", "tokens"])
@pytest.mark.parametrize("deep", [False, True])
def test_each_sentence_comes_back_from_its_tokens(tmp_path, deep, text):
    graphs = read(tmp_path, french.treebank(), deep=deep, text=text)
    grammar = Grammar(learn_grammar(list(map(tokens_of, graphs))))
    for graph in graphs:
        encoded = grammar.encode(tokens_of(graph), graph)
        assert sum(token.startswith("<value:") for token in encoded) == len(graph.nodes)
        assert grammar.decode(encoded, graph) == graph.texts[0]


@given(lemma=st.text(min_size=1), upos=st.sampled_from(["NOUN", "VERB", "PROPN", "?"]))
def test_any_lemma_gets_a_form_on_one_line(stored, lemma, upos):
    graph = Graph(nodes=(Node(lemma, {"upos": upos, "Number": "Plur"}),))
    text = Grammar(stored).decode(["<value:0>"], graph)
    assert bool(text) == bool(lemma.strip())
    assert len(text.splitlines()) <= 1


@pytest.mark.parametrize(
    ("lemma", "form"), [("Bocal", "Bocaux"), ("iPod", "iPods"), ("ONG", "ONG")]
)
def test_a_lemma_keeps_its_capitals(stored, lemma, form):
    graph = Graph(nodes=(Node(lemma, {"upos": "NOUN", "Gender": "Masc", "Number": "Plur"}),))
    assert Grammar(stored).decode(["<value:0>"], graph) == form


def test_new_texts_add_forms_and_keep_the_rules(stored, tmp_path):
    nouns = {"bal": ("Masc", "bals")}
    lines = french.sentence(("bal", "Plur", "noir"), "parler", ("bal", "Sing", "vert"), nouns)
    new = learn_grammar(list(map(tokens_of, read(tmp_path, lines, deep=True))))
    grammar, cell = Grammar(updated_grammar(stored, new)), {"Gender": "Masc", "Number": "Plur"}
    forms = [grammar.lexicon.form(noun, Cell.of("NOUN", cell)) for noun in ("bal", "canal")]
    assert forms == ["bals", "canaux"]
    assert grammar.seams.join([Said("le"), Said("arbre")]) == "l'arbre"
