"""Reads and parses request bodies, and notices when a client hangs up."""

import asyncio
from collections.abc import Coroutine
from http import HTTPStatus
from typing import Any, TypeVar

from fastapi import Request
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from onmt_graph.errors import InputError, at, suggestion
from onmt_graph.graph import parse_json
from onmt_graph.server.limits import SECONDS_TO_SEND, Limits, Refusal
from onmt_graph.server.schemas import Body

_Body = TypeVar("_Body", bound=Body)
_Result = TypeVar("_Result")


async def read_bytes(request: Request, limits: Limits) -> bytes:
    async def read() -> bytes:
        content = bytearray()
        async for chunk in request.stream():
            content += chunk
            limits.check_body(len(content))
        return bytes(content)

    limits.check_body(int(request.headers.get("content-length", 0)))
    try:
        return await asyncio.wait_for(read(), SECONDS_TO_SEND)
    except asyncio.TimeoutError:
        cause = f"the body did not arrive within {SECONDS_TO_SEND} seconds"
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, cause) from None


async def read_body(request: Request, limits: Limits, kind: type[_Body]) -> tuple[_Body, int]:
    """The parsed body and its size. FastAPI's parser has no size limit and turns 1.10 into 1.1."""
    content = await read_bytes(request, limits)
    return await run_in_threadpool(parse_body, content, kind), len(content)


async def while_connected(request: Request, work: Coroutine[Any, Any, _Result]) -> _Result:
    """Runs the work, and cancels it if the client hangs up.

    The body must already be read, so that the next message can only be a disconnect.
    """
    task, hang_up = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([task, hang_up], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise ClientDisconnect
        return task.result()
    finally:
        task.cancel()
        hang_up.cancel()


def parse_body(content: bytes, kind: type[_Body]) -> _Body:
    try:
        with at("the body"):
            fields = parse_json(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal(HTTPStatus.BAD_REQUEST, "the body is not UTF-8") from None
    except InputError as error:
        raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None
    keys = ", ".join(f'"{key}"' for key in kind.model_fields)
    if not isinstance(fields, dict):
        raise InputError(f"the body must be a JSON object, whose keys are {keys}")
    for key in (key for key in fields if key not in kind.model_fields):
        hint = suggestion(key, kind.model_fields) or f"; its keys are {keys}"
        raise InputError(f"the body has an unknown key {key!r}{hint}")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = (f"item {x + 1}" if isinstance(x, int) else f'"{x}"' for x in first["loc"])
        raise InputError(f"{', '.join(place)}: {first['msg'].lower()}") from None
