"""The page's own routes. They are no part of the public interface."""

from importlib.resources import files
from typing import Any, Literal

import jinja2
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from onmt_graph.errors import InputError, listed
from onmt_graph.graph import parse_record, triples_of
from onmt_graph.io.spreadsheets import Verbatim, csv_line
from onmt_graph.jobs.lines import with_added
from onmt_graph.server.bodies import read_body, read_bytes
from onmt_graph.server.dispatcher import Dispatcher
from onmt_graph.server.limits import Queue
from onmt_graph.server.page.uploads import MOST_GRAPHS, read_upload
from onmt_graph.server.schemas import Body
from onmt_graph.server.service import Service
from onmt_graph.show.drawing import Drawing

# Should markup in a cell ever reach the page, it could still run and fetch nothing.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_MOST_PREDICATES = 12


class _DrawingRequest(Body):
    graph: Any
    plain: list[list[str]]  # triples
    missing: list[list[str]]


class _TableRequest(Body):
    header: list[str]
    added: list[Literal["text", "ok"]]
    rows: list[list[str]]


def page_routes(dispatcher: Dispatcher, queue: Queue) -> APIRouter:
    service = dispatcher.service
    router, limits = APIRouter(), service.limits
    page, script, style = _page(service), _file("page.js"), _file("page.css")

    @router.get("/")
    async def index() -> Response:
        return HTMLResponse(page, headers={"Content-Security-Policy": _POLICY})

    @router.get("/page/page.js")
    async def javascript() -> Response:
        return Response(script, media_type="text/javascript")

    @router.get("/page/page.css")
    async def stylesheet() -> Response:
        return Response(style, media_type="text/css")

    @router.post("/page/read")
    async def read(request: Request, name: str, pasted: bool = False) -> Response:
        with queue.holding(1):
            content = await read_bytes(request, limits)
            table = await dispatcher.call(len(content), read_upload, content, name, pasted)
            return JSONResponse(table)

    @router.post("/page/drawing")
    async def drawing(request: Request) -> Response:
        with queue.holding(1):
            body, size = await read_body(request, limits, _DrawingRequest)
            return JSONResponse({"svg": await dispatcher.call(size, _drawn, body)})

    @router.post("/page/table")
    async def table(request: Request) -> Response:
        with queue.holding(1):
            body, _ = await read_body(request, limits, _TableRequest)
        width = len(body.header)  # /page/read has guarded the cells of these columns
        rows = with_added(body.header, body.added), *body.rows
        lines = (csv_line([*map(Verbatim, row[:width]), *row[width:]]) for row in rows)
        # Without the byte order mark, Excel would garble the accents.
        return JSONResponse({"csv": "\ufeff" + "".join(f"{line}\r\n" for line in lines)})

    return router


def _file(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _page(service: Service) -> str:
    spec = service.model.engine.spec if service.model else None
    known = spec.seen_labels or [] if spec and not spec.is_pretrained else []
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(_file("page.html")).render(
        predicates=listed(known, most=_MOST_PREDICATES),
        has_model=bool(service.model),
        most_graphs=MOST_GRAPHS,
    )


def _drawn(service: Service, body: _DrawingRequest) -> str:
    graph = parse_record(body.graph)
    service.limits.check_graph(graph)
    if not graph.nodes:
        raise InputError("the graph has no nodes to draw")
    by_fact = {tuple(x): mark for mark in ("plain", "missing") for x in getattr(body, mark)}
    facts = zip(graph.edges, triples_of(graph), strict=True)
    marks = {edge: by_fact[fact] for edge, fact in facts if fact in by_fact}
    return Drawing.of(graph, marks).to_svg()
