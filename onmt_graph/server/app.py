"""The routes of the HTTP interface, which docs/serving.md describes."""

from collections.abc import Coroutine
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect

from onmt_graph.errors import InputError
from onmt_graph.server import schemas
from onmt_graph.server.bodies import read_body, while_connected
from onmt_graph.server.dispatcher import Dispatcher
from onmt_graph.server.limits import Queue, Refusal
from onmt_graph.server.notices import collected_warnings
from onmt_graph.server.page.routes import page_routes
from onmt_graph.server.service import Line

_PROBLEMS = {
    400: "The body is not JSON",
    403: "The Host or Origin is that of another site",
    413: "The body, a graph or the number of graphs is over its limit",
    422: "A record or a field is wrong",
    429: "The queue is full",
    503: "The checker could not be loaded, or the process for long requests is restarting",
}


def make_app(dispatcher: Dispatcher) -> FastAPI:
    # FastAPI's own pages for the schema would load their scripts from a CDN.
    app = FastAPI(title="onmt_graph", version=version("onmt_graph"), docs_url=None, redoc_url=None)
    service = dispatcher.service
    limits, queue = service.limits, Queue(service.limits.queue)

    @app.post("/generate", **_described(schemas.GenerateRequest, schemas.Texts))
    async def generate(request: Request) -> JSONResponse:
        """A text for each graph, in order."""
        with queue.holding(1):
            body, size = await read_body(request, limits, schemas.GenerateRequest)
        with queue.holding(len(body.graphs)):
            return await _answer(request, dispatcher.generate(size, body.graphs, body.checked))

    @app.post("/verify", **_described(schemas.VerifyRequest, schemas.Verdicts))
    async def verify(request: Request) -> JSONResponse:
        """Whether each text says every fact of its graph, and nothing else."""
        with queue.holding(1):
            body, size = await read_body(request, limits, schemas.VerifyRequest)
        with queue.holding(len(body.graphs)):
            return await _answer(
                request, dispatcher.verify(size, body.graphs, body.texts, body.allow_omissions)
            )

    @app.get("/health")
    async def health() -> schemas.Health:
        """The server's status. It answers even while the model is busy."""
        return schemas.Health(
            status="ok",
            device=service.model.device if service.model else "cpu",
            queued=queue.length,
        )

    app.include_router(page_routes(dispatcher, queue), include_in_schema=False)
    for kind in (Refusal, InputError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _problem)
    return app


async def _answer(request: Request, lines: Coroutine[Any, Any, list[Line]]) -> JSONResponse:
    with collected_warnings() as warnings:
        results = await while_connected(request, lines)
    return JSONResponse({"results": results} | ({"warnings": warnings} if warnings else {}))


async def _problem(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, Refusal):
        status, cause = error.status, error.cause
    elif isinstance(error, InputError):
        status, cause = HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
    elif isinstance(error, ClientDisconnect):
        status, cause = HTTPStatus.BAD_REQUEST, "the body is incomplete"
    else:
        status, cause = HTTPStatus.INTERNAL_SERVER_ERROR, "the server failed; its log says why"
    headers = {"Retry-After": "1"} if status == HTTPStatus.TOO_MANY_REQUESTS else {}
    # A message may quote a lone surrogate from the request, which UTF-8 cannot encode.
    detail = cause.encode(errors="backslashreplace").decode()
    return JSONResponse({"detail": detail}, status, headers)


def _described(body: type[schemas.Body], answer: type) -> dict[str, Any]:
    """A route's arguments for /openapi.json."""
    content = {"application/json": {"schema": body.model_json_schema()}}
    return {
        "response_model": answer,
        "responses": {
            status: {"model": schemas.Problem, "description": description}
            for status, description in _PROBLEMS.items()
        },
        "openapi_extra": {"requestBody": {"required": True, "content": content}},
    }
