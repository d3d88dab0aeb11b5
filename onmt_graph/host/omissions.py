"""`graph_missing_penalty`: a search in which it costs to end a text that lacks an entity."""

from collections.abc import Sequence

import torch
from torch import Tensor

from onmt_graph.evaluate.faithfulness import missing_nodes
from onmt_graph.prepare.preparer import Example

# Only a hypothesis that is this likely to end is read. Any other is taken to lack everything.
_LEAST_LOG_PROBABILITY = -7.0


def count_omissions(
    said: Tensor, ending: Tensor, rows: Tensor, examples: Sequence[Example], known: Sequence[str]
) -> Tensor:
    """[hypotheses, steps] tokens, each one's log probability of ending and row -> [hypotheses]"""
    counts = torch.tensor([float(len(example.record.nodes)) for example in examples])[rows.cpu()]
    for index in (ending > _LEAST_LOG_PROBABILITY).nonzero()[:, 0].tolist():
        example = examples[int(rows[index])]
        text = example.finish(example.spell(said[index].tolist(), known))
        counts[index] = len(missing_nodes(text, example.record))
    return counts.to(ending.device)
