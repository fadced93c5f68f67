"""Run Dagster's web server and daemon for a home."""

import logging
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx

from cuda_errors.defs.instance import seed_instance
from cuda_errors.defs.launch import LOCATION
from cuda_errors.home import HOME_VARIABLE, Home
from cuda_errors.pipeline.user_files import stamp
from cuda_errors.problems import UserError
from cuda_errors.sources.live import load_sources

log = logging.getLogger(__name__)

HOST = "127.0.0.1"


def serve(home: Home, port: int) -> None:
    """Returns after Ctrl-C or SIGTERM, once Dagster's processes have stopped."""
    _require_free(port)
    load_sources(home)
    seed_instance(home)
    workspace = home.dagster / "workspace.yaml"
    workspace.write_text(
        f"load_from:\n- python_module: {{module_name: cuda_errors.definitions, location_name: {LOCATION}}}\n"
    )
    command = ["dev", "--workspace", str(workspace), "--host", HOST, "--port", str(port), "--log-level", "warning"]
    environment = {"DAGSTER_HOME": str(home.dagster), HOME_VARIABLE: str(home.root), "PYTHONWARNINGS": "ignore"}
    log.info("Starting Dagster for %s", home.root)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = subprocess.Popen(
        [sys.executable, "-m", "dagster", *command], env=os.environ | environment, cwd=home.dagster
    )
    try:
        _attend(server, home, f"http://{HOST}:{port}")
        raise UserError(f"Dagster stopped by itself, with status {server.returncode}.")
    except KeyboardInterrupt:
        log.info("Stopping")
    finally:
        server.terminate()
        server.wait()


def _attend(server: "subprocess.Popen[bytes]", home: Home, url: str) -> None:
    """Say when the UI is up, and reload it when sources.toml changes, since each source is an asset."""
    loaded, is_up = stamp(home.sources_file), False
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
        while server.poll() is None:
            time.sleep(1)
            with suppress(httpx.HTTPError):
                if not is_up:
                    client.get("/server_info").raise_for_status()
                    is_up = True
                    log.info("Open %s. The schedule and the inbox sensor run until you press Ctrl-C.", url)
                if (current := stamp(home.sources_file)) != loaded:
                    client.post(
                        "/graphql", json={"query": "mutation { reloadWorkspace { __typename } }"}
                    ).raise_for_status()
                    loaded = current


def _require_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise UserError(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). Choose another with --port."
        ) from error
