"""How the plugin steps into the host where the host has no registry."""

import functools
import logging
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

# The host's function, which a wrapper receives first.
Host: TypeAlias = Callable[..., Any]
# The host's dictionaries of vocabularies, of a checkpoint and of a batch.
Record: TypeAlias = dict[str, Any]

_Wrapper = TypeVar("_Wrapper", bound=Callable[..., Any])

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


def is_graph_run(opt: Namespace) -> bool:
    """Whether these options, of a command or of a checkpoint, are for graphs."""
    return hasattr(opt, "graph_format")
