"""Creates the checker that the user names. torch is imported only if it needs a model."""

import os
from functools import lru_cache

from onmt_graph.checking.by_values import ValueChecker
from onmt_graph.checking.entailment.checker import EntailmentChecker
from onmt_graph.checking.entailment.windows import Tagger
from onmt_graph.checking.verdicts import Checker
from onmt_graph.io.files import AnyPath
from onmt_graph.languages.phrases import PhraseBook

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"


def load_checker(
    name: AnyPath, phrases: PhraseBook, device: str = "cpu", is_strict: bool = False
) -> Checker:
    """`name` is `values`, `entailment` for the default model, or a model's hub name or folder."""
    if name == "values":
        return ValueChecker(phrases)
    model = DEFAULT_MODEL if name == "entailment" else os.fspath(name)
    return EntailmentChecker(_tagger(model, device), phrases, is_strict)


@lru_cache(maxsize=1)
def _tagger(name: str, device: str) -> Tagger:
    from onmt_graph.neural.models.entailment import load_tagger
    from onmt_graph.runtime.devices import choose_device

    return load_tagger(name, choose_device(device))
