import math

import pytest
import sacrebleu

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.io.text import read_lines
from onmt_graph.readers import read_graphs

DEFAULT, WEBNLG = PROTOCOLS["default"], PROTOCOLS["webnlg"]


def test_the_default_protocol_is_plain_sacrebleu():
    hypotheses = ["The cat sat on the mat.", "a dog, it barks at night"]
    references = [["The cat sat on a mat.", "A cat sat."], ["A dog barks at night.", "It barks."]]
    streams = list(zip(*references, strict=True))
    assert (
        DEFAULT.bleu(hypotheses, references).value
        == sacrebleu.corpus_bleu(hypotheses, streams).score
    )
    chrf = sacrebleu.corpus_chrf(hypotheses, streams, word_order=2)
    assert DEFAULT.chrf(hypotheses, references).value == chrf.score


@pytest.mark.parametrize("protocol", [DEFAULT, WEBNLG])
def test_a_missing_reference_is_absent_and_not_blank(protocol):
    references = [["a b c d e f g h i j"], ["k l m n", "o p q r", "s t u v"]]
    brevity_penalty = math.exp(1 - 14 / 8)
    assert protocol.bleu(["a b c d", "k l m n"], references).value == pytest.approx(
        100 * brevity_penalty
    )


def test_webnlg_ignores_case_and_spacing_and_reads_three_references():
    assert WEBNLG.bleu(["it IS 1 . 5 km-long"], [["It is 1.5 km - long"]]).value == pytest.approx(
        100
    )
    references = [["x", "y", "z", "a b c d"]]
    assert WEBNLG.bleu(["a b c d"], references).value == 0
    assert DEFAULT.bleu(["a b c d"], references).value == pytest.approx(100)


@pytest.mark.parametrize(
    ("name", "part", "bleu", "chrf"),
    [
        ("seen.cge-lw", slice(971), 63.66, 76.82),
        ("seen.t5-small", slice(971), 65.00, 78.52),
        ("unseen.t5-small", slice(971, None), 45.37, 67.76),
        ("all.t5-small", slice(None), 56.34, 73.37),
    ],
)
def test_published_outputs_get_their_known_scores(real_data, name, part, bleu, chrf):
    hypotheses = list(read_lines(real_data / "outputs" / f"webnlg-{name}.txt"))
    graphs = list(read_graphs(real_data / "webnlg2017/test/testdata_with_lex.xml"))[part]
    references = [graph.references for graph in graphs]
    assert WEBNLG.bleu(hypotheses, references).value == pytest.approx(bleu, abs=0.01)
    assert WEBNLG.chrf(hypotheses, references).value == pytest.approx(chrf, abs=0.01)


def sr19(hypotheses, references):
    return {
        name: score.value
        for name, score in PROTOCOLS["sr19"].scores(hypotheses, references).items()
    }


def test_sr19_bleu_adds_one_to_the_counts_of_longer_ngrams():
    precisions = 4 / 5 * (2 + 1) / (4 + 1) * (0 + 1) / (3 + 1) * (0 + 1) / (2 + 1)
    assert sr19(["A b x d e"], [["a B c d e"]])["bleu"] == pytest.approx(100 * precisions**0.25)


def test_nist_weighs_each_match_by_its_information():
    # Each of the four words carries log2(4 / 1) bits, and a longer n-gram adds none.
    assert sr19(["a b c x"], [["a b c d"]])["nist"] == pytest.approx(3 * 2 / 4)


@pytest.mark.parametrize(("hypothesis", "nist"), [("a b", 1), ("", 0)])
def test_texts_shorter_than_four_words_have_a_nist(hypothesis, nist):
    assert sr19([hypothesis], [["a b"]])["nist"] == nist


def test_dist_sums_distances_and_lengths_over_the_corpus():
    scores = sr19(["a b c", "dd"], [["a c", "x y z w"], ["de f"]])
    assert scores["dist"] == pytest.approx(100 * (1 - (1 + 2) / (3 + 2)))
    assert scores["dist_chars"] == pytest.approx(100 * (1 - (2 + 3) / (5 + 4)))
