"""The stopping rule of Hong et al. 2019: stop once training accuracy passes validation accuracy."""

from onmt.utils import Statistics
from torch import Tensor, nn

from onmt_graph.host.seam import logger


class OverfittingStop:
    """Stands in for the host's EarlyStopping. Training counts since the last validation."""

    current_tolerance = None  # the host reports it

    def __init__(self, training_loss: nn.Module) -> None:
        self._training = Statistics()
        self._has_stopped = False
        training_loss.register_forward_hook(self._count)

    def _count(self, _: nn.Module, args: object, result: tuple[Tensor, Statistics]) -> None:
        self._training.update(result[1])

    def is_overfit(self, validation: Statistics) -> bool:
        return self._training.accuracy() > validation.accuracy()

    def __call__(self, validation: Statistics, step: int) -> None:
        if self.is_overfit(validation):
            self._has_stopped = True
            logger.info(
                "Stopping at step %d: training accuracy %.2f has passed validation accuracy %.2f",
                *(step, self._training.accuracy(), validation.accuracy()),
            )
        self._training = Statistics()

    def has_stopped(self) -> bool:
        return self._has_stopped
