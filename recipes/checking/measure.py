"""Measure a checker against people's ratings, and against errors that are made by rule."""

import argparse
import gzip
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from scipy.stats import mannwhitneyu, spearmanr

from checking.errors import Case, Spoiler
from onmt_graph.checking.faults import NO_SEX
from onmt_graph.checking.verdicts import Checker, Verdict
from onmt_graph.graph import Graph
from onmt_graph.io.files import write_lines
from onmt_graph.jobs.setup import verdicts_for
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.checkers import load_checker
from onmt_graph.readers import read_graphs
from onmt_graph.readers.objects import as_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.runtime.allocation import tune_allocation
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Schema

_FAULTS = ("incorrect", "contradictory", "not_checkable", "misleading")  # people's types of error
_SPOILED_SHARE = 4  # one text in so many is also given each error


class Run:
    def __init__(self, args: argparse.Namespace) -> None:
        self.data, self.every, self.parity = args.data, args.every, ("even", "odd").index(args.half)
        self.checker: Checker = load_checker(args.checker, PhraseBook())
        self.lines = ["set\tid\tok\tscore"]

    def check(
        self, name: str, ids: Sequence[str], cases: Sequence[Case], allow_omissions: bool = False
    ) -> list[Verdict]:
        """As `verify` does for a file of these."""
        texts, graphs = [text for text, _ in cases], [graph for _, graph in cases]
        schemas = Schemas(Schema(), graphs)
        verdicts = verdicts_for(texts, graphs, schemas, self.checker, allow_omissions)
        pairs = zip(ids, verdicts, strict=True)
        self.lines += [f"{name}\t{id}\t{each.ok:d}\t{each.score:.6f}" for id, each in pairs]
        return verdicts

    def records(self, name: str) -> list[dict[str, Any]]:
        with gzip.open(self.data / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            return [json.loads(line) for line in file]


def ratings(run: Run) -> Iterator[str]:
    rated = run.records("webnlg2020-human/en")
    rated = [each for each in rated if int(each["graph"][2:]) % 2 == run.parity][:: run.every]
    cases = [(each["text"], Graph.from_triples(each["triples"])) for each in rated]
    verdicts = run.check("webnlg2020", [each["id"] for each in rated], cases)
    metrics = {
        "ours": [verdict.score for verdict in verdicts],
        "FactSpotter": [each["published_scores"]["factspotter"] for each in rated],
    }
    for name, scores in metrics.items():
        found = (
            f"{kind} {spearmanr(scores, [each['ratings'][kind] for each in rated])[0]:.3f}"
            for kind in ("DataCoverage", "Correctness", "Relevance")
        )
        yield f"WebNLG 2020, {len(rated)} texts, Spearman of {name}: {', '.join(found)}"


def wikidata(run: Run) -> Iterator[str]:
    rated = run.records("wide-domain/wdv-rated")[1 - run.parity :: 2][:: run.every]
    cases = [(each["texts"][0], Graph.from_triples(each["triples"])) for each in rated]
    verdicts = run.check("wdv", [each["id"] for each in rated], cases)
    scores = [verdict.score for verdict in verdicts]
    correlation = spearmanr(scores, [each["ratings"]["adequacy"] for each in rated])[0]
    yield f"WDV, {len(rated)} texts, Spearman with adequacy: {correlation:.3f}"
    right, wrong = list[Verdict](), list[Verdict]()
    for each, verdict in zip(rated, verdicts, strict=True):
        (wrong if each["votes"]["no"] > each["votes"]["yes"] else right).append(verdict)
    ranks = mannwhitneyu([each.score for each in right], [each.score for each in wrong])[0]
    yield f"WDV, area under the ROC curve: {ranks / len(right) / len(wrong):.3f}"
    yield _share("WDV, adequate texts passed", [verdict.ok for verdict in right])
    yield _share("WDV, inadequate texts caught", [not verdict.ok for verdict in wrong])
    least = sorted(verdict.margin for verdict in right)[len(right) // 10]
    yield _share("  with 90% of the adequate ones passed", [x.margin < least for x in wrong])


def phones(run: Run) -> Iterator[str]:
    """Summaries by large language models, on which all their annotators, two or more, agree."""
    agreed: dict[bool, list[dict[str, Any]]] = {True: [], False: []}
    for each in (
        x
        for name in ("quintd", "span-annotation")
        for x in run.records(f"llm-texts/{name}.gsmarena")
    ):
        votes = [any(x["type"] in _FAULTS for x in a["errors"]) for a in each["annotators"]]
        number = int(each["id"].partition("/")[0].rpartition("-")[2])
        if number % 2 == run.parity and len(votes) > 1 and len(set(votes)) == 1:
            agreed[votes[0]].append(each)
    for is_faulty, found in agreed.items():
        graphs = as_graphs([each["data"] for each in found], ReadOptions())
        cases = [(each["text"], graph) for each, graph in zip(found, graphs, strict=True)]
        verdicts = run.check("phones", [each["id"] for each in found], cases, allow_omissions=True)
        title = "faulty texts caught" if is_faulty else "sound texts passed"
        yield _share(f"Phones, {title}", [verdict.ok != is_faulty for verdict in verdicts])


def errors(run: Run) -> Iterator[str]:
    """An error counts only in a text that passed without it."""
    corpus = list(read_graphs(run.data / "webnlg2017/dev"))
    people = {
        f"{number}.{rank}": (text, graph)
        for number, graph in enumerate(corpus, start=1)
        for rank, text in enumerate(graph.references, start=1)
        if number % 2 == run.parity
    }
    ids = list(people)[:: run.every]
    verdicts = run.check("people", ids, [people[id] for id in ids])
    yield _share("WebNLG dev, people's texts passed", [verdict.ok for verdict in verdicts])
    but_for_sex = (
        all(x.said for x in each.facts) and all(x.why == NO_SEX for x in each.spans)
        for each in verdicts
    )
    yield _share("  or failed only for a he or a she that the graph lacks", [*but_for_sex])

    random = Random(1)
    passed = [id for id, verdict in zip(ids, verdicts, strict=True) if verdict.ok]
    chosen, caught = random.sample(passed, len(passed) // _SPOILED_SHARE), list[bool]()
    for name, rule in Spoiler(corpus, random).rules.items():
        cases = {id: case for id in chosen if (case := rule(*people[id]))}
        found = [not verdict.ok for verdict in run.check(name, list(cases), list(cases.values()))]
        caught += found
        yield _share(f"  {name}, caught", found)
    yield _share("  all errors, caught", caught)


def _share(title: str, outcomes: Sequence[bool]) -> str:
    return f"{title}: {sum(outcomes)} of {len(outcomes)}, {sum(outcomes) / len(outcomes):.1%}"


MEASURES = {"ratings": ratings, "wikidata": wikidata, "phones": phones, "errors": errors}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="see README.md")
    parser.add_argument("--half", choices=("even", "odd"), default="odd", help="tune on even")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth text")
    parser.add_argument("--checker", default="entailment")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("-o", "--output", help="write each verdict here")
    args = parser.parse_args()

    tune_allocation()
    run = Run(args)
    for name in args.only:
        for line in MEASURES[name](run):
            print(line, flush=True)
    if args.output:
        write_lines(args.output, run.lines)


if __name__ == "__main__":
    main()
