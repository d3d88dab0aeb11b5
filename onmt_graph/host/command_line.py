"""Parsing: finds out what the user wrote and where, and whether the run is one on graphs."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

import yaml
from onmt.utils.parse import ArgumentParser

from onmt_graph.errors import InputError, suggestion
from onmt_graph.graph import is_corpus_name
from onmt_graph.host import settings
from onmt_graph.host.checkpoint import FORMAT_VERSION
from onmt_graph.host.encoder import graph_encoders
from onmt_graph.host.options import OPTIONS, TRANSLATION_OPTIONS
from onmt_graph.host.presets import apply_preset
from onmt_graph.host.seam import Host, wraps


@wraps(ArgumentParser, "parse_known_args")
def _parse_known_args(
    host: Host,
    parser: ArgumentParser,
    args: Sequence[str] | str | None = None,
    *rest: Any,
    **more: Any,
) -> tuple[Namespace, list[str]]:
    """The host ignores unknown options, and cannot tell a default from the user's choice."""
    words = shlex.split(args) if isinstance(args, str) else sys.argv[1:] if args is None else args
    places = _places(words)
    known = {flag.lstrip("-") for flag in parser._option_string_actions}
    _refuse_misspellings(places, known)

    try:
        opt, unknown = host(parser, args, *rest, **more)
    except _BadValue as bad:
        raise InputError(f"{places.get(bad.name, 'options')}: {bad.name}: {bad.cause}") from None

    if _reads_graphs(opt):
        opt.graph_format = FORMAT_VERSION
        # An abbreviated flag shows only in its value.
        changed = {name for name, value in vars(opt).items() if value != parser.get_default(name)}
        given = dict.fromkeys(changed, "command line") | places
        given |= apply_preset(opt, given)
        opt._given = sorted(given)
        settings.complete(opt, given)
    elif getattr(opt, "graph_preset", None):
        raise InputError(
            f"{places.get('graph_preset', 'options')}: graph_preset needs graph corpora, "
            "whose names end in .jsonl or .jsonl.gz"
        )
    elif getattr(opt, "encoder_type", None) in graph_encoders():
        raise InputError(
            f"{places.get('encoder_type', 'options')}: encoder_type {opt.encoder_type} needs "
            "graph corpora, whose names end in .jsonl or .jsonl.gz"
        )
    return opt, unknown


class _BadValue(Exception):
    def __init__(self, name: str, cause: str) -> None:
        self.name, self.cause = name, cause


@wraps(ArgumentParser, "error")
def _error(host: Host, parser: ArgumentParser, message: str) -> None:
    """argparse would bury the cause under hundreds of lines of usage."""
    for name in OPTIONS | TRANSLATION_OPTIONS:
        prefix = f"argument --{name}/-{name}: "
        if message.startswith(prefix):
            raise _BadValue(name, message.removeprefix(prefix))
    host(parser, message)


def _places(words: Sequence[str]) -> dict[str, str]:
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


def _refuse_misspellings(places: dict[str, str], known: set[str]) -> None:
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
            hint = suggestion(name[len("graph_") :], endings, cutoff=0.5).replace(
                "mean ", "mean graph_"
            )
            raise InputError(f"{place}: unknown option {name}{hint or '; -h lists the options'}")
        if hint := suggestion(name, OPTIONS, cutoff=0.88):
            raise InputError(f"{place}: unknown option {name}{hint}")


def _reads_graphs(opt: Namespace) -> bool:
    if hasattr(opt, "src"):
        return is_corpus_name(opt.src)
    sources = [str(corpus.get("path_src")) for corpus in settings.corpora(opt).values()]
    texts = [source for source in sources if not is_corpus_name(source)]
    if texts and len(texts) < len(sources):
        raise InputError(f"{texts[0]}: is not a graph corpus, but other sources in `data` are")
    return len(texts) < len(sources)
