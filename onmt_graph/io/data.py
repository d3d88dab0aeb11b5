"""Reads YAML with every scalar as a string, so that `no`, `NA` and `007` stay as written."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from onmt_graph.errors import InputError
from onmt_graph.io.files import AnyPath
from onmt_graph.io.text import read_document

_FAST_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_MOST_NODES = 200_000  # with aliases, a few lines can make billions


class Placed(str):
    """A string that remembers its file and line, for error messages."""

    place = ""


def load_yaml(path: Path) -> Any:
    """Load one of the package's own YAML files."""
    return yaml.load(path.read_bytes(), _FAST_LOADER)


def read_yaml(path: AnyPath) -> Any:
    """Read a user's YAML or JSON file. Each string in the result is a `Placed`."""
    return parse_yaml(read_document(path), path)


def parse_yaml(document: str, path: AnyPath) -> Any:
    """Parse YAML text. `path` is only used to say where each string or error is."""
    count = iter(range(_MOST_NODES))

    def plain(node: yaml.Node) -> Any:
        place = f"{path}:{node.start_mark.line + 1}"
        if next(count, None) is None:
            raise InputError(f"{place}: has more than {_MOST_NODES:,} values")
        if isinstance(node, yaml.ScalarNode):
            if (
                not node.style
                and node.value.startswith(("“", "„", "‘"))
                and node.value[-1] in "”“’"
            ):
                raise InputError(
                    f'{place}: has curly quotation marks; YAML needs straight ones (")'
                )
            return _placed(node.value, place)
        if isinstance(node, yaml.SequenceNode):
            return list(map(plain, node.value))
        found: dict[Any, Any] = {}
        for key, value in ((plain(key), plain(value)) for key, value in node.value):
            if not isinstance(key, str):
                raise InputError(f'{place}: a text that starts with {{ needs quotation marks (")')
            if key in found:
                raise InputError(f"{place_of(key)}: the key {key} occurs twice")
            found[key] = value
        return found

    try:
        text = document.expandtabs(2) if document.lstrip().startswith("{") else document
        root = yaml.compose(text, Loader=yaml.BaseLoader)
        return root and plain(root)
    except yaml.YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", "") or error
        place = f"{path}:{mark.line + 1}" if mark else path
        hint = (
            'a text with {, [, : or # in it needs quotation marks ("), and only spaces may indent'
        )
        raise InputError(f"{place}: not valid YAML: {cause}; {hint}") from None
    except RecursionError:
        raise InputError(f"{path}: is nested too deeply") from None


def with_places(data: Any, place: str | None) -> Any:
    """Convert Python data to the form that `read_yaml` returns, with each string at `place`.

    If `place` is None, the strings are plain `str`.
    """
    if isinstance(data, Mapping):
        return {with_places(key, place): with_places(x, place) for key, x in data.items()}
    if isinstance(data, list | tuple):
        return [with_places(item, place) for item in data]
    text = "" if data is None else str(data).lower() if isinstance(data, bool) else str(data)
    return text if place is None else _placed(text, place)


def place_of(data: Any) -> str:
    """The file and line of a string, or of the first string in a list or dict."""
    if isinstance(data, list | dict):
        return place_of(next(iter(data), ""))
    return getattr(data, "place", "")


def _placed(text: str, place: str) -> Placed:
    placed = Placed(text)
    placed.place = place
    return placed


def as_list(value: Any) -> list[Any]:
    """For a key that takes one item or a list of them."""
    return value if isinstance(value, list) else [value]
