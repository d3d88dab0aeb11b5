"""WebNLG, in the XML of every release and the JSON of releases 2 and later."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from onmt_graph.errors import InputError, at, counted
from onmt_graph.graph import Graph, plain_text
from onmt_graph.io.text import read_start
from onmt_graph.readers.corpora.json_items import read_json
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.lines import split_triple
from onmt_graph.readers.xml_files import read_xml
from onmt_graph.strings import entity_name, tidy

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Entry:
    """What the two file formats have in common."""

    place: str
    eid: str | None
    category: str | None
    triples: list[tuple[str, str, str]]
    texts: list[tuple[str, str]]  # language, text


def read_webnlg(path: Path, options: ReadOptions) -> Iterator[Graph]:
    """The modified triple set and the texts of each entry."""
    is_json = read_start(path).lstrip().startswith("{")
    entries = _json_entries(path) if is_json else _xml_entries(path, options)
    # If some texts state a language, the rest are English.
    if any(code for entry in entries for code, _ in entry.texts):
        entries = [replace(x, texts=[(c or "en", text) for c, text in x.texts]) for x in entries]
    lang = _choose_language(path, entries, options.chosen("lang"))
    for entry in entries:
        # An eid is unique only among the entries of one category and size.
        parts = (entry.category, str(len(entry.triples)), entry.eid)
        graph = Graph.from_triples(
            ((entity_name(s), tidy(p), entity_name(o)) for s, p, o in entry.triples),
            texts=(tidy(text) for code, text in entry.texts if code in (lang, "") and text.strip()),
            id="/".join(filter(None, parts)) if entry.eid else None,
            meta={"category": entry.category} if entry.category else None,
        )
        yield replace(graph, place=entry.place)


def _choose_language(path: Path, entries: list[_Entry], asked: str | None) -> str:
    """Bilingual releases hold both languages in one entry, and a corpus must not mix them."""
    codes = [code for entry in entries for code, text in entry.texts if code and text.strip()]
    present = sorted(set(codes))
    lang = asked or (present[0] if len(present) == 1 else "en")
    if present and lang not in present:
        raise InputError(f"{path}: its texts are in {', '.join(present)}; choose one with --lang")
    if len(present) > 1 and not asked:
        left_out = counted(len(codes) - codes.count(lang), "text")
        logger.warning("%s: kept English and left out %s; --lang chooses another", path, left_out)
    return lang


def _xml_entries(path: Path, options: ReadOptions) -> list[_Entry]:
    root, lines = read_xml(path)

    def triple(element: Element) -> tuple[str, str, str]:
        text = "".join(element.itertext())
        if parts := split_triple(text):
            return parts
        place = f"{path}:{lines[element]}"
        raise InputError(f'{place}: "{tidy(text)}" is not "subject | predicate | object"')

    def entry(element: Element) -> _Entry:
        if element.find("modifiedtripleset") is None:
            raise InputError(f"{path}:{lines[element]}: the entry has no modifiedtripleset")
        triples = [triple(each) for each in element.iterfind("modifiedtripleset/mtriple")]
        texts = [(lex.get("lang", ""), _lex_text(lex)) for lex in element.iterfind("lex")]
        place = f"{path}:{lines[element]}"
        return _Entry(place, element.get("eid"), element.get("category"), triples, texts)

    if next(root.iter("entry"), None) is None:
        raise InputError(
            f"{path}: holds no WebNLG <entry>; the other XML that can be read is RDF, GraphML, "
            "GEXF and the results of SPARQL"
        )
    entries = []
    for element in root.iter("entry"):
        with options.at():
            entries.append(entry(element))
    return entries


def _lex_text(lex: Element) -> str:
    """The enriched releases move the text into a child, beside templates and annotations."""
    text = lex.find("text")
    return (lex.text or "") if text is None else "".join(text.itertext())


def _json_entries(path: Path) -> list[_Entry]:
    release = read_json(path)
    entries: list[_Entry] = []
    try:
        for numbered in release["entries"]:
            for entry in numbered.values():
                with at(place := f"{path}: entry {len(entries) + 1}"):
                    entries.append(_json_entry(entry, place))
    except (KeyError, TypeError, AttributeError) as error:
        cause = (
            f"it has no {error}" if isinstance(error, KeyError) else "a value has the wrong type"
        )
        raise InputError(f"{path}: entry {len(entries) + 1} is not WebNLG: {cause}") from None
    return entries


def _json_entry(entry: dict[str, Any], place: str) -> _Entry:
    def text(value: str | None) -> str:
        return plain_text(tidy(value or ""), "a value")

    triples = [
        (text(each["subject"]), text(each["property"]), text(each["object"]))
        for each in entry["modifiedtripleset"]
    ]
    texts = [(text(lex.get("lang")), text(lex["lex"])) for lex in entry.get("lexicalisations", [])]
    return _Entry(place, text(entry.get("xml_id")), text(entry.get("category")), triples, texts)
