"""Finds which options the user set and where, and whether the run reads graphs."""

import shlex
import sys
from argparse import Namespace
from typing import Any

from onmt.bin import train
from onmt.decoders import str2dec
from onmt.utils.parse import ArgumentParser

from onmt_graph.errors import InputError
from onmt_graph.graph import is_corpus_name
from onmt_graph.host.models.encoder import all_encoders
from onmt_graph.host.seam import Host, wraps
from onmt_graph.neural.models.checkpoint import FORMAT_VERSION
from onmt_graph.neural.settings.audit import audit
from onmt_graph.neural.settings.completion import complete, corpora
from onmt_graph.neural.settings.encoders import graph_encoders
from onmt_graph.neural.settings.options import OPTIONS, TRANSLATION_OPTIONS
from onmt_graph.neural.settings.presets import apply_preset
from onmt_graph.neural.settings.records import RunState
from onmt_graph.neural.settings.spelling import places_of, refuse_misspellings, unknown_keys


@wraps(ArgumentParser, "parse_known_args")
def _parse_known_args(host: Host, parser: Any, args: Any = None, *rest: Any, **more: Any) -> Any:
    """Parse the options and, for a run on graphs, complete and check them.

    The host ignores unknown options, and cannot tell a default from the user's choice.
    """
    words = shlex.split(args) if isinstance(args, str) else sys.argv[1:] if args is None else args
    places = places_of(words)
    known = {flag.lstrip("-") for flag in parser._option_string_actions}
    refuse_misspellings(places, known)
    builds_vocab = "n_sample" in known and "train_steps" not in known

    def parse(parser: Any, *rest: Any, **more: Any) -> Any:
        for action in parser._actions:  # a pretrained model brings its own vocabulary
            if "graph_pretrained" in places and action.dest in ("src_vocab", "save_data"):
                action.required = False
        try:
            return host(parser, args, *rest, **more)
        except _BadValue as bad:
            name, cause = bad.args
            raise InputError(f"{places.get(name, 'options')}: {name}: {cause}") from None

    opt, unknown = parse(parser, *rest, **more)
    has_preset = vars(opt).get("graph_preset") not in (None, "none")
    if _reads_graphs(opt):
        # `places` misses abbreviated flags, so also look for values that are not the default.
        changed = {name for name, value in vars(opt).items() if value != parser.get_default(name)}
        given = dict.fromkeys(changed, "command line") | places
        if builds_vocab and opt.graph_preset != "none":
            # The vocabulary must suit the model, whose options this parser lacks.
            training, _ = parse(train._get_parser())
            taken = apply_preset(training, given).keys() & vars(opt).keys()
            vars(opt).update({name: vars(training)[name] for name in (*taken, "graph_preset")})
        elif "train_steps" in known:
            given |= apply_preset(opt, given)
        opt.graph_format = FORMAT_VERSION
        run = opt.graph_run = RunState(given)
        complete(opt, all_encoders(), str2dec)
        groups = [each for each in parser._action_groups if "Transform/" in str(each.title)]
        of_transforms = {action.dest for group in groups for action in group._group_actions}
        run.warnings += audit(opt, {name: given[name] for name in changed}, sorted(of_transforms))
        if not builds_vocab:  # onmt_build_vocab knows only a few of the config's keys
            run.warnings += unknown_keys(places, known, unknown)
    elif has_preset or vars(opt).get("encoder_type") in graph_encoders():
        name = "graph_preset" if has_preset else "encoder_type"
        cause = f"{getattr(opt, name)} needs graph corpora, whose names end in .jsonl or .jsonl.gz"
        raise InputError(f"{places.get(name, 'options')}: {name} {cause}")
    return opt, unknown


class _BadValue(Exception):
    """Holds an option's name and what is wrong with its value."""


@wraps(ArgumentParser, "error")
def _error(host: Host, parser: ArgumentParser, message: str) -> None:
    """Report a bad `graph_` value alone. argparse would add hundreds of lines of usage."""
    for name in OPTIONS | TRANSLATION_OPTIONS:
        prefix = f"argument --{name}/-{name}: "
        if message.startswith(prefix):
            raise _BadValue(name, message.removeprefix(prefix))
    host(parser, message)


def _reads_graphs(opt: Namespace) -> bool:
    if hasattr(opt, "src"):
        return is_corpus_name(opt.src)
    sources = [str(corpus.get("path_src")) for corpus in corpora(opt).values()]
    texts = [source for source in sources if not is_corpus_name(source)]
    if texts and len(texts) < len(sources):
        raise InputError(f"{texts[0]}: is not a graph corpus, but other sources in `data` are")
    return len(texts) < len(sources)
