"""The JSON of requests and answers, as /openapi.json describes it."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

_GRAPHS: Any = Field(
    description="Records of the corpus format, or flat rows of a table",
    json_schema_extra={"items": {"type": "object"}},
    examples=[
        [{"triples": [["Linden Bridge", "river", "Ember"]]}],
        [{"name": "Linden Bridge", "river": "Ember", "opened": 1909}],
    ],
)
_WARNINGS: Any = Field(default=[], description="As the command prints them; absent if none")
_NOTE: Any = Field(default="", description="Why only values were checked; absent if more was")


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class GenerateRequest(Body):
    graphs: list[Any] = _GRAPHS
    checked: bool | None = Field(
        default=None,
        description="By default values are checked, and a text that fails is repaired. True checks "
        "relations too, and gives the verdicts. False gives the model's raw texts",
    )


class VerifyRequest(Body):
    graphs: list[Any] = _GRAPHS
    texts: list[str] | None = Field(
        default=None, description="One for each graph; by default, all the graphs' own texts"
    )
    allow_omissions: bool = Field(default=False, description="Whether a text may leave facts out")


class Fact(BaseModel):
    triple: tuple[str, str, str]
    said: bool
    score: float


class Span(BaseModel):
    start: int = Field(description="In characters, from 0")
    end: int
    why: str


class Verdict(BaseModel):
    id: str
    ok: bool = Field(description="Whether the text says every fact, and nothing else")
    score: float = Field(description="From 0 to 1; it ranks texts")
    facts: list[Fact]
    unsupported: list[str] = Field(description="The sentences that say more than the facts do")
    spans: list[Span] = Field(description="The words that are wrong or added")
    checker: str
    note: str = _NOTE


class Text(BaseModel):
    id: str = Field(description="The graph's own, or else its number in the request")
    text: str
    score: float | None = Field(description="The model's log probability")
    left_out: list[tuple[str, str, str]] = Field(
        default=[], description="The facts that are taken for no reader's concern; absent if none"
    )


class CheckedText(Text):
    ok: bool
    facts: list[Fact]
    unsupported: list[str]
    spans: list[Span]
    checker: str
    note: str = _NOTE
    plain: int = Field(description="How many facts a plain sentence had to say")
    plain_facts: list[tuple[str, str, str]]


class Texts(BaseModel):
    results: list[CheckedText | Text]
    warnings: list[str] = _WARNINGS


class Verdicts(BaseModel):
    results: list[Verdict]
    warnings: list[str] = _WARNINGS


class Health(BaseModel):
    status: str
    device: str
    queued: int = Field(description="The graphs of all open requests")


class Problem(BaseModel):
    detail: str = Field(description="The place and the cause")
