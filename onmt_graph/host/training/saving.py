"""Writes checkpoints atomically, and keeps the best one as well as the latest."""

import glob
import os
import re
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

import onmt.models.model_saver
import torch
from onmt.inputters.inputter import vocabs_to_dict
from onmt.models.model_saver import ModelSaver
from torch import Tensor, nn

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, Record, logger, wraps_for_graphs
from onmt_graph.io.locks import claim
from onmt_graph.neural.models.checkpoint import FORMAT_VERSION, open_graph_checkpoint, save_whole
from onmt_graph.neural.settings.records import state_of

ADVICE = "checkpoints from before this step are sound; try a lower learning_rate"


class GraphSaver(ModelSaver):
    """Writes `<save_model>_step_N.pt`. The host decides when, and which ones to delete."""

    def __init__(self, opt: Namespace, model: nn.Module, model_opt: Namespace, *more: Any) -> None:
        super().__init__(opt.save_model, model, model_opt, *more)
        self.opt = opt
        self.valid_score: list[Any] | None = None

    def path(self, step: int | str) -> str:
        return f"{self.base_path}_step_{step}.pt"

    def take_over(self) -> None:
        """Lock the checkpoint path, and count a resumed run's old files towards keep_checkpoint."""
        names = glob.glob(f"{glob.escape(self.base_path)}_step_*.pt")
        steps = sorted(int(x[1]) for name in names if (x := re.search(r"_([0-9]+)\.pt$", name)))
        run, start = state_of(self.opt), os.path.realpath(self.opt.train_from)
        self._lock = claim(self.path(0))
        if not self._lock:
            logger.warning(
                "another run is writing %s, and the two will overwrite each other", self.path("N")
            )
        elif run.first_step > 1 and start == os.path.realpath(self.path(run.first_step - 1)):
            if self.keep_checkpoint > 0:
                self.checkpoint_queue.extend(self.path(n) for n in steps if n < run.first_step)
        elif steps:
            logger.warning(
                "%s is from an earlier run, and may be overwritten", self.path(steps[-1])
            )

    def _save(self, step: int, model: nn.Module) -> tuple[str | None, None]:
        if torch.distributed.is_initialized() and torch.distributed.get_rank() != 0:
            return None, None
        run = state_of(self.opt)
        opt = {name: value for name, value in vars(self.model_opt).items() if name != "graph_run"}
        opt |= {"graph_longest_text": run.longest_text, "graph_bucket": run.bucket}
        opt |= {"graph_decoding": self.opt.graph_decoding, "graph_valid_score": self.valid_score}
        opt["graph_format"] = FORMAT_VERSION  # the run may have started from an older format
        opt["_all_transform"] = list(opt["_all_transform"])  # older torch cannot load a set safely
        # Store tied weights as separate copies, or onmt_average_models would add to them twice.
        weights = {name: value.to("cpu", copy=True) for name, value in model.state_dict().items()}
        if not all(weight.isfinite().all() for weight in weights.values()):
            raise InputError(f"step {step}: the weights are no longer finite; {ADVICE}")
        # A copy generator's nested weights must stay under "model", or the host cannot find them.
        plain = [name for name in ("weight", "bias") if f"generator.{name}" in weights]
        generator = {name: weights.pop(f"generator.{name}") for name in plain}
        checkpoint = {
            "model": weights,
            "generator": generator,
            "vocab": vocabs_to_dict(self.vocabs),
            "opt": Namespace(**opt),
            "optim": self.optim.state_dict(),
        }
        logger.info("Saving checkpoint %s", self.path(step))
        save_whole(checkpoint, self.path(step))
        return self.path(step), None


class BestSaver(GraphSaver):
    """Writes `<save_model>_best.pt` whenever validation improves."""

    def __init__(self, latest: GraphSaver) -> None:
        keep = 0 if latest.keep_checkpoint == 0 else -1
        parts = latest.model, latest.model_opt, latest.vocabs, latest.optim
        super().__init__(latest.opt, *parts, keep)
        is_resumed = self.opt.train_from and self.opt.reset_optim != "all"
        if is_resumed and os.path.exists(self.path()):
            self.valid_score = open_graph_checkpoint(self.path())["opt"].graph_valid_score

    def path(self, step: int | str = 0) -> str:
        return f"{self.base_path}_best.pt"

    def offer(self, criterion: str, score: float, moving_average: Sequence[Tensor] | None) -> None:
        """Save the model if its score is the best so far. A tie goes to the later model."""
        best = self.valid_score
        if best is None or best[0] != criterion or score >= best[1]:
            self.valid_score = [criterion, score]
            self.save(self.optim.training_step - 1, moving_average)


@wraps_for_graphs(onmt.models.model_saver, "build_model_saver")
def _build_model_saver(
    _: Host,
    model_opt: Namespace,
    opt: Namespace,
    model: nn.Module,
    vocabs: Record,
    optim: Any,
    device_id: int,
) -> ModelSaver:
    """Replace the host's saver, which leaves a partial checkpoint if it is killed while writing."""
    saver = GraphSaver(opt, model, model_opt, vocabs, optim, opt.keep_checkpoint)
    if device_id <= 0 and opt.keep_checkpoint:
        saver.take_over()
    return saver
