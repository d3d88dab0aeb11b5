"""An experiment's YAML file -> the runs to make, and the tables that compare them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from onmt_graph.errors import InputError, at, suggestion
from onmt_graph.io.text import read_document

RECIPES = Path(__file__).resolve().parent.parent

Options = dict[str, Any]

_SYSTEM_KEYS = {"options": dict, "grid": dict, "translate": dict, "seeds": list}
_KIND_NAMES: dict[type, str] = {dict: "mapping", list: "list", str: "name"}
_TABLE_KEYS = {"corpus": str, "systems": list, "by": str}
_KEYS = {
    **dict.fromkeys(("recipe", "config", "lang", "protocol"), str),
    **dict.fromkeys(("systems", "tables"), dict),
    **_SYSTEM_KEYS,
}


@dataclass(frozen=True)
class Run:
    system: str  # as the file names it
    title: str  # with its point of the grid
    seed: int
    config: Options  # all of onmt_train's options
    translate: Options  # flags of onmt_translate

    @property
    def slug(self) -> str:
        return re.sub(r"[^\w.=]+", "-", self.title).strip("-.")

    @property
    def name(self) -> str:
        return f"{self.slug}-seed{self.seed}"


@dataclass(frozen=True)
class Table:
    corpus: str
    runs: list[Run]
    by: str | None


@dataclass(frozen=True)
class Plan:
    recipe: Path
    lang: str | None
    protocol: str
    runs: list[Run]
    tables: dict[str, Table]


def read_plan(path: Path) -> Plan:
    content = _read_yaml(path)
    with at(str(path)):
        spec = _checked(content, _KEYS)
        recipe, lang = RECIPES / spec.get("recipe", ""), spec.get("lang")
        if not (recipe / "cpu.yaml").is_file():
            known = ", ".join(sorted(each.parent.name for each in RECIPES.glob("*/cpu.yaml")))
            raise InputError(f"recipe must be one of {known}")
        base = _read_config(
            spec.get("config") or _default_config(recipe), recipe, path.parent, lang
        )
        runs: list[Run] = []
        for name, own in (spec.get("systems") or {"": None}).items():
            with at(f"system {name}" if name else ""):
                runs += _expand(str(name), _checked(own, _SYSTEM_KEYS), spec, base)
        names = [run.name.casefold() for run in runs]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f"two runs would both be called {twice}")
        tables = {}
        for name, own in (spec.get("tables") or {"dev": None}).items():
            with at(f"table {name}"):
                tables[str(name)] = _table(str(name), _checked(own, _TABLE_KEYS), runs)
    return Plan(recipe, lang, spec.get("protocol", "default"), runs, tables)


def _expand(name: str, own: Options, common: Options, base: Options) -> Iterator[Run]:
    options, grid, translate = (
        common.get(key, {}) | own.get(key, {}) for key in ("options", "grid", "translate")
    )
    seeds = own.get("seeds", common.get("seeds", [1]))
    if not seeds or not all(type(seed) is int and seed > 0 for seed in seeds):
        raise InputError("seeds must be whole numbers from 1")
    for key, values in grid.items():
        if not isinstance(values, list) or not values:
            raise InputError(f"the grid needs a list of values for {key}")
    for values in product(*grid.values()):
        point = dict(zip(grid, values, strict=True))
        title = " ".join([name, *(f"{key}={value}" for key, value in point.items())]).strip()
        config = {k: v for k, v in (base | options | point).items() if v is not None}
        yield from (Run(name, title or "model", seed, config, translate) for seed in seeds)


def _table(name: str, spec: Options, runs: list[Run]) -> Table:
    if not re.fullmatch(r"\w[\w.-]*", name) or name == "runs":
        raise InputError("its name must suit a file, and not be runs")
    known = list(dict.fromkeys(run.system for run in runs))
    systems = list(dict.fromkeys(map(str, spec.get("systems") or known)))
    for system in systems:
        if system not in known:
            raise InputError(f"there is no system {system}{suggestion(system, known)}")
    chosen = [run for system in systems for run in runs if run.system == system]
    return Table(spec.get("corpus", "dev"), chosen, spec.get("by"))


def _default_config(recipe: Path) -> str:
    [name] = re.findall(r"^default_config=(.+)", read_document(recipe / "run.sh"), re.MULTILINE)
    return name


def _read_config(name: str, recipe: Path, folder: Path, lang: str | None) -> Options:
    """As run.sh finds it, with what CONFIG.LANG.yaml adds."""
    path = next((p for p in (recipe / f"{name}.yaml", folder / name) if p.is_file()), None)
    if not path:
        raise InputError(f"the recipe has no config {name}, and there is no such file")
    parts = [_read_yaml(p) for p in (path, path.with_suffix(f".{lang}.yaml")) if p.is_file()]
    if not all(isinstance(part, dict) for part in parts):
        raise InputError(f"{path} does not hold options")
    return {key: value for part in parts for key, value in part.items()}


class _Loader(yaml.SafeLoader):
    """PyYAML would keep the last of two equal keys, and so lose a system."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(
                    None, None, f"{key.value} is given twice", key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def _read_yaml(path: Path) -> Any:
    try:
        return yaml.load(read_document(path), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: is not YAML: {str(error).splitlines()[0]}") from None


def _checked(spec: Any, kinds: Mapping[str, type]) -> Options:
    if spec is not None and not isinstance(spec, dict):
        raise InputError(f"needs keys from {', '.join(kinds)}")
    for key, value in (spec or {}).items():
        if key not in kinds:
            hint = suggestion(str(key), kinds) or f"; the keys are {', '.join(kinds)}"
            raise InputError(f"unknown key {key}{hint}")
        if not isinstance(value, kinds[key]):
            raise InputError(f"{key} must be a {_KIND_NAMES[kinds[key]]}")
    return spec or {}
