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
import psutil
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
_WORKSPACE = "load_from:\n- python_module: {module_name: cuda_errors.definitions, location_name: cuda-errors}\n"


def serve(home: Home, port: int) -> None:
    """Returns after Ctrl-C or SIGTERM, once Dagster's processes and runs have stopped."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise UserError(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). Choose another with --port."
        ) from error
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
        _stop(server.pid)


def _stop(group: int) -> None:
    """Dagster alone would let a run go on. The group also holds the workers that start while it is stopping."""
    for ending in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError):
            os.killpg(group, ending)
        members = []
        for process in psutil.process_iter():
            with suppress(OSError):
                if os.getpgid(process.pid) == group:
                    members.append(process)
        psutil.wait_procs(members, timeout=5)


def _attend(server: "subprocess.Popen[bytes]", home: Home, url: str) -> None:
    """Say when the UI is up. Reload it when the sources or the catalogue change, since assets and versions do."""

    def settings() -> list[str]:
        return [stamp(path) for path in (home.sources_file, *sorted(home.catalog.rglob("*")))]

    loaded, is_up = settings(), False
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
        while server.poll() is None:
            time.sleep(1)
            with suppress(httpx.HTTPError):
                if not is_up:
                    is_up = client.get("/server_info").raise_for_status().is_success
                    log.info(
                        "Open %s/asset-groups\nThe schedules and the inbox sensor run until you press Ctrl-C.", url
                    )
                if (current := settings()) != loaded:
                    client.post(
                        "/graphql", json={"query": "mutation { reloadWorkspace { __typename } }"}
                    ).raise_for_status()
                    loaded = current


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
