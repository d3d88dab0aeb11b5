"""Reads what `torch.save` wrote, and runs no code from it.

A pickle can call any function that it names, so only plain data types are allowed here. torch's
`weights_only` is no substitute: before 2.6 it can run code too, and 2.2 rejects a Namespace.
"""

import io
import pickle
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, BinaryIO

import torch

from onmt_graph.errors import InputError
from onmt_graph.io.files import AnyPath, reading

_DTYPES = [name for name, value in vars(torch).items() if isinstance(value, torch.dtype)]
_ALLOWED = {
    "__builtin__": ("set", "frozenset"),  # as pickle's protocol 2 names them
    "argparse": ("Namespace",),
    "collections": ("Counter", "OrderedDict"),
    "torch": ("Size", "device", *_DTYPES),
    "torch._utils": ("_rebuild_parameter", "_rebuild_tensor_v2"),
}


class _NotAllowedError(Exception):
    pass


class _DataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name not in _ALLOWED.get(module, ()):
            raise _NotAllowedError
        return super().find_class(module, name)


class _OutlineUnpickler(_DataUnpickler):
    def persistent_load(self, storage: Any) -> None:
        return None

    def find_class(self, module: str, name: str) -> Any:
        if module == "torch._utils" or (module == "torch" and name.endswith("Storage")):
            return lambda *_: None
        return super().find_class(module, name)


def load(path: AnyPath) -> Any:
    """Load a checkpoint, with its tensors on the CPU."""
    with _opened(path) as file:
        if zipfile.ZipFile(file).testzip():  # torch writes checksums, but does not look at them
            raise damaged(path)
        file.seek(0)
        # torch.load would first look for TorchScript and for older formats, which can hold code.
        archive, restricted = (
            torch.PyTorchFileReader(file),
            SimpleNamespace(Unpickler=_DataUnpickler),
        )
        return torch.serialization._load(archive, "cpu", restricted)


def load_outline(path: AnyPath) -> Any:
    """As `load`, with None for each tensor. It is quick for a file of any size."""
    with _opened(path) as file, zipfile.ZipFile(file) as archive:
        [name] = (name for name in archive.namelist() if name.endswith("/data.pkl"))
        return _OutlineUnpickler(io.BytesIO(archive.read(name))).load()


def damaged(path: AnyPath) -> InputError:
    return InputError(f"{path}: is damaged, or is not an OpenNMT-py checkpoint")


@contextmanager
def _opened(path: AnyPath) -> Iterator[BinaryIO]:
    with reading(path) as file:
        try:
            yield file
        except _NotAllowedError:
            raise InputError(f"{path}: holds code besides its data, so it is not opened") from None
        except Exception:  # a damaged archive raises almost anything
            raise damaged(path) from None
