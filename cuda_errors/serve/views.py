"""What each address answers. A view gets the request with its body already read, and may block."""

import gzip
import io
import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import msgspec
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import error_types
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.diagnose import diagnose_text
from cuda_errors.diagnose.answer import diagnose_log
from cuda_errors.diagnose.log import read_stream
from cuda_errors.diagnose.screen import ACTIONS
from cuda_errors.home import Home
from cuda_errors.masking import mask_secrets
from cuda_errors.problems import UserError
from cuda_errors.report.contents import Row
from cuda_errors.report.pages import load_templates
from cuda_errors.report.wording import thread_page
from cuda_errors.search.lookup import MOST_THREADS, Filters, Found, search_threads
from cuda_errors.serve import correcting, review
from cuda_errors.serve.guard import LARGEST_BODY, TOO_LARGE
from cuda_errors.serve.published import Published
from cuda_errors.serve.threads import ThreadRecord, read_thread
from cuda_errors.store.corrections import corrections, undo_correction
from cuda_errors.store.database import open_warehouse

Body = FormData | bytes
_LARGEST_UNZIPPED = 10 * LARGEST_BODY
_LONGEST_ECHO = 200_000
_BOOLEANS = {"": None, "true": True, "1": True, "false": False, "0": False}


class _Paste(msgspec.Struct):
    text: str


