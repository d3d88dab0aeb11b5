"""XML, parsed safely: no entity is expanded, and nothing is fetched."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from onmt_graph.errors import InputError
from onmt_graph.io import limits
from onmt_graph.io.files import read_bytes
from onmt_graph.io.text import read_document, read_start


class _LineNumberingBuilder(TreeBuilder):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self.depth, self.most_depth = path, 0, limits.NESTING.value
        self.parser = DefusedXMLParser(target=self)
        self.lines: dict[Element, int] = {}

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        element = super().start(tag, attrs)
        self.lines[element] = self.line
        self.depth += 1
        if self.depth > self.most_depth:
            limits.NESTING.check(self.depth, "the file", f"{self.path}:{self.line}")
        return element

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)

    @property
    def line(self) -> int:
        return self.parser.parser.CurrentLineNumber


def read_xml(path: Path) -> tuple[Element, dict[Element, int]]:
    """The root, and the line of each element."""
    builder = _LineNumberingBuilder(path)
    # Trust only a non-Unicode declaration: editors often re-encode a file but leave "UTF-8" in it.
    is_legacy = re.match(r"""<\?xml[^>]*encoding=["'](?!utf)""", read_start(path), re.IGNORECASE)
    content = read_bytes(path) if is_legacy else read_document(path)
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
    return root, builder.lines
