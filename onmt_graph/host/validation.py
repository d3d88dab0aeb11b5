"""Validation on graphs: BLEU of finished texts against all references, and the best checkpoint."""

import os
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import onmt.opts
from onmt.scorers.scorer import Scorer
from onmt.trainer import Trainer
from onmt.translate import GNMTGlobalScorer
from onmt.utils import Statistics, earlystopping
from onmt.utils.parse import ArgumentParser
from torch import Tensor, nn

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.files import write_lines
from onmt_graph.host.dataset import OrderedBatches
from onmt_graph.host.decoding import apply_decoding_defaults
from onmt_graph.host.overfitting import OverfittingStop
from onmt_graph.host.saving import BestSaver
from onmt_graph.host.seam import Record
from onmt_graph.host.translator import GraphTranslator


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


class _Validation(Scorer):
    """Stands in for the host's ScoringPreparator and its BLEU scorer."""

    transforms = None  # the host logs them

    def __init__(self, opt: Namespace, vocabs: Record) -> None:
        super().__init__(opt)
        self.vocabs = vocabs
        self.batches: OrderedBatches

    def translate(self, model: nn.Module, gpu_rank: int, step: int) -> tuple[list[str], list[str]]:
        """Generated texts, and first references for the host's other scorers."""
        parser = ArgumentParser()
        onmt.opts.translate_opts(parser)
        # Greedy, as in the host: a beam would multiply the time and the memory.
        greedy = "-beam_size=1", "-graph_missing_penalty=0"
        opt = parser.parse_args(["-model=-", f"-src={self.batches.path}", *greedy])
        opt.gpu = gpu_rank
        apply_decoding_defaults(opt, self.opts)
        translator = GraphTranslator.from_opt(
            model,
            self.vocabs,
            opt,
            self.opts,
            global_scorer=GNMTGlobalScorer.from_opt(opt),
            report_score=False,
        )
        results = translator.generate(replace(self.batches, with_targets=False))
        texts = [hypotheses[0].text for hypotheses in results]
        if self.opts.scoring_debug and self.opts.dump_preds:
            write_lines(
                os.path.join(self.opts.dump_preds, f"preds.valid_step_{step - 1}.txt"), texts
            )
        return texts, [references[0] for references in self._references()]

    def compute_score(self, preds: Sequence[str], texts_refs: Sequence[str]) -> float:
        return PROTOCOLS[self.opts.graph_valid_protocol].bleu(preds, self._references()).value

    def _references(self) -> list[tuple[str, ...]]:
        return [example.record.references for example in self.batches.examples]


def validate_on_graphs(trainer: Trainer, opt: Namespace, vocabs: Record) -> None:
    validation = trainer.scoring_preparator = _Validation(opt, vocabs)
    if "BLEU" in trainer.valid_scorers:
        trainer.valid_scorers["BLEU"]["scorer"] = validation
    best = BestSaver(trainer.model_saver)
    if opt.graph_stop_on_overfitting:
        trainer.earlystopper = OverfittingStop(trainer.train_loss)
    host_validate = trainer.validate

    def validate(valid_iter: OrderedBatches, moving_average: list[Tensor] | None = None) -> Any:
        validation.batches = valid_iter
        stats = host_validate(valid_iter, moving_average)
        if opt.graph_stop_on_overfitting:  # the best model is the last one before the stop
            if best.valid_score is None or not trainer.earlystopper.is_overfit(stats):
                best.offer("step", trainer.optim.training_step - 1, moving_average)
        elif "BLEU" in trainer.valid_scorers:
            best.offer("BLEU", stats.computed_metrics["BLEU"], moving_average)
        else:
            best.offer("log-likelihood", -stats.xent(), moving_average)
        return stats

    trainer.validate = validate
