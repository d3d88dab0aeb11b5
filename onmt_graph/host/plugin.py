"""Importing this module installs the plugin. autoload.py does so right after `import onmt`."""

import logging
import sys
import warnings
from errno import EDQUOT, ENOSPC
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, TracebackType
from typing import Any

import onmt

from onmt_graph.errors import InputError
from onmt_graph.host import checkpoints, datasets  # noqa: F401 (each wraps its part of the host)
from onmt_graph.host.models import building  # noqa: F401
from onmt_graph.host.options import command_line, definitions  # noqa: F401
from onmt_graph.host.seam import Host, wraps
from onmt_graph.host.training import start, trainer  # noqa: F401
from onmt_graph.runtime.devices import limit_threads

HOST_VERSION = "3.5.1"


@wraps(onmt.utils.logging, "init_logger")
def _init_logger(host: Host, *args: Any, **kwargs: Any) -> logging.Logger:
    """Send onmt_graph's log messages to the host's log too."""
    theirs, ours = host(*args, **kwargs), logging.getLogger("onmt_graph")
    ours.handlers = theirs.handlers
    ours.setLevel(theirs.level)
    return theirs


def _print_mistakes_plainly() -> None:
    show_traceback = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        is_command = Path(sys.argv[0]).name.startswith("onmt_")  # not the user's own program
        if isinstance(error, InputError):
            print(error, file=sys.stderr)
        elif is_command and isinstance(error, KeyboardInterrupt):
            print("interrupted", file=sys.stderr)
        elif is_command and isinstance(error, OSError) and error.errno in (ENOSPC, EDQUOT):
            print(f"{error.filename or 'cannot write'}: {error.strerror}", file=sys.stderr)
        else:
            show_traceback(kind, error, trace)

    sys.excepthook = hook


class _MainCaller(SourceFileLoader):
    """Makes `python -m` call the patched module's `main`, and not rerun the unpatched source."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(f"from {fullname} import main; main()", self.path, "exec")


def _keep_wraps_under_python_m() -> None:
    for module in (onmt.bin.build_vocab, onmt.bin.average_models, onmt.bin.release_model):
        module.__spec__.loader = _MainCaller(module.__name__, module.__file__)
        warnings.filterwarnings("ignore", f"'{module.__name__}' found in sys.modules")


if onmt.__version__ != HOST_VERSION:
    _cause = f"is tested with OpenNMT-py {HOST_VERSION}, not {onmt.__version__}"
    warnings.warn(f"onmt_graph {_cause}", stacklevel=1)
limit_threads()
_print_mistakes_plainly()
_keep_wraps_under_python_m()
