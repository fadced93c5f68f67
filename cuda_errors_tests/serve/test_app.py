import gzip
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from cuda_errors.home import Home
from cuda_errors.serve.guard import LARGEST_BODY, Address
from cuda_errors.store.corrections import corrections
from cuda_errors_tests.homes import COMMAND, OOM, SITE, cli, files_holding
from cuda_errors_tests.marts.forum import forum
from cuda_errors_tests.processes import running
from cuda_errors_tests.serve.forum import serving

THREAD = f"/thread/{SITE}/4"
FORM = {"outcome": "confirmed", "solution_post": "2", "error_type": ""}


@pytest.fixture(scope="module")
def client(published):
    with serving(published) as client:
        yield client


def test_the_api_returns_what_the_commands_print(published, client):
    assert (
        client.post("/api/diagnose", json={"text": OOM}).text == cli("diagnose", published.root, OOM, "--json").stdout
    )
    found = client.get("/api/search?q=batch&version=pytorch=2.1&gpu=3090&resolved=true&limit=2&error_type=cuda")
    filters = ["--version", "pytorch=2.1", "--gpu", "3090", "--resolved", "--limit", "2", "--error-type", "cuda"]
    assert found.text == cli("search", published.root, "batch", "--json", *filters).stdout
    assert len(found.json()) == 2


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "cause"),
    [
        ("POST", "/api/diagnose", {"content": b"\xff{"}, 400, "should be JSON"),
        ("POST", "/api/diagnose", {"json": {"text": 3}}, 400, "should be JSON"),
        ("POST", "/api/diagnose", {"content": b'{"text": "\\ud83d"}'}, 200, "errors"),
        ("POST", "/api/diagnose", {"content": iter([b" " * 1_000_000] * 9)}, 413, "8 MB"),
        ("GET", "/api/search", {}, 400, "Give some words"),
        ("GET", "/api/search?q=a&limit=x", {}, 400, "whole number"),
        ("GET", "/api/search?q=a&resolved=maybe", {}, 400, "true or false"),
        ("GET", "/search?q=a&site=forum.example.com", {}, 400, f"Did you mean {SITE}"),
        ("GET", "/thread/a'b/99999999999999999999", {}, 404, "has no thread"),
        ("GET", "/errors/none.html", {}, 404, "no such page"),
        ("GET", "/warehouse.duckdb", {}, 404, "Not Found"),
        ("GET", "/", {"headers": {"Host": "other.invalid"}}, 400, "host name"),
        ("GET", "/", {"headers": {"Host": "localhost:1"}}, 200, "Diagnose"),
        ("POST", THREAD, {"data": FORM, "headers": {"Origin": "http://other.invalid"}}, 403, "another site"),
        ("POST", THREAD, {"data": FORM, "headers": {"Origin": "null"}}, 403, "another site"),
        ("POST", "/review", {"data": FORM}, 409, "no longer the one dealt"),
        ("POST", "/", {"files": {"log": gzip.compress(OOM.encode("utf-16"))}}, 200, "GPU out of memory"),
        ("POST", "/", {"files": {"log": gzip.compress(bytes(10**6)) * 90}}, 413, "Unzipped"),
    ],
)
def test_each_request_gets_an_answer_or_a_cause(client, method, path, options, status, cause):
    response = client.request(method, path, **options)
    assert response.status_code == status
    assert cause in response.text


def test_an_oversized_body_is_refused_before_it_is_sent(client):
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as connection:
        connection.sendall(f"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: {LARGEST_BODY + 1}\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_every_link_leads_somewhere(client):
    seen, waiting = set(), {"/", "/search?q=memory"}
    while waiting:
        seen.add(path := waiting.pop())
        response = client.get(path)
        assert response.status_code == 200, path
        waiting |= set(re.findall(r'(?:href|src)="(/[^"#?]*)', response.text)) - seen
    assert {THREAD, "/errors/cuda.out_of_memory.html", "/support.html", "/review", "/served/paste.js"} < seen


@pytest.mark.parametrize("address", [Address("0.0.0.0"), Address(other_names=("errors.invalid",))])
def test_where_others_can_reach_it_it_is_read_only(home, address):
    with serving(home, address) as client:
        assert "Save the correction" not in client.get(THREAD).text
        assert client.post(THREAD, data=FORM).status_code == 403
        assert client.post("/api/diagnose", json={"text": OOM}).status_code == 200
        for name in (socket.gethostname(), *address.other_names):
            assert client.get("/", headers={"Host": name}).status_code == 200
        assert client.get("/", headers={"Host": "other.invalid"}).status_code == 400
    assert corrections(home) == {}


def test_a_new_build_is_picked_up_while_clients_keep_asking(home, tmp_path):
    new = forum().publish(Home(tmp_path / "new"))
    with serving(home) as client, ThreadPoolExecutor(8) as clients:
        assert "7 threads from" in client.get("/index.html").text
        asking = clients.map(client.get, ["/api/search?resolved=true", "/index.html"] * 12)
        next(asking)
        new.warehouse.replace(home.warehouse)
        assert "218 threads from" in client.get("/index.html").text
        assert {response.status_code for response in asking} == {200}


def test_without_a_warehouse_pastes_are_still_diagnosed(tmp_path):
    with serving(Home(tmp_path)) as client:
        assert "GPU out of memory" in client.post("/", data={"text": OOM}).text
        assert client.get("/index.html").status_code == 503
        assert "cuda-errors refresh" in client.get("/api/search?q=a").json()["error"]


def test_the_command_neither_stores_nor_logs_what_it_is_sent(home):
    with running([*COMMAND, "serve", "--port", "0", "--home", home.root], stderr=subprocess.PIPE, text=True) as server:
        [url] = re.findall(r"http://127\.0\.0\.1:\d+", server.stderr.readline())
        with httpx.Client(base_url=url, trust_env=False, timeout=300) as client:
            page = client.post("/", data={"text": f"{OOM} zqpaste HF_TOKEN=hf_{'aB3' * 12}"}).text
            client.get("/search?q=zqpaste")
        assert "zqpaste" in page and "aB3" not in page
        assert "Choose another --port" in cli("serve", home.root, "--port", url.rpartition(":")[2], status=1).stderr
    assert server.stderr.read() == ""
    assert files_holding(home.root, "zqpaste") == []
