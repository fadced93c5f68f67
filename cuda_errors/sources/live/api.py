"""JSON over HTTP from one host: paced, retried within bounds, and never led to another host."""

import logging
import ssl
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from typing import Any, Generic, TypeVar

import httpx
import msgspec
import tenacity
from protego import Protego

from cuda_errors.plain_text import one_line
from cuda_errors.sources.live import pacing
from cuda_errors.sources.live.faults import Disallowed, RequestFault, SourceFault
from cuda_errors.sources.live.token import Token

T = TypeVar("T")

USER_AGENT = f"cuda-errors/{version('cuda-errors')} (crawler; collects public support threads about GPU errors)"
SILENCE_SECONDS = 15.0
LONGEST_RESPONSE_SECONDS = 45.0
LARGEST_RESPONSE_BYTES = 50_000_000
_MOST_REDIRECTS = 5
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_LOGGERS = (logging.getLogger("httpx"), logging.getLogger("httpcore.http11"))
_FAULT_STOP = tenacity.stop_after_attempt(5) | tenacity.stop_after_delay(30)
_FAULT_WAIT = tenacity.wait_exponential(multiplier=0.5)
# Without a stated time, the waits (2 to 32 s) add up to just over the minute that limits are counted in.
_LIMIT_STOP = tenacity.stop_after_attempt(6) | tenacity.stop_after_delay(pacing.LONGEST_WAIT_SECONDS)
_LIMIT_WAIT = tenacity.wait_exponential(multiplier=2)


@dataclass(frozen=True)
class Response:
    url: str
    """Where the answer came from, after redirects, without the token."""
    status: int
    headers: httpx.Headers
    body: bytes
    requested_at: datetime
    next_url: str | None
    was_redirected: bool

    def field(self, *path: str) -> Any:
        """A value from the body, or None if that is not JSON or lacks it."""
        try:
            value = msgspec.json.decode(self.body)
            for name in path:
                value = value[name]
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        return value


@dataclass(frozen=True)
class Reply(Generic[T]):
    value: T
    response: Response


@dataclass(frozen=True)
class Access:
    """How to speak to one API."""

    base_url: str
    token: Token = field(default_factory=Token)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    token_parameter: str = ""
    """The query parameter that carries the token, where no header does."""
    pause_asked: Callable[[Response], float | None] = lambda _response: None
    """Seconds of quiet that a response asks for by other means than Retry-After. It sees every response."""
    advice: Mapping[int, str] = field(default_factory=dict)
    """What a user can do about a status."""


class _Transient(RequestFault):
    pass


class _Limited(SourceFault):
    def __init__(self, message: str, *, is_timed: bool) -> None:
        super().__init__(message)
        self.is_timed = is_timed


