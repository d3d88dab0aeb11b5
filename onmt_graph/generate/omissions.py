"""`graph_missing_penalty`: a search in which it costs to end a text that lacks a value."""

from collections.abc import Sequence

from torch import Tensor

from onmt_graph.facts.usage import Usage
from onmt_graph.prepare.preparer import Example, Preparer
from onmt_graph.prepare.whole_values import slot

# Only a hypothesis that is this likely to end is read. Any other is taken to lack everything.
_LEAST_LOG_PROBABILITY = -7.0


def count_omissions(
    said: Tensor, ending: Tensor, rows: Tensor, examples: Sequence[Example], preparer: Preparer
) -> Tensor:
    """[hypotheses, steps] tokens, each one's log probability of ending and row -> [hypotheses]"""
    usage = preparer.usage or Usage()

    def count(index: int, row: int, log_probability: float) -> int:
        example = examples[row]
        nodes = range(len(example.record.nodes))
        if log_probability <= _LEAST_LOG_PROBABILITY:
            return len(nodes)
        tokens = example.spell(said[index].tolist(), preparer.target.tokens)
        uncopied = {node for node in nodes if slot(node) not in tokens}
        if not uncopied:
            return 0
        missing = uncopied.intersection(usage.missing(example.finish(tokens), example.record))
        return sum(usage.is_due(example.record, node) for node in missing)

    return ending.new_tensor(list(map(count, range(len(rows)), rows.tolist(), ending.tolist())))
