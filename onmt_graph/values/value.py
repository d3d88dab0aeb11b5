"""What all values can do."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar

from babel import Locale

from onmt_graph.values.passage import Passage, Span

KINDS = ("name", "word", "number", "quantity", "date", "yes", "no")  # which models tell apart


@dataclass(frozen=True)
class Value:
    """A style is a way to respell a value, such as `lower`. The empty style leaves it as it is."""

    text: str  # as it was typed
    aliases: tuple[str, ...] = field(default=(), kw_only=True, compare=False)  # equal to it too
    styles: ClassVar[tuple[str, ...]] = ()

    @property
    def kind(self) -> str:
        """One of KINDS."""
        return "name"

    @property
    def operand(self) -> Any:
        """What it is in an expression."""
        return self.text

    def spelled(self, locale: Locale, short: bool = False) -> str:
        """As prose has it. `short` money is $40 for $40.00."""
        return self.text

    def spans(self, passage: Passage) -> Iterator[Span]:
        """Where the passage has the value or one of its aliases."""
        yield from self.find(passage)
        for alias in self.aliases:
            yield from passage.find_literal(alias)

    def find(self, passage: Passage) -> Iterator[Span]:
        """Where the passage has the whole value, in any equal spelling."""
        return passage.find_literal(self.text)

    def is_alluded_to(self, passage: Passage) -> bool:
        """Whether the passage has the value in a looser form, such as its initials."""
        return False

    def respelt(self, style: str) -> str:
        """The value in this style, if that is an equal value; else as it is written."""
        text = self._styled(style) if style else self.text
        is_equal = text == self.text or Span(0, len(text)) in self.find(Passage(text))
        return text if is_equal else self.text

    def style_of(self, written: str) -> str:
        """The style that gives this spelling, or else the empty one."""
        styles = () if written == self.text else self.styles
        return next((style for style in styles if self._styled(style) == written), "")

    def _styled(self, style: str) -> str:
        return self.text
