"""The socket, and the server's life on it."""

import signal
import socket

import uvicorn
from fastapi import FastAPI

from onmt_graph.errors import InputError
from onmt_graph.server.notices import divert_warnings


def listen(host: str, port: int) -> socket.socket:
    """Clients that come before `serve` wait in the socket's backlog."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
    # Or the body of each answer would wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(app: FastAPI, listener: socket.socket) -> None:
    """Returns after SIGTERM, once the open requests are answered."""
    divert_warnings()
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off"))
    # uvicorn raises the signal again when it has stopped, which would end in a failing status.
    signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])
