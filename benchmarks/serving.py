"""Time a warm diagnosis against the command, and count the errors that clients see during a refresh.

python -m benchmarks.serving [--home DIR]     # works on a copy of DIR; without it, on an invented forum
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path

import click
import httpx

from benchmarks.corpus import SITE, Corpus

COMMAND = [sys.executable, "-m", "cuda_errors"]
PASTES = (
    'Traceback (most recent call last):\n  File "train.py", line 88, in <module>\n    loss.backward()\n'
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB",
    "RuntimeError: CUDA error: device-side assert triggered",
    "torch 1.7.1+cu101 on an RTX 3090\nCUDA error: no kernel image is available for execution on the device",
    "ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory",
    "RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x512 and 256x10)",
)
PAGES = ("/api/search?q=memory", "/index.html", "/search?q=driver&resolved=true", "/review")


def run(*arguments: object) -> None:
    subprocess.run([*COMMAND, *map(str, arguments)], check=True, capture_output=True)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare_speed(client: httpx.Client, home: Path) -> float:
    def post(text: str) -> None:
        client.post("/api/diagnose", json={"text": text}).raise_for_status()

    cold = statistics.median(seconds(partial(run, "diagnose", "--json", "--home", home, text)) for text in PASTES)
    warm = statistics.median(seconds(partial(post, text)) for text in PASTES * 5)
    click.echo(f"Median diagnosis: command {cold:.2f} s, warm server {1000 * warm:.0f} ms, {cold / warm:.0f} times")
    return cold / warm


def count_errors(client: httpx.Client, refresh: list[object], clients: int) -> int:
    """Each client asks again as soon as it has its answer, until the new build is published."""

    def build() -> str:
        return re.findall(r"Build (\S+),", client.get("/").text)[0]

    def ask(number: int) -> list[bool]:
        answers = []
        for text, page in zip(cycle(PASTES[number % len(PASTES) :]), cycle(PAGES)):
            try:
                answers.append(client.post("/api/diagnose", json={"text": text}).json()["has_evidence"])
                answers.append(client.get(page).is_success)
            except (httpx.HTTPError, KeyError):
                answers.append(False)
            if refreshing.done():
                break
        return answers

    before = build()
    with ThreadPoolExecutor(clients + 1) as pool:
        refreshing = pool.submit(run, *refresh)
        answers = [answer for each in pool.map(ask, range(clients)) for answer in each]
    refreshing.result()
    if build() == before:
        raise click.ClickException("The server does not show the new build.")
    click.echo(f"{clients} clients during a refresh: {len(answers):,} requests, {answers.count(False)} errors")
    return answers.count(False)


@click.command(help=__doc__)
@click.option("--home", "given", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--threads", default=2000, show_default=True, help="The size of the invented forum.")
@click.option("--clients", default=20, show_default=True)
def main(given: Path | None, threads: int, clients: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home, first, more = (Path(folder, name) for name in ("home", "first", "more"))
        if given:
            shutil.copytree(given, home)
        else:
            Corpus(1).write(first, threads, compress=False)
            run("refresh", "--home", home, first / SITE)
        Corpus(2).write(more, 100, compress=False)
        refresh = ["refresh", "--offline", "--home", home, more / SITE, "--site", "more.invalid"]
        with subprocess.Popen([*COMMAND, "serve", "--port", "0", "--home", home], stderr=subprocess.PIPE) as server:
            try:
                [url] = re.findall(r"http://\S+", server.stderr.readline().decode())
                with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
                    times, errors = compare_speed(client, home), count_errors(client, refresh, clients)
            finally:
                server.terminate()
    if times < 10 or errors:
        raise click.ClickException("The targets are ten times quicker, and no error.")


if __name__ == "__main__":
    main()
