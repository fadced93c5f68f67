"""Turn away requests that are too large, or that another site made a browser send."""

import ipaddress
import re
import socket
from collections.abc import Collection
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 8_000_000
TOO_LARGE = (
    f"That is more than {LARGEST_BODY // 10**6} MB. Send the end of the log, "
    "or run `cuda-errors diagnose FILE`, which reads any size."
)
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")
_HEADERS = {"X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY", "Cache-Control": "private, no-cache"}


@dataclass(frozen=True)
class Address:
    host: str = "127.0.0.1"
    other_names: Collection[str] = ()
    """Further names by which people reach the server, such as a proxy's."""

    @property
    def is_private(self) -> bool:
        """Only this machine's users can reach it."""
        return _is_loopback(self.host) and not self.other_names

    def answers_to(self, name: str) -> bool:
        """A site can point its own name at our address, and so read our pages. It cannot do that with a number."""
        if _is_loopback(name) or self.is_private:
            return _is_loopback(name)
        own, names = socket.gethostname().lower(), {each.lower() for each in (self.host, *self.other_names)}
        return _number(name) is not None or name in {own, own.partition(".")[0], *names}


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    address: Address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | ({"Cache-Control": "no-store"} if scope["path"].startswith("/api/") else {}))
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        app = _refused(scope["path"], *refusal) if refusal else self.app
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "").lower()
        name = _HOST.fullmatch(host)
        if not (name and self.address.answers_to(name[1] or name[2])):
            return 400, "This server does not answer to that host name. Start it with --allow-host NAME to add one."
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            return 403, "Requests from another site's pages are refused."
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return 413, TOO_LARGE
        return None


def _refused(path: str, status: int, cause: str) -> Response:
    return JSONResponse({"error": cause}, status) if path.startswith("/api/") else PlainTextResponse(cause, status)


def _number(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    number = _number(name)
    return number.is_loopback if number else name == "localhost"
