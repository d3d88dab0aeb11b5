"""WebNLG, in the XML of every release and the JSON of releases 2 and later."""

import json
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from onmt_graph.errors import InputError, counted
from onmt_graph.files import read_lines, reading
from onmt_graph.graph import Graph, composed

logger = logging.getLogger(__name__)

# "Text", "Text"@en, "3.0"^^xsd:double or "52.0"(minutes)
_LITERAL = re.compile(r'"(?P<text>[^"]*)"(?:@[\w-]+|\^\^\S+|\s*(?P<unit>\([^()]*\)))?')


@dataclass(frozen=True)
class _Entry:
    """What the two file formats have in common."""

    eid: str | None
    category: str | None
    triples: list[tuple[str, str, str]]
    texts: list[tuple[str, str]]  # language, text


def read_webnlg(path: Path, lang: str | None = None) -> Iterator[Graph]:
    """The modified triple set and the texts of each entry."""
    with reading(path) as file:
        content = file.read()
    is_json = content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    entries = _json_entries(path) if is_json else _xml_entries(path, content)
    lang = _choose_language(path, entries, lang)
    for entry in entries:
        # An eid is unique only among the entries of one category and size.
        parts = (entry.category, str(len(entry.triples)), entry.eid)
        yield Graph.from_triples(
            ((_entity(s), _tidy(p), _entity(o)) for s, p, o in entry.triples),
            texts=(
                _tidy(text) for code, text in entry.texts if code in (lang, "") and text.strip()
            ),
            id="/".join(filter(None, parts)) if entry.eid else None,
            meta={"category": entry.category} if entry.category else None,
        )


def _choose_language(path: Path, entries: list[_Entry], asked: str | None) -> str:
    """Bilingual releases hold both languages in one entry, and a corpus must not mix them."""
    codes = [code for entry in entries for code, _ in entry.texts if code]
    present = sorted(set(codes))
    lang = asked or (present[0] if len(present) == 1 else "en")
    if present and lang not in present:
        raise InputError(f"{path}: its texts are in {', '.join(present)}; choose one with --lang")
    if len(present) > 1 and not asked:
        left_out = counted(len(codes) - codes.count(lang), "text")
        logger.warning("%s: kept English and left out %s; --lang chooses another", path, left_out)
    return lang


def _entity(name: str) -> str:
    """Undo DBpedia's notation: underscores for spaces, and quotes around literals."""
    name = _tidy(name.replace("_", " "))
    if literal := _LITERAL.fullmatch(name):
        return _tidy(f"{literal['text']} {literal['unit'] or ''}")
    return name


def _tidy(text: str) -> str:
    return composed(re.sub(r"[ \t\r\n]+", " ", text).strip())


class _LineNumberingBuilder(TreeBuilder):
    def __init__(self) -> None:
        super().__init__()
        self.parser = DefusedXMLParser(target=self)
        self.lines: dict[Element, int] = {}

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        element = super().start(tag, attrs)
        self.lines[element] = self.line
        return element

    @property
    def line(self) -> int:
        return self.parser.parser.CurrentLineNumber


def _xml_entries(path: Path, content: bytes) -> list[_Entry]:
    builder = _LineNumberingBuilder()
    try:
        builder.parser.feed(content)
        root = builder.parser.close()
    except ParseError as error:
        cause = ErrorString(error.code)
        raise InputError(f"{path}:{error.position[0]}: not valid XML: {cause}") from None
    except DefusedXmlException:
        raise InputError(f"{path}:{builder.line}: XML entity declarations are refused") from None
    except (LookupError, ValueError) as error:
        raise InputError(f"{path}:1: unusable XML encoding: {error}") from None

    def triple(element: Element) -> tuple[str, str, str]:
        text = "".join(element.itertext())
        # Only an object may hold a bar, and a bar with spaces around it is the surer separator.
        for separator in (r"\s\|\s", r"\|"):
            parts = re.split(separator, text, maxsplit=2)
            if len(parts) == 3:
                return parts[0], parts[1], parts[2]
        place = f"{path}:{builder.lines[element]}"
        raise InputError(f'{place}: "{_tidy(text)}" is not "subject | predicate | object"')

    def entry(element: Element) -> _Entry:
        if element.find("modifiedtripleset") is None:
            raise InputError(f"{path}:{builder.lines[element]}: the entry has no modifiedtripleset")
        triples = [triple(each) for each in element.iterfind("modifiedtripleset/mtriple")]
        texts = [(lex.get("lang", ""), _lex_text(lex)) for lex in element.iterfind("lex")]
        return _Entry(element.get("eid"), element.get("category"), triples, texts)

    entries = [entry(element) for element in root.iter("entry")]
    if not entries:
        raise InputError(f"{path}: holds no WebNLG <entry>")
    return entries


def _lex_text(lex: Element) -> str:
    """The enriched releases move the text into a child, beside templates and annotations."""
    text = lex.find("text")
    return (lex.text or "") if text is None else "".join(text.itertext())


def _json_entries(path: Path) -> list[_Entry]:
    try:
        release = json.loads("\n".join(read_lines(path)), parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    entries: list[_Entry] = []
    try:
        for numbered in release["entries"]:
            for entry in numbered.values():
                triples = [
                    (_tidy(each["subject"]), _tidy(each["property"]), _tidy(each["object"]))
                    for each in entry["modifiedtripleset"]
                ]
                texts = [
                    (lex.get("lang") or "", _tidy(lex["lex"] or ""))
                    for lex in entry.get("lexicalisations", [])
                ]
                entries.append(_Entry(entry.get("xml_id"), entry.get("category"), triples, texts))
    except (KeyError, TypeError, AttributeError) as error:
        cause = (
            f"it has no {error}" if isinstance(error, KeyError) else "a value has the wrong type"
        )
        raise InputError(f"{path}: entry {len(entries) + 1} is not WebNLG: {cause}") from None
    return entries
