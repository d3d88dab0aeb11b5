"""Helpers that patch OpenNMT-py where it offers no extension point."""

import functools
import logging
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import torch

from onmt_graph.neural.data.batching import Batch, Collator
from onmt_graph.neural.prepare.preparer import Preparer
from onmt_graph.neural.prepare.preparers import preparer_for
from onmt_graph.neural.settings.records import ModelSpec, is_graph_run, state_of

# The host's original function, which a wrapper receives as its first argument.
Host: TypeAlias = Callable[..., Any]
# One of the host's dictionaries: the vocabularies, a checkpoint or a batch.
Record: TypeAlias = dict[str, Any]

_Wrapper = TypeVar("_Wrapper", bound=Callable[..., Any])
_Kind = TypeVar("_Kind")

logger = logging.getLogger("onmt")


def wraps(owner: object, name: str) -> Callable[[_Wrapper], _Wrapper]:
    """Route calls of the host's `owner.name` to the decorated function, as `(host, *args)`."""

    def install(wrapper: _Wrapper) -> _Wrapper:
        host = getattr(owner, name)

        @functools.wraps(host)
        def wrapped(*args: Any, **kwargs: Any) -> Any:
            return wrapper(host, *args, **kwargs)

        setattr(owner, name, wrapped)
        # Host modules that imported the function by name hold references of their own.
        for module_name, module in list(sys.modules.items()):
            if module_name.startswith("onmt.") and vars(module).get(name) is host:
                setattr(module, name, wrapped)
        return wrapper

    return install


def wraps_for_graphs(owner: object, name: str) -> Callable[[_Wrapper], object]:
    """Like `wraps`, but only for runs on graphs. Other calls go straight to the host."""

    def choose(wrapper: _Wrapper, host: Host, *args: Any, **kwargs: Any) -> Any:
        is_ours = any(map(is_graph_run, (*args, *kwargs.values())))
        return wrapper(host, *args, **kwargs) if is_ours else host(*args, **kwargs)

    return lambda wrapper: wraps(owner, name)(functools.partial(choose, wrapper))


def specialise(made_by_host: object, subclass: type[_Kind]) -> _Kind:
    """Change the class of an object that the host creates at a point that cannot be wrapped."""
    made_by_host.__class__ = subclass
    return cast(_Kind, made_by_host)


def reading_of(
    spec: ModelSpec, vocabs: Record, device: torch.device, label_dropout: float = 0.0
) -> tuple[Preparer, Collator]:
    tokens = vocabs["src"].ids_to_tokens, vocabs["tgt"].ids_to_tokens
    preparer = preparer_for(spec.preparation, *tokens, label_dropout)
    return preparer, Collator(preparer, vocabs["tgt"][vocabs["decoder_start_token"]], device)


def host_batch(batch: Batch) -> Record:
    """Convert a batch to the host's format.

    The host never looks inside `src`, so it can be a `Source`.
    """
    record: Record = {"src": batch.source, "srclen": batch.source.lengths, "batch": batch}
    record["ind_in_bucket"] = [row.rank for row in batch.rows]
    return record if batch.targets is None else record | {"tgt": batch.targets[:, :, None]}


def log_warnings(opt: Namespace) -> None:
    for warning in state_of(opt).warnings:
        logger.warning("%s", warning)
