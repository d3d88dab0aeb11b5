"""`graph_missing_penalty`: a search in which it costs to end a text that lacks an entity."""

from collections.abc import Sequence

from torch import Tensor

from onmt_graph.evaluate.faithfulness import missing_nodes
from onmt_graph.prepare.preparer import Example

# Only a hypothesis that is this likely to end is read. Any other is taken to lack everything.
_LEAST_LOG_PROBABILITY = -7.0


def count_omissions(
    said: Tensor, ending: Tensor, rows: Tensor, examples: Sequence[Example], known: Sequence[str]
) -> Tensor:
    """[hypotheses, steps] tokens, each one's log probability of ending and row -> [hypotheses]"""

    def count(index: int, row: int, log_probability: float) -> int:
        example = examples[row]
        if log_probability <= _LEAST_LOG_PROBABILITY:
            return len(example.record.nodes)
        text = example.finish(example.spell(said[index].tolist(), known))
        return len(missing_nodes(text, example.record))

    return ending.new_tensor(list(map(count, range(len(rows)), rows.tolist(), ending.tolist())))
