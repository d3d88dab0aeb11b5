"""What every request from the page carries: a file, and the schema as the user has edited it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.data import with_places
from onmt_graph.schema.files import schema_of
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.server.page.messages import WORDING
from onmt_graph.server.page.uploads import Upload, read_upload
from onmt_graph.server.schemas import Body
from onmt_graph.server.service import Service

Count = Annotated[int, Field(ge=0, strict=False)]  # a body's numbers are read as text


class Request(Body):
    """The server keeps no state, so that it can be restarted while the page is open."""

    name: str  # of the file; empty for pasted text
    wording: dict[str, Any] | None  # a schema. None stands for the server's own.


@dataclass(frozen=True)
class Work:
    service: Service  # with the user's schema
    upload: Upload
    schemas: Schemas

    @classmethod
    def of(cls, service: Service, request: Request, content: bytes) -> "Work":
        schema, is_own = service.schema, request.wording is not None
        if is_own:
            own = schema_of(with_places(request.wording, WORDING))
            schema = replace(own, phrases={**schema.phrases, **own.phrases})
        upload = read_upload(service, content, request.name, bool(schema.subject))
        schemas = Schemas(
            schema, upload.graphs, bool(service.model), is_whole=is_own, has_kinds=not service.llm
        )
        return cls(replace(service, schema=schema), upload, schemas)

    def graph(self, number: int) -> Graph:
        if number >= len(self.upload.graphs):
            raise InputError("there is no such row")
        return self.upload.graphs[number]
