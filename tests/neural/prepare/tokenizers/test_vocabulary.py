import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.inventory import take_inventory
from onmt_graph.neural.prepare.tokenizers.vocabulary import RESERVED_TOKENS, Vocabulary, join_tokens
from onmt_graph.neural.prepare.tokenizers.words import split_text
from onmt_graph.readers import read_graphs
from onmt_graph.strings import label_words, split_at_blanks

SAMPLE = ["Linden Bridge (opened 1909-09-09) isn't Linden's only bridge.", "Łódź, Linden Bridge"]
MARKERS = ["<unk>", "</s>", "</w>", "@@", "￭", "▁", "￨", "｟a｠", "％0020", "<0x41>", "<subject>"]
TEXTS = st.lists(
    st.text(max_size=4) | st.sampled_from([*MARKERS, "Linden", " ", ".", "(", "\xa0", "\u0301"])
).map("".join)


def learn(graphs, merges):
    inventory = take_inventory(graphs, merges)
    tokens = ["<unk>", "</s>", *RESERVED_TOKENS, *inventory.source_tokens + inventory.target_tokens]
    return Vocabulary(tokens, inventory.merges)


def spell(vocabulary, text):
    return [vocabulary.tokens[index] for index in vocabulary.encode(split_text(text), {})]


@pytest.mark.parametrize("merges", [0, 20])
@given(text=TEXTS, is_known=st.booleans())
@example(text="a￨b @@ </s> ￭", is_known=True)
@example(text="東京タワー Łódź SKU_12_B", is_known=False)
def test_any_text_comes_back(merges, text, is_known):
    vocabulary = learn([Graph(texts=(*SAMPLE, text * is_known))] * 2, merges)
    tokens = spell(vocabulary, text)
    assert join_tokens(tokens, {}) == " ".join(split_at_blanks(text))
    assert not {"<unk>", "</s>", "<subject>"} & set(tokens)
    assert " ".join(tokens).split() == tokens  # the host passes them on so


@pytest.mark.parametrize("text", ["(Linden Bridge)", "Linden Bridge's", '"Linden Bridge."'])
def test_a_name_is_segmented_alike_wherever_it_stands(text):
    vocabulary = learn([Graph(texts=(*SAMPLE, text))], 8)
    name = spell(vocabulary, "Linden Bridge")
    assert len(name) > 2
    assert f" {' '.join(name)} " in f" {' '.join(spell(vocabulary, text))} "


def test_without_merges_words_stay_whole():
    assert spell(learn([Graph(texts=tuple(SAMPLE))], 0), "Linden Bridge") == ["Linden", "Bridge"]


def test_output_is_one_line_whatever_the_model_spells():
    assert join_tokens(["a", "<0x0A>", "<0xFF>", "<unk>", "b"], {}) == "a \ufffd b"


@pytest.mark.parametrize("label", ["birthPlace", "birth_place", "birth place", "BIRTH_PLACE"])
def test_a_label_is_its_words(label):
    assert label_words(label) == "birth place"


def test_webnlg_texts_come_back(real_data):
    vocabulary = learn(read_graphs(real_data / "webnlg2017/dev"), 300)
    graphs = read_graphs(real_data / "webnlg2017/test/testdata_with_lex.xml")
    texts = [text for graph in graphs for text in graph.texts]
    assert [join_tokens(spell(vocabulary, text), {}) for text in texts] == texts
