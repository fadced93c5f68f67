"""Run Dagster's web server and daemon for a home, and serve the pages that its links open."""

import logging
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import httpx
import uvicorn
from starlette.applications import Starlette
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from cuda_errors.defs.instance import open_instance
from cuda_errors.defs.metadata import pages_port
from cuda_errors.defs.resources import STARTED_IN
from cuda_errors.home import HOME_VARIABLE, Home
from cuda_errors.pipeline.user_files import stamp
from cuda_errors.problems import UserError
from cuda_errors.sources.live import load_sources

log = logging.getLogger(__name__)

HOST = "127.0.0.1"
_RELOAD = {"query": "mutation { reloadWorkspace { __typename } }"}
_WORKSPACE = "load_from:\n- python_module: {module_name: cuda_errors.definitions, location_name: cuda-errors}\n"


def serve(home: Home, port: int) -> None:
    """Returns after Ctrl-C or SIGTERM, once Dagster's processes and runs have stopped."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UserError(f"Port {port} cannot be used ({cause}). Choose another with --port.") from error
    load_sources(home)
    open_instance(home).dispose()
    (home.dagster / "workspace.yaml").write_text(_WORKSPACE)
    command = [sys.executable, "-m", "dagster", "dev", "-w", "workspace.yaml", "--host", HOST, "--port", str(port)]
    variables = {"DAGSTER_HOME": str(home.dagster), HOME_VARIABLE: str(home.root), STARTED_IN: str(Path.cwd())}
    log.info("Starting Dagster for %s", home.root)
    _serve_pages(home)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A closed terminal does not reach Dagster's own process group. Under nohup it must stop nothing.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with (home.dagster / "ui.log").open("w") as output:
        server = subprocess.Popen(
            [*command, "--log-level", "warning"],
            env=os.environ | variables,
            cwd=home.dagster,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            process_group=0,
        )
    try:
        _attend(server, home, f"http://{HOST}:{port}")
        raise UserError(f"Dagster stopped by itself. See {output.name}")
    except KeyboardInterrupt:
        log.info("Stopping")
    finally:
        _stop(server)


def _stop(server: "subprocess.Popen[bytes]") -> None:
    """Dagster alone would let a run go on. Its group also holds the workers that start while it is stopping."""
    with suppress(ProcessLookupError):  # the group is empty
        for ending in (signal.SIGTERM, signal.SIGKILL):
            os.killpg(server.pid, ending)
            for _ in range(50):
                time.sleep(0.1)
                server.poll()
                os.killpg(server.pid, 0)


def _attend(server: "subprocess.Popen[bytes]", home: Home, url: str) -> None:
    """Say when the UI is up. Reload it when the sources or the catalogue change, since assets and versions do."""
    loaded, is_up = None, False
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
        while server.poll() is None:
            settings = [stamp(path) for path in (home.sources_file, *sorted(home.catalog.rglob("*")))]
            loaded = loaded or settings
            with suppress(httpx.HTTPError):
                if not is_up:
                    is_up = client.get("/server_info").raise_for_status().is_success
                    log.info("Open %s/asset-groups", url)
                    log.info("The schedules and the inbox sensor run until you press Ctrl-C.")
                if settings != loaded:
                    client.post("/graphql", json=_RELOAD).raise_for_status()
                    loaded = settings
            time.sleep(1)


def _serve_pages(home: Home) -> None:
    """A browser will not follow a link from Dagster to a file."""
    folders = {"/report": home.report, "/data_docs": home.quality / "data_docs"}
    pages = Starlette(routes=[Mount(path, StaticFiles(directory=f, check_dir=False)) for path, f in folders.items()])
    try:
        listener = socket.create_server((HOST, pages_port(home)))
    except OSError:
        log.warning("Port %s is taken, so links to the report and the Data Docs may not open", pages_port(home))
        return
    config = uvicorn.Config(TrustedHostMiddleware(pages, [HOST, "localhost"]), log_level="critical")
    threading.Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True).start()
