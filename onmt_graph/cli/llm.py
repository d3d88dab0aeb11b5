"""The arguments of the commands that can ask the user's language model."""

import argparse
from typing import TYPE_CHECKING

from onmt_graph.cli.inputs import whole_number
from onmt_graph.errors import InputError
from onmt_graph.schema.model import Schema

if TYPE_CHECKING:
    from onmt_graph.llm.writer import LanguageModelWriter


def add_llm_arguments(parser: argparse.ArgumentParser, purpose: str) -> None:
    group = parser.add_argument_group("your own language model")
    group.add_argument(
        "--llm",
        metavar="URL",
        help=f"an OpenAI-style endpoint, such as http://127.0.0.1:11434/v1, that {purpose}. Your "
        "data is sent there, with any key in OPENAI_API_KEY. The default checker is then "
        "`entailment`",
    )
    group.add_argument("--llm-model", metavar="NAME", help="the model to ask there")
    group.add_argument("--about", default="", metavar="TEXT", help="what the data is about")
    group.add_argument("--style", default="", metavar="TEXT", help='such as "warm, British"')
    group.add_argument(
        "--llm-jobs", type=whole_number, default=4, metavar="N", help="requests at once; default: 4"
    )
    group.add_argument(
        "--llm-timeout", type=whole_number, default=300, metavar="SECONDS", help="default: 300"
    )


def llm_of(args: argparse.Namespace, schema: Schema) -> "LanguageModelWriter | None":
    if not args.llm:
        for name in filter(vars(args).get, ("llm_model", "about", "style")):
            raise InputError(f"--{name.replace('_', '-')} needs --llm URL")
        return None
    if not args.llm_model:
        raise InputError("--llm needs --llm-model NAME")
    if vars(args).get("model"):
        raise InputError("--llm and -m each name a writer; give one of them")
    from onmt_graph.jobs.setup import load_llm

    return load_llm(
        args.llm,
        args.llm_model,
        schema,
        args.about,
        args.style,
        jobs=args.llm_jobs,
        timeout=args.llm_timeout,
    )
