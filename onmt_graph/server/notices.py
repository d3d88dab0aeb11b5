"""A warning about a request goes to its client, and not into the server's log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_OF_REQUEST: ContextVar[list[str] | None] = ContextVar("warnings", default=None)


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """Collects the warnings of this task, and of the threads that inherit its context."""
    warnings: list[str] = []
    token = _OF_REQUEST.set(warnings)
    try:
        yield warnings
    finally:
        _OF_REQUEST.reset(token)


class _Diverter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if (warnings := _OF_REQUEST.get()) is None:
            logging.getLogger().handle(record)
        elif record.getMessage() not in warnings:
            warnings.append(record.getMessage())


def divert_warnings() -> None:
    logger = logging.getLogger("onmt_graph")
    logger.handlers, logger.propagate = [_Diverter()], False
