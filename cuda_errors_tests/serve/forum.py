"""A small forum that goes through a real refresh, and a server for it on loopback."""

import html
import threading
from contextlib import contextmanager

import httpx

from cuda_errors.serve.app import create_server, listen
from cuda_errors.serve.guard import Address
from cuda_errors_tests.homes import OOM, topic

HOSTILE = '<script>window.hacked=1</script><img src=x onerror="window.hacked=1"></textarea>'
REMEDY = "Reduce the batch size to 8."
PRIVATE = Address()


def topics():
    hostile = html.escape(HOSTILE)
    secret = topic(
        7,
        "Ask @zqmention about zqreply, and reinstall the driver.",
        question='zqquestion</p><pre><code class="lang-zqfence">Traceback (most recent call last):\n'
        '  File "zqfile.py", line 1, in zqfunction\nValueError: zqmessage is wrong</code></pre><p>',
        title="zqtitle",
        accepted=2,
    )
    secret["slug"] = "zqtitle"
    secret["post_stream"]["posts"][1]["username"] = "zqauthor"
    return [
        *(topic(number, REMEDY, "Thanks, that fixed it!", day=number, accepted=2) for number in (1, 2, 3)),
        topic(4, "Which model is it?", "A large one.", day=400),
        topic(5),
        topic(
            6,
            f"{REMEDY} {hostile}",
            question=f"{hostile}</p><pre><code>{OOM} {hostile}</code></pre><p>",
            title=f"Hostile {HOSTILE}",
            accepted=2,
        ),
        secret,
    ]


@contextmanager
def serving(home, address=PRIVATE):
    """A client of a server that listens on loopback, whatever `address` it believes it has."""
    server = create_server(home, address)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            with httpx.Client(base_url=url, trust_env=False, timeout=300) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()
