"""Validation on graphs: BLEU of finished texts against all references."""

import os
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from onmt.scorers.scorer import Scorer
from onmt.utils import Statistics, earlystopping
from torch import nn

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.host.seam import Record
from onmt_graph.host.search.loading import engine_for
from onmt_graph.io.files import write_lines
from onmt_graph.neural.data.loading import ValidationSet
from onmt_graph.neural.search.warnings import with_warnings
from onmt_graph.neural.settings.records import ModelSpec, state_of


class _BleuCriterion(earlystopping.Scorer):
    def __init__(self) -> None:
        super().__init__(float("-inf"), "BLEU")

    def is_improving(self, stats: Statistics) -> bool:
        return self(stats) > self.best_score

    def is_decreasing(self, stats: Statistics) -> bool:
        return not self.is_improving(stats)

    def _caller(self, stats: Statistics) -> float:
        return stats.computed_metrics["BLEU"]


earlystopping.SCORER_BUILDER["BLEU"] = _BleuCriterion


class Validation(Scorer):
    """Stands in for the host's ScoringPreparator and its BLEU scorer."""

    transforms = None  # the host logs them
    data: ValidationSet

    def __init__(self, opt: Namespace, vocabs: Record) -> None:
        super().__init__(opt)
        self.vocabs = vocabs

    def translate(self, model: nn.Module, gpu_rank: int, step: int) -> tuple[list[str], list[str]]:
        """Return the generated texts, and each graph's first reference for the host's scorers."""
        opt, graphs = self.opts, self.data.graphs
        spec = replace(ModelSpec.of(opt), longest_text=state_of(opt).longest_text)
        engine = engine_for(model, self.vocabs, spec)
        # Greedy, as in the host: a beam would multiply the time and the memory.
        batches = {"batch_size": opt.valid_batch_size, "batch_type": opt.batch_type}
        options = engine.options(beam_size=1, graph_missing_penalty=0, **batches)
        results = engine.generate(graphs, options)
        results = with_warnings(self.data.path, results, engine.preparer, options)
        texts = [found[0].text for _, found in results]
        if opt.scoring_debug and opt.dump_preds:
            write_lines(os.path.join(opt.dump_preds, f"preds.valid_step_{step - 1}.txt"), texts)
        return texts, [graph.references[0] for graph in graphs]

    def compute_score(self, preds: Sequence[str], texts_refs: Sequence[str]) -> float:
        references = [graph.references for graph in self.data.graphs]
        return PROTOCOLS[self.opts.graph_valid_protocol].bleu(preds, references).value
