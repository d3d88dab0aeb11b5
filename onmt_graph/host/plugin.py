"""Importing this module installs the plugin. autoload.py does so right after `import onmt`."""

import sys
import warnings
from importlib.machinery import SourceFileLoader
from types import CodeType, TracebackType

import onmt

from onmt_graph.errors import InputError
from onmt_graph.host import (  # noqa: F401 (each registers or wraps its part of the host)
    averaging,
    command_line,
    dataset,
    encoder,
    export,
    model,
    optimiser,
    options,
    saving,
    training,
    translation,
    vocab,
)

TESTED_HOST_VERSION = "3.5.1"


def _print_mistakes_plainly() -> None:
    show_traceback = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, InputError):
            print(error, file=sys.stderr)
        else:
            show_traceback(kind, error, trace)

    sys.excepthook = hook


class _MainCaller(SourceFileLoader):
    """`python -m` runs a module's source afresh, without its wraps; this calls the loaded one."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(f"from {fullname} import main; main()", self.path, "exec")


def _keep_wraps_under_python_m() -> None:
    for module in (onmt.bin.build_vocab, onmt.bin.average_models, onmt.bin.release_model):
        module.__spec__.loader = _MainCaller(module.__name__, module.__file__)
        warnings.filterwarnings("ignore", f"'{module.__name__}' found in sys.modules")


if onmt.__version__ != TESTED_HOST_VERSION:
    warnings.warn(
        f"onmt_graph is tested with OpenNMT-py {TESTED_HOST_VERSION}, not {onmt.__version__}",
        stacklevel=1,
    )
_print_mistakes_plainly()
_keep_wraps_under_python_m()
