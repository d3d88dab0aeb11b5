"""Makes onmt_translate and the host's InferenceEnginePY generate from graphs with `Engine`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, tee
from typing import Any, NamedTuple

import onmt.translate.translator

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, log_warnings, wraps_for_graphs
from onmt_graph.host.search.loading import engine_from
from onmt_graph.io.files import refuse_to_replace, write_lines
from onmt_graph.neural.data.corpus import Line, check_lengths, paired_lines, parsed
from onmt_graph.neural.search.warnings import with_warnings
from onmt_graph.neural.settings.records import state_of
from onmt_graph.runtime.allocation import tune_allocation
from onmt_graph.writers.result import Hypothesis


class GraphInput(NamedTuple):
    """Replaces the host's batch iterator. It holds corpus lines, or None to read `-src`."""

    lines: Sequence[str] | None
    transforms: None = None  # the host reads this attribute


class FileTranslator:
    """Stands in for the host's Translator."""

    def __init__(self, opt: Namespace, reports: bool) -> None:
        self._opt = opt
        self._engine, self.model, self.vocabs = engine_from(opt, reports)
        # Unless the user set these, the host's defaults must not override the model's.
        unset = {"beam_size", "max_length", "max_length_ratio", *self._engine.spec.decoding}
        unset -= state_of(opt).given.keys()
        given = {name: value for name, value in vars(opt).items() if name not in unset}
        self._options = self._engine.options(**given)

    def _translate(self, source: GraphInput, *_: Any) -> tuple[list[list[Any]], list[list[str]]]:
        """Return the scores and the texts of each graph. An empty graph has the score None."""
        opt, engine, options = self._opt, self._engine, self._options
        if source.lines is None:
            check_lengths(opt.src, opt.tgt)
            name, lines, with_targets = opt.src, paired_lines(opt.src, opt.tgt), bool(opt.tgt)
        else:
            name, with_targets = "the list", False
            lines = (Line(name, number, x, None, None) for number, x in enumerate(source.lines, 1))
        graphs = (graph for _, graph in parsed(lines, engine.preparer))
        results = engine.generate(graphs, options, with_targets=with_targets)
        warned = with_warnings(name, results, engine.preparer, options, with_targets)
        # Generation is lazy, so an unwritable output file fails before any work is done.
        to_write, to_return = tee([replace(h, tokens=()) for h in each] for _, each in warned)
        if source.lines is None:
            write_lines(opt.output, map(self._line, chain.from_iterable(to_write)))
        found = list(to_return)
        scores = [[each.score for each in hypotheses] for hypotheses in found]
        return scores, [[each.text for each in hypotheses] for hypotheses in found]

    def _line(self, each: Hypothesis) -> str:
        has_score = self._opt.with_score and each.score is not None
        return f"{each.text}\t{each.score}" if has_score else each.text

    def _score(self, source: GraphInput) -> None:
        raise InputError("score_file and score_list are for language models; give tgt instead")


@wraps_for_graphs(onmt.translate.translator, "build_translator")
def _build_translator(
    _: Host, opt: Namespace, device_id: int = 0, report_score: bool = True, *args: Any, **more: Any
) -> FileTranslator:
    """Replace the host's translator.

    It ignores a checkpoint's decoding options, and empties the output file before it starts.
    """
    if opt.world_size > 1:
        raise InputError("translating graphs with world_size above 1 is not supported")
    refuse_to_replace(opt.output, [opt.src, opt.tgt, *opt.models])
    log_warnings(opt)
    tune_allocation()
    return FileTranslator(opt, report_score)
