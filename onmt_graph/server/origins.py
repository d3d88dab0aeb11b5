"""Keeps other web pages, open in the user's browser, from using a server on the same machine."""

from collections.abc import Collection
from dataclasses import dataclass
from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send


@dataclass
class OwnPagesOnly:
    """Middleware that refuses requests from other sites.

    Such a request names its site in the Origin header, and after DNS rebinding in Host too.
    """

    app: ASGIApp
    own_names: Collection[str]
    proxy_names: Collection[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, headers = self.app, Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        site = origin.partition("://")[2]
        if host and _name(host) not in (*self.own_names, *self.proxy_names):
            app = _refusal(f"the host {host}")
        elif origin and site != host and _name(site) not in self.proxy_names:
            app = _refusal(f"a page of {origin}")
        await app(scope, receive, send)


def _name(host: str) -> str:
    """The host without its port, and without the brackets of an IPv6 address."""
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]


def _refusal(what: str) -> JSONResponse:
    detail = f"this server does not answer for {what}; behind a proxy, use serve --allow-host"
    return JSONResponse({"detail": detail}, HTTPStatus.FORBIDDEN)
