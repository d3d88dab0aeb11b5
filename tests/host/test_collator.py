import torch
from onmt.inputters.inputter import dict_to_vocabs

from onmt_graph.graph import Graph
from onmt_graph.host.batching import Collator, Row
from onmt_graph.host.checkpoint import preparer_for
from support import ROOT
from support.toy import load


def test_what_travels_on_the_source_tensor_has_names_of_our_own():
    """torch 2.2 reserves attributes that later versions have freed, such as `names`."""
    checkpoint = load(ROOT / "tests/checkpoints/format1.neighbours.pt")
    vocabs = dict_to_vocabs(checkpoint["vocab"])
    example = preparer_for(checkpoint["opt"], vocabs)(Graph.from_triples([("a", "visits", "b")]))
    batch = Collator(vocabs, torch.device("cpu"))([Row(0, example, None)])
    assert set(vars(batch["src"])) == {"graph", "graph_names"}