class Views:
    def __init__(self, home: Home, *, is_writable: bool) -> None:
        self._home, self._is_writable = home, is_writable
        self._templates = load_templates(Path(__file__).parent / "templates")
        self._templates.globals.update(is_served=True, is_writable=is_writable, ACTIONS=ACTIONS)
        self.published = Published(home)

    def paste(self, _request: Request, body: Body) -> Response:
        text, diagnosis = "", None
        if isinstance(body, FormData):
            text, log = _field(body, "text"), body.get("log")
            dropped = log.file.read() if isinstance(log, UploadFile) else b""
            diagnosis = self._diagnose_file(dropped) if dropped else diagnose_text(text, self._home).to_dict()
        echo = mask_secrets(text) if len(text) <= _LONGEST_ECHO else ""
        return self._page("paste.html", text=echo, diagnosis=diagnosis, largest=LARGEST_BODY, too_large=TOO_LARGE)

    def api_diagnose(self, _request: Request, body: bytes) -> Response:
        try:
            # Unlike msgspec's reader, this one takes half a surrogate pair, which a cut log may end in.
            paste = msgspec.convert(json.loads(body), _Paste)
        except (ValueError, RecursionError) as error:
            raise HTTPException(400, 'The body should be JSON such as {"text": "RuntimeError: ..."}.') from error
        return _json(diagnose_text(paste.text, self._home))

    def search(self, request: Request, _body: Body) -> Response:
        found, problem = None, None
        try:
            found = self._search(request)
        except UserError as error:
            problem = str(error)
        values = {"asked": request.query_params, "found": found, "errors": error_types(self._catalog())}
        return self._page("search.html", 400 if problem else 200, problem=problem, **values)

    def api_search(self, request: Request, _body: Body) -> Response:
        if (found := self._search(request)) is None:
            raise HTTPException(400, "Give some words as q, or a filter.")
        return _json(found.threads)

    def thread(self, request: Request, body: Body) -> Response:
        with open_warehouse(self._home) as db:
            record = read_thread(db, **request.path_params)
        if not isinstance(body, FormData):
            return self._thread_page("thread.html", record)
        if problem := self._correct(record, body, dealt=False):
            return self._thread_page("thread.html", record, problem, body)
        return RedirectResponse(f"{thread_page(record.thread)}#correct", 303)

    def review(self, request: Request, body: Body) -> Response:
        site, skip = request.query_params.get("site") or "all", _whole_number(request.query_params, "skip", 0)
        stored = corrections(self._home)
        with open_warehouse(self._home) as db:
            dealt = review.deal(db, stored, site, skip + 1)[skip:]
            record = read_thread(db, *dealt[0]) if dealt else None
            values: Row = {"agreement": review.agreement(db, stored, site), "site": site, "skip": skip}
        if not isinstance(body, FormData):
            return self._thread_page("review.html", record, **values)
        if not record or _field(body, "thread") != thread_page(record.thread):
            raise HTTPException(409, "That thread is no longer the one dealt; it may have been reviewed meanwhile.")
        if problem := self._correct(record, body, dealt=True):
            return self._thread_page("review.html", record, problem, body, **values)
        return RedirectResponse(f"/review?{urlencode({'site': site, 'skip': skip})}", 303)

    def report(self, request: Request, _body: Body) -> Response:
        known = self.published.report_pages
        if (path := request.url.path.removeprefix("/")) not in known:
            raise HTTPException(404, "There is no such page.")
        name, values = known[path]
        return self._page(name, **values)

    def problem(self, request: Request, status: int, cause: str) -> Response:
        if request.url.path.startswith("/api/"):
            return _json({"error": cause}, status)
        return self._page("problem.html", status, problem=cause)

    def _diagnose_file(self, content: bytes) -> Row:
        if content.startswith(b"\x1f\x8b") and _unzips_past_limit(content):
            raise HTTPException(413, f"Unzipped, that is more than {_LARGEST_UNZIPPED // 10**6} MB. Send its end.")
        catalog = self._catalog()
        return diagnose_log(read_stream(io.BytesIO(content), catalog), self._home, catalog).to_dict()

    def _search(self, request: Request) -> Found | None:
        asked = request.query_params
        if asked.get("resolved", "") not in _BOOLEANS:
            raise UserError("resolved should be true or false.")
        filters = Filters(
            asked.get("error_type") or None,
            tuple(filter(None, asked.getlist("version"))),
            asked.get("gpu") or None,
            asked.get("site") or None,
            _BOOLEANS[asked.get("resolved", "")],
        )
        limit = _whole_number(asked, "limit", 10)
        if not 1 <= limit <= MOST_THREADS:
            raise UserError(f"limit should be from 1 to {MOST_THREADS}.")
        words = asked.get("q", "")
        return search_threads(self._home, words, filters, limit) if words.strip() or filters != Filters() else None

    def _correct(self, record: ThreadRecord, form: FormData, *, dealt: bool) -> str | None:
        """Returns the cause, if it is refused."""
        if not self._is_writable:
            raise HTTPException(403, "This server is read-only, because other machines can reach it.")
        key = (record.thread["site"], record.thread["thread_id"])
        if "undo" in form:
            undo_correction(self._home, *key)
            return None
        stated = _form_values(form)
        if set(stated["fixes"]) == set(correcting.standing(record, corrections(self._home).get(key))["fixes"]):
            del stated["fixes"]
        try:
            correcting.correct(self._home, record, **stated, dealt=dealt)
        except UserError as error:
            return str(error)
        return None

    def _thread_page(
        self, name: str, record: ThreadRecord | None, problem: str = "", form: FormData | None = None, **values: Any
    ) -> Response:
        if record:
            correction = corrections(self._home).get((record.thread["site"], record.thread["thread_id"]))
            chosen = _form_values(form) if form else correcting.standing(record, correction)
            catalog = self._catalog()
            values |= {
                "correction": correction,
                "chosen": chosen,
                "errors": error_types(catalog),
                "fixes": fix_types(catalog),
            }
        return self._page(name, 400 if problem else 200, record=record, problem=problem, **values)

    def _page(self, name: str, status: int = 200, /, **values: Any) -> Response:
        return HTMLResponse(self._templates.get_template(name).render(self.published.facts | values, root="/"), status)

    def _catalog(self) -> Catalog:
        return Catalog.load(self._home.catalog)


def _json(value: object, status: int = 200) -> Response:
    """Byte for byte what `--json` prints."""
    return Response(json.dumps(msgspec.to_builtins(value), indent=2) + "\n", status, media_type="application/json")


def _field(form: Mapping[str, Any], name: str) -> str:
    return value if isinstance(value := form.get(name), str) else ""


def _whole_number(form: Mapping[str, Any], name: str, default: int) -> int:
    given = _field(form, name) or str(default)
    if not (given.isdecimal() and len(given) < 10):
        raise UserError(f"{name} should be a whole number.")
    return int(given)


def _form_values(form: FormData) -> Row:
    return {
        "outcome": _field(form, "outcome"),
        "solution_post": _whole_number(form, "solution_post", 0),
        "error_type": _field(form, "error_type"),
        "fixes": [str(name) for name in form.getlist("fix")],
    }


def _unzips_past_limit(content: bytes) -> bool:
    size, stream = 0, gzip.GzipFile(fileobj=io.BytesIO(content))
    # The diagnosis says so itself if the file is damaged.
    with suppress(OSError, EOFError, zlib.error):
        while size <= _LARGEST_UNZIPPED and (chunk := stream.read(1 << 20)):
            size += len(chunk)
    return size > _LARGEST_UNZIPPED