class Api:
    def __init__(self, access: Access, pacer: pacing.Pacer, progress: Callable[[str], None]) -> None:
        self.requests = 0
        self.has_answered = False
        self._access = access
        self._base = httpx.URL(access.base_url)
        self._prefix = access.base_url
        self._pacer = pacer
        self._progress = progress
        self._robots: Protego | None = None
        self._client = httpx.Client(
            headers={"User-Agent": USER_AGENT, "Accept": "application/json", **access.headers},
            timeout=SILENCE_SECONDS,
            verify=_certificates(),
            trust_env=self._base.host not in _LOOPBACK,
        )
        for logger in _LOGGERS:
            logger.addFilter(access.token)

    def close(self) -> None:
        self._client.close()
        for logger in _LOGGERS:
            logger.removeFilter(self._access.token)

    def obey_robots(self) -> None:
        """Follow RFC 9309: no file means no rules, and a server that fails to say is not crawled."""
        try:
            response = self._retried(self._follow, str(self._base.join("/robots.txt")))
        except RequestFault as fault:
            if isinstance(fault, _Transient):
                raise
            return
        self._robots = Protego.parse(response.body[:500_000].decode("utf-8-sig", errors="replace"))
        self._pacer.keep_apart(min(self._robots.crawl_delay(USER_AGENT) or 0, pacing.LONGEST_WAIT_SECONDS))

    def get(self, path: str, shape: type[T], parameters: Mapping[str, Any] | None = None) -> Reply[T]:
        url = self._prefix + path
        return self.get_url(f"{url}?{httpx.QueryParams(parameters)}" if parameters else url, shape)

    def follow_move(self, path: str, response: Response) -> None:
        """If the request for `path` was led to the same path under another address, go there directly from now on."""
        address = response.url.partition("?")[0]
        if response.was_redirected and address.endswith(path):
            self._prefix = address.removesuffix(path)

    def get_url(self, url: str, shape: type[T]) -> Reply[T]:
        reply = self._retried(lambda url: self._decode(self._follow(url), shape), url)
        self.has_answered = True
        return reply

    def _retried(self, attempt: Callable[[str], T], url: str) -> T:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type((_Transient, _Limited)),
            stop=lambda state: (_LIMIT_STOP if isinstance(_fault_of(state), _Limited) else _FAULT_STOP)(state),
            wait=_seconds_before_retry,
            sleep=pacing.sleep,
            before_sleep=self._announce_retry,
            reraise=True,
        )
        return retrying(attempt, url)

    def _announce_retry(self, state: tenacity.RetryCallState) -> None:
        if state.attempt_number == 1:
            self._progress(f"{_fault_of(state)}; trying again")

    def _follow(self, url: str) -> Response:
        target = self._own_address(self._base, url)
        for hops in range(_MOST_REDIRECTS + 1):
            response = self._send(target, was_redirected=hops > 0)
            if response.status // 100 != 3 or "location" not in response.headers:
                return self._accept(response)
            target = self._own_address(target, response.headers["location"], response.status)
        raise RequestFault(self._access.token.hidden_in(f"{url}: redirects in a circle"))

    def _own_address(self, current: httpx.URL, link: str, status: int | None = None) -> httpx.URL:
        """Where a link leads, provided that is the source's own host and port, or its https twin."""
        try:
            target = current.join(link)
        except (httpx.InvalidURL, ValueError):
            raise RequestFault(f"{self._shown(current)}: leads to a malformed address") from None
        origins = [(self._base.scheme, self._base.netloc), ("https", self._base.netloc)]
        if (target.scheme, target.netloc) not in origins:
            elsewhere = self._shown(target.copy_with(query=None, userinfo=b""))
            raise RequestFault(
                f"{self._shown(current)}: leads to another host, {elsewhere}, which is not followed. "
                "If the site has moved, add it under its new address",
                status=status,
            )
        return target

    def _shown(self, url: httpx.URL) -> str:
        return self._access.token.hidden_in(str(url))

    def _send(self, url: httpx.URL, *, was_redirected: bool) -> Response:
        shown, access = self._shown(url), self._access
        if self._robots and not self._robots.can_fetch(str(url), USER_AGENT):
            raise Disallowed(f"{shown}: the site's robots.txt does not allow it")
        if access.token and access.token_parameter:
            url = url.copy_set_param(access.token_parameter, access.token.value)
        self._pacer.wait_turn()
        self.requests += 1
        requested_at = datetime.now(UTC)
        try:
            with self._client.stream("GET", url) as stream:
                body = _read_within_bounds(stream, shown)
        except httpx.TimeoutException:
            raise _Transient(f"{shown}: timed out") from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise _Transient(f"{shown}: the connection failed: {access.token.hidden_in(str(error))}") from None
        next_url = stream.links.get("next", {}).get("url")
        return Response(shown, stream.status_code, stream.headers, body, requested_at, next_url, was_redirected)

    def _accept(self, response: Response) -> Response:
        """Return a success; turn anything else into the fault that says whether to try again."""
        status = response.status
        seconds = pacing.retry_after(response.headers.get("retry-after", "")) if status >= 400 else None
        if seconds is None:
            seconds = self._access.pause_asked(response)
        if seconds is not None:
            self._pacer.pause(seconds)
        if status // 100 == 2:
            return response
        message = f"{response.url}: HTTP {status} {httpx.codes.get_reason_phrase(status)}".rstrip()
        if explanation := self._explanation(response):
            message += f": {explanation}"
        if status == 429 or (seconds is not None and status in (400, 403)):
            self._pacer.slow_down()
            raise _Limited(f"rate limit: {message}", is_timed=seconds is not None)
        if status >= 500 or status == 408:
            raise _Transient(message, status=status)
        if status in self._access.advice:
            message += f". {self._access.advice[status]}"
        raise RequestFault(message, status=status, body=response.body)

    def _explanation(self, response: Response) -> str:
        stated = response.field("message") or response.field("error_message") or response.field("errors")
        if not stated and response.headers.get("content-type", "").startswith("text/plain"):
            stated = response.body.decode(errors="replace")
        text = str(stated[0] if stated and isinstance(stated, list) else stated or "")
        return one_line(self._access.token.hidden_in(text)[:1000], 120).rstrip(".")

    def _decode(self, response: Response, shape: type[T]) -> Reply[T]:
        try:
            return Reply(msgspec.json.decode(response.body, type=shape), response)
        except (ValueError, RecursionError) as error:
            if response.body.lstrip().startswith(b"<"):
                raise _Transient(f"{response.url}: an HTML page (a login or error page?) in place of JSON") from None
            raise _Transient(f"{response.url}: not the JSON that was expected: {error}") from None


@cache
def _certificates() -> ssl.SSLContext:
    """Loading them takes longer than an idle source's whole fetch."""
    return httpx.create_ssl_context()


def _read_within_bounds(stream: httpx.Response, shown: str) -> bytes:
    deadline = time.monotonic() + LONGEST_RESPONSE_SECONDS
    body = bytearray()
    for chunk in stream.iter_bytes():
        body += chunk
        if len(body) > LARGEST_RESPONSE_BYTES:
            raise RequestFault(f"{shown}: the response is larger than {LARGEST_RESPONSE_BYTES:,} bytes")
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("the response never ends")
    return bytes(body)


def _fault_of(state: tenacity.RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _seconds_before_retry(state: tenacity.RetryCallState) -> float:
    fault = _fault_of(state)
    if not isinstance(fault, _Limited):
        return _FAULT_WAIT(state)
    # The pacer sits out a pause of stated length.
    return 0 if fault.is_timed else _LIMIT_WAIT(state)
