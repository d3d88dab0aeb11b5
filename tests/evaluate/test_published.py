import pytest

from onmt_graph.evaluate.breakdown import groupings
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.evaluate.systems import all_scores
from onmt_graph.readers import read_graphs
from support.published import output, seen_graphs


def test_the_agenda_check_value(real_data):
    graphs = read_graphs(real_data / "agenda/unprocessed.test.json")
    texts = output(real_data, "agenda-test.cge-lw")
    bleu = PROTOCOLS["agenda"].bleu(texts, [graph.references for graph in graphs])
    assert bleu.value == pytest.approx(18.10, abs=0.005)


def test_the_meteor_check_value(real_data, java):
    texts = output(real_data, "webnlg-seen.cge-lw")
    meteor = all_scores(texts, seen_graphs(real_data), PROTOCOLS["webnlg"], "en")["meteor"]
    assert meteor.value == pytest.approx(44.54, abs=0.005)
    assert "version:1.5" in meteor.signature


def test_the_seen_test_set_has_the_papers_groups(real_data):
    groups = groupings(seen_graphs(real_data))
    sizes = {by: {name: len(part) for name, part in own.items()} for by, own in groups.items()}
    assert sizes["triples"] == {"1": 222, "2": 174, "3": 197, "4": 189, "5": 144, "6": 24, "7": 21}
    assert sizes["diameter"] == {"1": 222, "2": 469, "3+": 280}
    assert len(sizes["category"]) == 10
