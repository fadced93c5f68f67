"""An HTTP server on loopback that records its requests and can be told to misbehave."""

import contextlib
import json
import re
import socket
import struct
import threading
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

DAY = 86_400
NOW = int(time.time())


def iso(seconds):
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


@dataclass
class Request:
    target: str
    headers: dict

    @property
    def path(self):
        return urlsplit(self.target).path

    def all(self, name):
        return parse_qs(urlsplit(self.target).query).get(name, [])

    def get(self, name, default=None):
        return next(iter(self.all(name)), default)


@dataclass
class Answer:
    body: object = b""
    """Bytes go out as they are, anything else as JSON."""
    status: int = 200
    headers: dict = field(default_factory=dict)


RESET = Answer(b"reset")
SILENCE = Answer(b"silence")
CUT_SHORT = Answer(b"cut short")
LOGIN_PAGE = Answer(b"<!DOCTYPE html><title>Log in</title>", headers={"Content-Type": "text/html"})


def plain(text, status, **headers):
    return Answer(text.encode(), status, {"Content-Type": "text/plain", **headers})


def redirect(location, status=301):
    return Answer(status=status, headers={"Location": location})


class FakeServer:
    """Use it in a `with` block. A subclass gives `answer`."""

    def __init__(self):
        self.requests = []
        self._rules = []
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.host}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.002,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, request):
        return Answer({"message": "Not Found"}, 404)

    def on(self, pattern, action, times=None):
        """For targets that match, give `action` as the answer, or call it; if that returns None, answer as usual."""
        self._rules.append([re.compile(pattern), action, times])

    def behave(self):
        self._rules.clear()

    def asked(self, pattern):
        return [request for request in self.requests if re.search(pattern, request.target)]

    def _respond(self, request):
        self.requests.append(request)
        for rule in self._rules:
            pattern, action, times = rule
            if times != 0 and pattern.search(request.target):
                rule[2] = times and times - 1
                if answer := action(request) if callable(action) else action:
                    return answer
        return self.answer(request)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        fake = self.server.fake
        answer = fake._respond(Request(self.path, {name.lower(): value for name, value in self.headers.items()}))
        if answer is SILENCE:
            fake._closing.wait()
        if answer is RESET or answer is SILENCE:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.close_connection = True
            return
        body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        self.send_response(answer.status)
        length = len(body) + (100 if answer is CUT_SHORT else 0)
        for name, value in {"Content-Type": "application/json", "Content-Length": length, **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        self.close_connection = answer is CUT_SHORT

    def log_message(self, *_):
        pass
