"""The web application: its addresses, and how a request reaches its view."""

import logging
import os
import socket
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import anyio
import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartParser
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.report.pages import STATIC
from cuda_errors.serve.guard import LARGEST_BODY, TOO_LARGE, Address, Guard
from cuda_errors.serve.threads import NoSuchThread
from cuda_errors.serve.views import Views

log = logging.getLogger(__name__)

# Starlette would move a dropped log of over 1 MB to a temporary file.
MultiPartParser.spool_max_size = LARGEST_BODY


def create_app(home: Home, address: Address) -> ASGIApp:
    views = Views(home, is_writable=address.is_private)
    # One view at a time. spaCy and DuckDB's open file are shared, and a new build is taken up between two views.
    turn = anyio.CapacityLimiter(1)

    def answer(view: Callable[[Request, Any], Response], request: Request, body: object) -> Response:
        try:
            views.published = views.published.current()
            return view(request, body)
        except HTTPException as error:
            return views.problem(request, error.status_code, error.detail)
        except UserError as error:
            status = 404 if isinstance(error, NoSuchThread) else 400 if home.warehouse.is_file() else 503
            return views.problem(request, status, str(error))
        except Exception as error:
            # Without the exception's message, which may quote a paste.
            log.error("%s in\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            return views.problem(request, 500, "Something went wrong. The server's terminal says where.")

    def route(path: str, view: Callable[[Request, Any], Response], *methods: str) -> Route:
        async def endpoint(request: Request) -> Response:
            is_form = request.method == "POST" and not path.startswith("/api/")
            body = await (request.form(max_files=1, max_part_size=LARGEST_BODY) if is_form else request.body())
            return await anyio.to_thread.run_sync(answer, view, request, body, limiter=turn)

        return Route(path, endpoint, methods=methods)

    async def refuse(request: Request, error: Any) -> Response:
        cause = TOO_LARGE if error.status_code == 413 else error.detail
        return await anyio.to_thread.run_sync(views.problem, request, error.status_code, cause, limiter=turn)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        yield
        views.published.close()

    routes = [
        route("/", views.paste, "GET", "POST"),
        route("/search", views.search, "GET"),
        route("/thread/{site:path}/{thread_id:int}", views.thread, "GET", "POST"),
        route("/review", views.review, "GET", "POST"),
        route("/api/diagnose", views.api_diagnose, "POST"),
        route("/api/search", views.api_search, "GET"),
        Mount("/static", StaticFiles(directory=STATIC)),
        Mount("/served", StaticFiles(directory=Path(__file__).parent / "static")),
        route("/{path:path}.html", views.report, "GET"),
    ]
    app = Starlette(
        routes=routes, lifespan=lifespan, exception_handlers={HTTPException: refuse}, max_body_size=LARGEST_BODY
    )
    return Guard(app, address)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = error.strerror if (error.errno or 0) <= 0 else os.strerror(error.errno or 0)
        raise UserError(f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host.") from error


def create_server(home: Home, address: Address) -> uvicorn.Server:
    """It keeps no access log, since people search for what they would paste."""
    app = create_app(home, address)
    return uvicorn.Server(uvicorn.Config(app, access_log=False, log_level="warning", ws="none"))
