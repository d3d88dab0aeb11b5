"""The base class of typed values."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar

from babel import Locale

from onmt_graph.values.passage import Passage, Span

KINDS = ("name", "word", "number", "quantity", "date", "yes", "no")  # the types that models see


@dataclass(frozen=True)
class Value:
    """A cell's value. Its `styles` are ways to respell it, such as `lower`; "" leaves it as is."""

    text: str  # as it was typed
    aliases: tuple[str, ...] = field(default=(), kw_only=True, compare=False)  # other spellings
    styles: ClassVar[tuple[str, ...]] = ()

    @property
    def kind(self) -> str:
        """One of KINDS."""
        return "name"

    @property
    def operand(self) -> Any:
        """The value as a schema's expressions see it."""
        return self.text

    def spelled(self, locale: Locale, short: bool = False) -> str:
        """The value as it is written in prose. With `short`, $40.00 becomes $40."""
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
        """The value in this style, or its original text if the style would change its meaning."""
        text = self._styled(style) if style else self.text
        is_equal = text == self.text or Span(0, len(text)) in self.find(Passage(text))
        return text if is_equal else self.text

    def style_of(self, written: str) -> str:
        """The style that gives this spelling, or the empty string if none does."""
        styles = () if written == self.text else self.styles
        return next((style for style in styles if self._styled(style) == written), "")

    def _styled(self, style: str) -> str:
        return self.text
