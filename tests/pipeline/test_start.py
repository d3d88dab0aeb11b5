import pytest

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.pipeline.start import Start


def graphs(count, text):
    return [
        Graph.from_triples([(f"Inn {n}", "city", f"Town {n}")], texts=[text.format(n=n)])
        for n in range(count)
    ]


@pytest.mark.parametrize(
    ("count", "text", "pretrained", "reason"),
    [
        (50, "Inn {n} is in the town of Town {n}.", True, "downloaded once (1 GB)"),
        (2001, "Inn {n} is in the town of Town {n}.", False, "2001 texts are enough"),
        (50, "Inn {n} liegt mitten in der Stadt Town {n}.", False, "not in English"),
        (50, "It is an inn in a town.", False, "reword most of their nodes"),
    ],
)
def test_the_choice_and_its_reason(count, text, pretrained, reason):
    start = Start.suiting(graphs(count, text))
    assert (bool(start.pretrained), reason in start.reason) == (pretrained, True), start.reason


def test_a_name(tmp_path):
    assert Start.named("scratch") == Start()
    assert Start.named("google-t5/t5-small").name == "google-t5/t5-small"
    assert Start.named(str(tmp_path)).name == tmp_path.name
    for mistake in ("model.pt", "runs/old/model", "./model"):
        with pytest.raises(InputError, match="no such checkpoint"):
            Start.named(mistake)
