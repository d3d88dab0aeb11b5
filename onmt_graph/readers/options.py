"""What a user can tell the readers."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    lang: str | None = None  # of the texts to keep, or of the rules for deep graphs
    text: Literal["raw", "tokens"] = "raw"  # a treebank's sentence as written, or spaced
    deep: bool = False  # derive deep graphs from a treebank
