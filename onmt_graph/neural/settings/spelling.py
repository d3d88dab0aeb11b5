"""Finds where the user gave each option, and which of the names are mistyped."""

from collections.abc import Iterator, Sequence

import yaml

from onmt_graph.errors import InputError, suggestion
from onmt_graph.neural.settings.options import OPTIONS, TRANSLATION_OPTIONS

# onmt_train shares its file with onmt_build_vocab, which alone reads these.
_OF_BUILD_VOCAB = {"num_threads", "vocab_sample_queue_size", "learn_subwords_size"}


def places_of(words: Sequence[str]) -> dict[str, str]:
    """Where each option was given. A flag overrides the configuration file."""
    flags: dict[str, str] = {}
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word.startswith("-"):
            name, _, value = word.lstrip("-").partition("=")
            flags[name] = value or following
    in_file = _config_places(flags["config"]) if "config" in flags else {}
    return in_file | dict.fromkeys(flags, "command line")


def _config_places(path: str) -> dict[str, str]:
    try:
        with open(path, encoding="utf-8") as file:
            root = yaml.compose(file)
    except (OSError, ValueError, yaml.YAMLError):
        return {}  # the host reports a file that it cannot read
    keys = [key for key, _ in root.value] if isinstance(root, yaml.MappingNode) else []
    return {str(key.value): f"{path}:{key.start_mark.line + 1}" for key in keys}


def refuse_misspellings(places: dict[str, str], known: set[str]) -> None:
    for name, place in places.items():
        if name in OPTIONS and "model" in known:
            raise InputError(f"{place}: {name} is a training option; the checkpoint has its value")
        if name in OPTIONS or name in known:
            continue
        if name in TRANSLATION_OPTIONS:
            raise InputError(f"{place}: {name} is for onmt_translate; put it in graph_decoding")
        if name.lower().startswith(("graph_", "graph-")):
            # The shared prefix would make any two names look alike.
            endings = [each.removeprefix("graph_") for each in OPTIONS | TRANSLATION_OPTIONS]
            hint = suggestion(name[len("graph_") :], endings, cutoff=0.5)
            hint = hint.replace("mean ", "mean graph_")
            raise InputError(f"{place}: unknown option {name}{hint or '; -h lists the options'}")
        if hint := suggestion(name, OPTIONS, cutoff=0.88):
            raise InputError(f"{place}: unknown option {name}{hint}")


def unknown_keys(places: dict[str, str], known: set[str], left_over: list[str]) -> Iterator[str]:
    """Yield a warning for each unknown option.

    `left_over` is what the parser did not accept, which excludes valid abbreviations.
    """
    for name in dict.fromkeys(word.lstrip("-").partition("=")[0] for word in left_over):
        if name in places.keys() - known - _OF_BUILD_VOCAB:
            yield f"{places[name]}: unknown option {name} is ignored{suggestion(name, known, 0.8)}"
