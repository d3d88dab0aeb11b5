"""What a pretrained model may write besides a graph's values, going by its training texts."""

from collections import Counter
from collections.abc import Sequence

import regex

from onmt_graph.checking.mentions import find_mentions, without
from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.pretrained.spellings import words_in
from onmt_graph.neural.prepare.usage.fact_words import learn_ties
from onmt_graph.neural.prepare.usage.record import Usage, facts_of
from onmt_graph.strings import single_spaced

LIKE_A_VALUE = regex.compile(r"[\p{Lu}\p{Lt}\d]")  # a word with one could be an invented value
_LEAST_TEXTS = 2


def learn_pretrained_usage(
    graphs: Sequence[Graph], usage: Usage
) -> tuple[list[str], dict[str, list[list[str]]]]:
    """Learn the styles in which texts respell values, and which capitalised words are allowed.

    A word with a capital or a digit is always allowed if the texts also have it in lower case, like
    `Located`, or if many texts have it. Otherwise the graph must have one of the facts listed with
    the word: `French` needs `France`.
    """
    styles, texts, lower = Counter[str](), [], set[str]()
    for graph in graphs:
        values, facts = usage.copied_values(graph), facts_of(graph)
        for text in map(single_spaced, graph.references):
            mentions = find_mentions(text, values)
            styles.update({values[node].style_of(text[start:end]) for start, end, node in mentions})
            words = set(words_in(without(text, mentions)))
            marked = set(filter(LIKE_A_VALUE.search, words))
            lower |= words - marked
            texts.append((marked, facts))

    ties, counts = learn_ties(texts), Counter(word for marked, _ in texts for word in marked)
    # Words in one text in twenty are ordinary wording, such as German nouns or the pronoun `I`.
    often = max(_LEAST_TEXTS, len(texts) / 20)
    free = {
        word: list[list[str]]()
        for word, count in sorted(counts.items())
        if (word.istitle() and word.lower() in lower) or (count >= often and word not in ties)
    }
    return sorted(x for x, count in styles.items() if x and count >= _LEAST_TEXTS), ties | free
