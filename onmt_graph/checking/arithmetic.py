"""Numbers that a text may derive from the data: counts, sums, differences and comparisons."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import regex

from onmt_graph.checking.reading import Reading
from onmt_graph.graph import Edge
from onmt_graph.languages.english.grammar import head, is_plural, plural
from onmt_graph.languages.english.headers import with_unit
from onmt_graph.values.figures import Figure, figures
from onmt_graph.values.moments import CLOCK, time_of
from onmt_graph.values.passage import Passage

_MOST_ALIKE = 8  # facts; with more, almost any number is the sum or difference of some pair
_MOST_COUNTED = 30  # a larger number, as in `256K colours`, is not taken as a list's length


class Result(NamedTuple):
    amount: Decimal
    unit: str
    sentence: str  # states the result, once the amount is appended


class Arithmetic:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._edges = reading, reading.graph.edges

    def is_quoted(self, figure: Figure) -> bool:
        """Whether the figure occurs inside a label or a value, as in `Li-Ion 4800 mAh`."""
        if any(figure.says(amount, unit) for amount, unit in self._quoted):
            return True
        clocks = CLOCK.finditer(self._reading.text, max(0, figure.start - 6), figure.end + 12)
        own = {time_of(x) for x in clocks if x.start() < figure.end and figure.start < x.end()}
        cells = (x.text for x in self._reading.values.values()) if own else ()
        return any(time_of(x) in own for cell in cells for x in CLOCK.finditer(cell))

    def result_for(self, figure: Figure) -> Result | None:
        fitting = (x for x in self._results if figure.says(x.amount, x.unit))
        return next((x for x in fitting if (x.unit == "%") == (figure.unit == "%")), None)

    def count_after(self, figure: Figure) -> int:
        """The true length of the list that a figure counts, as in `four colours`, or else 0."""
        following = self._reading.text[figure.end : figure.end + 40].lower().split()[:1]
        is_few = not figure.unit and figure.amount <= _MOST_COUNTED
        noun = following[0].strip(".,:;") if following and is_few else ""
        return next((n for (_, x), n in self._lists.items() if plural(head(x)) == noun), 0)

    def comparisons(self) -> Iterator[str]:
        """Statements that compare two related numbers.

        If there are more than two such pairs, only those that share a sentence are compared.
        """
        pairs = [(x, y) for x, y in self._pairs if {*_terms(x)} & {*_terms(y)}]
        for one, other in pairs:
            nodes = {one.target, other.target}
            if len(pairs) <= 2 or any(nodes <= x.nodes for x in self._reading.sentences):
                first, second = (self._reading.amounts[x.target][0] for x in (one, other))
                verb = "equals" if first == second else "is higher than"
                yield f"The {self._both(one, other, verb)}."

    @cached_property
    def _quoted(self) -> list[tuple[Decimal, str]]:
        reading = self._reading
        texts = [x.text for node, x in reading.values.items() if node not in reading.amounts]
        found = [(x.amount, x.unit) for text in texts for x in figures(text) if x.unit]
        taken = {abs(amount) for amount, _ in (*found, *reading.amounts.values())}
        terms = (x.strip("<>") for x in reading.vocabulary.terms if regex.fullmatch(r"<[\d.]+>", x))
        bare = {Decimal(x) for x in terms if x.count(".") < 2} - taken
        labels = (edge.label for edge in self._edges)
        bare |= {x.amount for text in (*texts, *labels) for x in figures(text) if not x.unit}
        return found + [(amount, "") for amount in bare]

    @cached_property
    def _lists(self) -> dict[tuple[int, str], int]:
        """Several facts with one label are a list, and so is `S, M, L` under `sizes`."""
        counts = Counter[tuple[int, str]]()
        for source, label, target in self._edges:
            words, cell = with_unit(label).words, self._reading.names[target]
            items = regex.split(r"[,;] (?:and )?| and ", cell)
            counts[source, words] += len(items) if items[1:] and is_plural(head(words)) else 1
        return {key: count for key, count in counts.items() if count > 1}

    @cached_property
    def _pairs(self) -> list[tuple[Edge, Edge]]:
        """Pairs of comparable numbers, the higher first.

        Both have the same unit. Their labels are equal or, for one subject, differ in one word. Any
        two quantities of one subject also form a pair.
        """
        amounts, alike = self._reading.amounts, defaultdict(list)
        for edge in (each for each in self._edges if each.target in amounts):
            terms, unit = _terms(edge), amounts[edge.target][1]
            keys = [(edge.source, n, *terms[:n], *terms[n + 1 :]) for n in range(len(terms))]
            for key in [terms, *keys * bool(terms[1:]), *[edge.source] * bool(unit)]:
                alike[unit, key].append(edge)
        groups = (x for x in alike.values() if len(x) <= _MOST_ALIKE)
        ranked = (sorted(each, key=lambda x: -amounts[x.target][0]) for each in groups)
        return list(dict.fromkeys(pair for each in ranked for pair in combinations(each, 2)))

    @cached_property
    def _results(self) -> list[Result]:
        reading = self._reading
        found = [
            Result(Decimal(n), "", f"The number of {plural(words)} of {reading.names[node]} is")
            for (node, words), n in self._lists.items()
        ]
        for pair in self._pairs:
            (high, unit), (low, _) = (reading.amounts[edge.target] for edge in pair)
            found.append(Result(high - low, unit, f"The {self._both(*pair, 'exceeds')} by"))
            found.append(Result(high + low, unit, f"The {self._both(*pair, 'plus')} is"))
            if low > 0:
                rise, fall = (100 * (high - low) / base for base in (low, high))
                found.append(Result(rise, "%", f"The {self._both(*pair, 'exceeds')} by"))
                found.append(Result(fall, "%", f"The {self._both(*pair[::-1], 'is below')} by"))
        return found

    def _both(self, one: Edge, other: Edge, verb: str) -> str:
        return f"{self._called(one, other)} {verb} the {self._called(other, one)}"

    def _called(self, edge: Edge, other: Edge) -> str:
        """What to call `edge` when it is compared with `other`.

        Beside `away score`, `home score` becomes `score of X`, where X is the `home team`.
        """
        reading, words = self._reading, with_unit(edge.label).words
        if edge.source != other.source:
            return f"{words} of {reading.names[edge.source]}"
        own = {*_terms(edge)} - {*_terms(other)}
        named = (
            x for x in self._edges if x.source == edge.source and x.target not in reading.amounts
        )
        owner = next((x.target for x in named if len(own) == 1 and own < {*_terms(x)}), None)
        if owner is None:
            return words
        return f"{' '.join(x for x in words.split() if x not in own)} of {reading.names[owner]}"


def _terms(edge: Edge) -> tuple[str, ...]:
    return tuple(Passage(with_unit(edge.label).words).terms)
