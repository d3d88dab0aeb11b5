"""All the scores of one system's texts."""

from collections.abc import Sequence

from onmt_graph.evaluate import meteor
from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.evaluate.metrics import Protocol, Score
from onmt_graph.graph import Graph


def all_scores(
    texts: Sequence[str], graphs: Sequence[Graph], protocol: Protocol, meteor_lang: str | None
) -> dict[str, Score]:
    """METEOR needs its jar and a language, and faithfulness needs graphs that have nodes."""
    references = [graph.references for graph in graphs]
    scores = protocol.scores(texts, references) if any(references) else {}
    if scores and meteor_lang and (command := meteor.find_command()):
        value = meteor.meteor(command, *protocol.prepare(texts, references), meteor_lang)
        modules = meteor.LANGUAGES[meteor_lang].replace(" ", "+")
        signature = f"protocol:{protocol.name}|version:1.5|lang:{meteor_lang}|norm|{modules}"
        if meteor_lang == "en":
            scores["meteor"] = Score("METEOR", value, signature)
        else:  # a separate name, since it is not comparable with full METEOR
            scores["meteor_stem"] = Score("METEOR-stem", value, signature)
    if any(graph.nodes for graph in graphs):
        scores |= summarise(list(map(Faithfulness.of, texts, graphs)))
    return scores
