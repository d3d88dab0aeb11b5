"""Reviews a drafted schema, keeping only the parts that run on the data and add no claims to it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import regex

from onmt_graph.checking.verdicts import Checker
from onmt_graph.errors import InputError
from onmt_graph.fact import Fact
from onmt_graph.graph import Graph, Node
from onmt_graph.io.data import as_list, with_places
from onmt_graph.languages.english.headers import column_key
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.llm.grounds import Grounds
from onmt_graph.llm.prompts import as_data
from onmt_graph.schema.files import schema_of
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Schema
from onmt_graph.values.names import Flag
from onmt_graph.writers.checking import typed_graph
from onmt_graph.writers.composing import composed
from onmt_graph.writers.plan import Plan, plan_for

PLACE = "the draft"
_TRIALS = 3  # rows on which a wording is checked


class Review:
    """Adds a draft's acceptable parts to `source`. What the user `declared` is never changed."""

    def __init__(
        self, declared: Schema, graphs: Sequence[Graph], about: str, checker: Checker
    ) -> None:
        self._declared, self._graphs, self._about, self._checker = declared, graphs, about, checker
        self._sample = Schemas(declared, graphs, has_kinds=False).sample
        self._grounds = Grounds(about, self._sample)
        self.source: dict[str, Any] = dict(declared.source)
        self.dropped: dict[str, str] = {}  # the rejected parts, each with the reason

    def take(self, draft: Mapping[str, Any]) -> None:
        """Reviews a draft. Fields come first, since the rest may need their formulas and labels."""
        own = self._declared
        for field in as_list(draft.get("fields") or []):
            if isinstance(field, dict) and column_key(str(field.get("name"))) not in own.fields:
                self._take_field(field)
        if "subject" in draft and not own.subject:
            with self.trying(f"the subject {as_data(draft['subject'])}"):
                self._grounds.check_words(" ".join(map(str, as_list(draft["subject"]))))
                self.source, _ = self._plans({"subject": draft["subject"]})
        for sentence in as_list(draft.get("sentences") or []) if not own.sentences else ():
            self._take_sentence(sentence)
        if any(part.startswith(("the sentence", "the formula")) for part in self.dropped):
            self._reveal_columns()
        phrases = draft.get("phrases")
        for predicate, phrase in phrases.items() if isinstance(phrases, dict) else ():
            if column_key(predicate) not in own.phrases:
                self._take_phrase(predicate, phrase)

    def texts(self) -> list[str]:
        """The texts of a few rows, under the schema as it now stands."""
        _, plans = self._plans({})
        book = self._book(self.source)
        return [composed(x, x.rest, book).text for x in plans[:: -(-len(plans) // _TRIALS)]]

    def _take_field(self, field: dict[str, Any]) -> None:
        """Accepts or drops each key of the field separately."""
        name = str(field.get("name"))
        others, kept = as_list(self.source.get("fields") or []), {"name": name}
        for key in sorted(field.keys() - {"name"}, key=lambda key: (key != "formula", key)):
            with self.trying(f"the {key} of {as_data(name)}, {as_data(field[key])}"):
                source, _ = self._plans({"fields": [*others, kept | {key: field[key]}]})
                self._grounds.check_field(name, key, field[key])
                self.source = source
                kept[key] = field[key]

    def _reveal_columns(self) -> None:
        """Undoes the draft's `say: false`, since a dropped part may have said the column."""
        fields = schema_of(with_places(self.source, PLACE)).fields
        for (key, field), source in zip(
            fields.items(), as_list(self.source.get("fields") or []), strict=True
        ):
            if field.say is False and not field.formula and key not in self._declared.fields:
                del source["say"]

    def _take_sentence(self, sentence: Any) -> None:
        with self.trying(f"the sentence {as_data(sentence)}"):
            _, plans = self._plans({"sentences": [sentence]})
            used = [plan for plan in plans if plan.sentences]
            trials = used[:: 1 + len(used) // _TRIALS]
            for number in range(max((len(x.sentences[0].variants) for x in trials), default=0)):
                cases = ((plan, sorted(plan.sentences[0].variants)[number:]) for plan in trials)
                self._check([(plan, texts[0]) for plan, texts in cases if texts])
            if not used:  # no sampled row uses the sentence, so only its words can be checked
                for each in as_list(sentence["say"] if isinstance(sentence, dict) else sentence):
                    self._grounds.check_words(each)
            self.source, _ = self._plans(
                {"sentences": [*as_list(self.source.get("sentences") or []), sentence]}
            )

    def _take_phrase(self, predicate: str, phrase: Any) -> None:
        with self.trying(f"the phrase {as_data(phrase)}"):
            source, plans = self._plans(
                {"phrases": {**self.source.get("phrases", {}), predicate: phrase}}
            )
            book = self._book(source)
            cases = [
                (replace(plan, rest=[fact], things=[replace(thing, facts=[fact])]), text)
                for plan in plans
                for thing in plan.things
                for fact in thing.facts
                if fact.key == column_key(predicate)
                and (text := book.own_sentence(fact, thing.name))
            ]
            if not cases:
                raise InputError(f"no fact has the predicate {as_data(predicate)}")
            self._check(cases[:_TRIALS], says_all=True)
            self.source = source

    def _check(self, cases: Sequence[tuple[Plan, str]], says_all: bool = False) -> None:
        """Raises an InputError if most cases fail, or if the value checker fails any of them."""
        for _, text in cases:
            if doubled := regex.search(r"\b(\p{L}+) \1\b", text):  # a slot brings its own unit
                raise InputError(f"in {as_data(text)}, {as_data(doubled[1])} is there twice")
        graphs = [self._explained(plan) for plan, _ in cases]
        verdicts = self._checker([text for _, text in cases], graphs, allow_omissions=True)
        failed = [
            (text, verdict)
            for (_, text), verdict in zip(cases, verdicts, strict=True)
            if not all(self._grounds.has_name(text[x.start : x.end]) for x in verdict.spans)
            or (says_all and not verdict.facts[0].said)
        ]
        if 2 * len(failed) > len(cases) or any(x.checker == "values" for _, x in failed):
            text, verdict = failed[0]
            faults = (f"{as_data(text[start:end])}: {why}" for start, end, why in verdict.spans)
            raise InputError(f"in {as_data(text)}, {'; '.join(faults) or 'the fact is not said'}")

    def _explained(self, plan: Plan) -> Graph:
        """The graph to check against: columns under their titles, plus the user's description."""
        facts = (*(x for thing in plan.things for x in thing.facts), *plan.facts)
        titled = [each for fact in dict.fromkeys(facts) for each in self._titled(fact)]
        graph = typed_graph(plan, titled, has_all_things=True)
        remarks = filter(None, regex.split(r"[.;](?: |$)", self._about))
        return replace(graph, nodes=(*graph.nodes, *map(Node, remarks)))

    def _titled(self, fact: Fact) -> Iterator[Fact]:
        """A column of 0 and 1 is also given as no and yes, since a sentence may read it so."""
        triple = fact.triple._replace(predicate=fact.wording.header)
        if {*self._sample.cells.get(fact.key, ())} - {""} == {"0", "1"}:
            flag = Flag(str(triple.object == "1"), triple.object == "1")
            yield replace(fact, triple=triple._replace(object=flag.text), value=flag)
        yield replace(fact, triple=triple)

    def _book(self, source: dict[str, Any]) -> PhraseBook:
        return replace(self._checker.phrases, given=schema_of(with_places(source, "")).phrases)

    def _plans(self, changes: Mapping[str, Any]) -> tuple[dict[str, Any], list[Plan]]:
        """The schema's source with these changes, and each graph's plan under that schema."""
        source = {**self.source, **changes}
        schemas = Schemas(schema_of(with_places(source, PLACE)), self._graphs, has_kinds=False)
        return source, [plan_for(graph, schemas) for graph in self._graphs]

    @contextmanager
    def trying(self, part: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.dropped[part] = str(error).rpartition(f"{PLACE}: ")[2]
