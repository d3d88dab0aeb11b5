"""Adds the `graph_` options to the host's parsers."""

from argparse import ArgumentParser
from typing import Any

import onmt.opts

from onmt_graph.host.seam import Host, wraps
from onmt_graph.neural.settings.options import OPTIONS, TRANSLATION_OPTIONS, VOCABULARY_OPTIONS

# Extra choices for two of the host's options. training/optimiser.py implements them.
_MORE_CHOICES = {"optim": ["muon", "relative_adam"], "decay_method": ["linear"]}


@wraps(onmt.opts, "data_prepare_opts")
def _data_prepare_opts(host: Host, parser: ArgumentParser, build_vocab_only: bool = False) -> None:
    """Add the training options.

    Adding them through a transform, as the host intends, would also give them to onmt_translate.
    """
    host(parser, build_vocab_only)
    _add(parser, VOCABULARY_OPTIONS if build_vocab_only else OPTIONS)


@wraps(onmt.opts, "translate_opts")
def _translate_opts(host: Host, parser: ArgumentParser) -> None:
    host(parser)
    _add(parser, TRANSLATION_OPTIONS)


def _add(parser: ArgumentParser, options: dict[str, dict[str, Any]]) -> None:
    group = parser.add_argument_group("Graphs (onmt_graph)")
    for name, settings in options.items():
        group.add_argument(f"--{name}", f"-{name}", **settings)


@wraps(onmt.opts, "train_opts")
def _train_opts(host: Host, parser: ArgumentParser) -> None:
    host(parser)
    for action in parser._actions:
        if action.dest in _MORE_CHOICES:
            action.choices = [*(action.choices or []), *_MORE_CHOICES[action.dest]]
