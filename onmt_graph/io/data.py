"""The data files that come with the package."""

from pathlib import Path
from typing import Any

import yaml

# Every scalar stays text, so `no`, `NA` and `007` are what they look like.
TextLoader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def load_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), TextLoader)
