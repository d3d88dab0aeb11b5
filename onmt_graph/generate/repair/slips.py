"""Mends the small slips of English that a model makes beside the words that it copies."""

import regex

from onmt_graph.facts.mentions import find_mentions, gaps, values_of
from onmt_graph.facts.phrases.book import in_prose
from onmt_graph.facts.phrases.english import indefinite_article
from onmt_graph.graph import Graph
from onmt_graph.values.amounts import Number
from onmt_graph.values.names import Name
from onmt_graph.values.numbers import ordinal
from onmt_graph.values.value import Value

_SLIP = regex.compile(
    r"""(?P<extra> \b[Tt]he\ (?=(?:The|An?)\ ) | (?<=\w\.)\.(?!\.) | (?<=\w)\ (?=[.,](?:\ |$)) )
      | \b(?P<article>an?)(?=\ (?P<next>\w\S*))
      | \b(?P<possessive>[Ii]t)'s(?=(?:\ (?!the\b|an?\b|\w+ed\b)\p{Ll}+){1,3}\ (?:is|was|are)\b)
      | \b(?P<day>\d{1,2})(?:st|nd|rd|th)\b""",
    regex.VERBOSE,
)


def without_slips(text: str, graph: Graph) -> str:
    """`the The Mill`, `F.C..`, `Ulm .`, `a idea`, `it's name is`, `May 01th`. A name stays."""
    values = values_of(graph)
    text = _respelt(text, values)
    names = [m for m in find_mentions(text, values) if values[m.node].kind != "date"]

    def mended(slip: regex.Match[str]) -> str:
        if any(name.start <= slip.start() < name.end for name in names):
            return slip[0]
        if slip["article"]:
            return indefinite_article(slip["next"])
        if slip["possessive"]:
            return f"{slip['possessive']}s"
        return ordinal(int(slip["day"])) if slip["day"] else ""

    return _SLIP.sub(mended, text)


def _respelt(text: str, values: dict[int, Value]) -> str:
    """A model that copies word by word drops a name's commas, brackets, hyphens and accents."""
    mentions = find_mentions(text, values)
    between = gaps(text, mentions)
    result = next(between)
    for (start, end, node), following in zip(mentions, between, strict=True):
        written, value = text[start:end], values[node]
        forms = (value.text.lower(), value.respelt("short").lower())
        if isinstance(value, Name) and written.lower() not in forms:
            written = value.respelt("short")
        elif isinstance(value, Number) and written == value.text:
            written = in_prose(written)
        result += written + following
    return result
