"""Opens the socket, and runs the server on it."""

import asyncio
import signal
import socket
from collections.abc import Sequence
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from onmt_graph.errors import InputError
from onmt_graph.server.limits import SECONDS_TO_SEND
from onmt_graph.server.notices import divert_warnings
from onmt_graph.server.origins import OwnPagesOnly


def listen(host: str, port: int) -> socket.socket:
    """Opens the socket. Clients that connect before `serve` starts wait in its backlog."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
    # Without this, each answer's body would wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class TimedProtocol(H11Protocol):
    """Closes a connection whose headers do not arrive in time. uvicorn would wait for ever."""

    seconds: float = SECONDS_TO_SEND
    _timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()

    def on_response_complete(self) -> None:
        self._timer.cancel()
        self._expect_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def _expect_request(self) -> None:
        def close_if_none_came(last: object) -> None:
            if self.cycle is last:
                self.transport.close()

        self._timer = self.loop.call_later(self.seconds, close_if_none_came, self.cycle)


def serve(app: ASGIApp, listener: socket.socket, host: str, proxies: Sequence[str]) -> None:
    """Returns after SIGTERM, once the open requests are answered."""
    divert_warnings()
    if ip_address(address := listener.getsockname()[0]).is_loopback:
        own = {"localhost", "127.0.0.1", "::1", address, host.lower()}
        app = OwnPagesOnly(app, own, [name.lower() for name in proxies])
    config = uvicorn.Config(app, http=TimedProtocol, log_level="warning", lifespan="off")
    server = uvicorn.Server(config)
    # uvicorn raises the signal again when it has stopped, which would end in a failing status.
    signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])
