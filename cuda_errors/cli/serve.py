"""`cuda-errors serve`."""

from contextlib import suppress

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--host", metavar="ADDRESS", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--allow-host", "names", metavar="NAME", multiple=True, help="A further name that people reach it by.")
@home_option
def command(port: int, host: str, names: tuple[str, ...], home: Home) -> None:
    """Serve the paste page, search, the report and a JSON API.

    There is no login. Where other machines can reach it, it is read-only.
    """
    from cuda_errors.diagnose import diagnose_text
    from cuda_errors.serve.app import create_server, listen
    from cuda_errors.serve.guard import Address

    address = Address(host, names)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        server = create_server(home, address)
        diagnose_text("RuntimeError: CUDA out of memory", home)  # Loads the rules before the first visitor waits.
        shown = f"[{host}]" if ":" in host else host
        click.echo(f"Open http://{shown}:{listener.getsockname()[1]}/ and press Ctrl-C here to stop.", err=True)
        if not address.is_private:
            click.echo("There is no login: whoever reaches it can read every thread. Corrections are off.", err=True)
        server.run([listener])
