"""The routes that only the page uses. They are not part of the public interface."""

from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Any

import jinja2
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from onmt_graph.errors import InputError
from onmt_graph.server.bodies import parse_body, read_bytes
from onmt_graph.server.dispatcher import Dispatcher
from onmt_graph.server.limits import Queue, Refusal
from onmt_graph.server.notices import collected_warnings
from onmt_graph.server.page import downloads, rows, wording
from onmt_graph.server.page.messages import plainly
from onmt_graph.server.page.uploads import MOST_ROWS
from onmt_graph.server.service import Service

_FOLDER = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css"}
# If markup from a cell ever reached the page, this policy would stop it running or fetching
# anything.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ACTIONS: dict[str, Any] = {
    "open": (wording.Opening, wording.opened),
    "rows": (rows.Rows, rows.rows),
    "table": (downloads.Download, downloads.table),
    "picture": (downloads.Picture, downloads.picture),
}
_MOST_SWELLING = 8  # times the body limit, since a request holds a whole file and also its texts


def page_routes(dispatcher: Dispatcher, queue: Queue) -> APIRouter:
    router, limits, page = APIRouter(), dispatcher.service.limits, _page(dispatcher.service)
    files = {x.name: x.read_bytes() for x in _FOLDER.iterdir() if x.suffix in _TYPES}

    @router.get("/")
    async def index() -> Response:
        return HTMLResponse(page, headers={"Content-Security-Policy": _POLICY})

    @router.get("/page/{name}")
    async def file(name: str) -> Response:
        if name not in files:
            raise Refusal(HTTPStatus.NOT_FOUND, "there is no such file")
        return Response(files[name], media_type=_TYPES[Path(name).suffix])

    @router.post("/page/{action}")
    async def act(action: str, request: Request) -> Response:
        """The body is a line of JSON, and then the user's file."""
        if action not in _ACTIONS:
            raise Refusal(HTTPStatus.NOT_FOUND, "there is no such action")
        kind, work = _ACTIONS[action]
        call = dispatcher.call_model if work is rows.rows else dispatcher.call
        try:
            with queue.holding(1), collected_warnings():
                body = await read_bytes(request, replace(limits, body=_MOST_SWELLING * limits.body))
                fields, _, content = body.partition(b"\n")
                limits.check_body(len(content))
                found = await call(len(body), work, parse_body(fields, kind), content)
        except InputError as error:
            raise InputError(plainly(error)) from None
        except Refusal as refusal:
            raise Refusal(
                refusal.status, plainly(refusal.cause.replace("the body", "the file"))
            ) from None
        return Response(found) if isinstance(found, bytes) else JSONResponse(found)

    return router


def _page(service: Service) -> str:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string((_FOLDER / "index.html").read_text(encoding="utf-8")).render(
        has_model=bool(service.model or service.llm),
        endpoint=service.llm.endpoint.url if service.llm else "",
        most_rows=f"{MOST_ROWS:,}",
    )
