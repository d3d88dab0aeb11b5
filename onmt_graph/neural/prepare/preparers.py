"""Which kind of Preparer a model needs."""

from collections.abc import Sequence

from onmt_graph.neural.prepare.inflection.preparer import InflectingPreparer
from onmt_graph.neural.prepare.preparer import Preparation, Preparer
from onmt_graph.neural.prepare.pretrained.preparer import PretrainedPreparer


def preparer_for(
    preparation: Preparation, source: Sequence[str], target: Sequence[str], label_dropout: float = 0
) -> Preparer:
    kind = PretrainedPreparer if preparation.layout else Preparer
    if preparation.grammar:
        kind = InflectingPreparer
    return kind(preparation, source, target, label_dropout)
