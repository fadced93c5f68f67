"""`cuda-errors doctor`."""

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home


@click.command("doctor")
@click.option("--python", metavar="PATH", help="The Python or environment to inspect. Default: the one on the PATH.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole diagnosis as JSON, with what was read.")
@home_option
def command(python: str | None, as_json: bool, home: Home) -> None:
    """Check this machine's GPU, driver, CUDA toolkit and PyTorch packages.

    It imports torch and runs one small kernel, in a process of its own, and changes nothing.
    """
    from cuda_errors.catalog import Catalog
    from cuda_errors.cli.answers import echo_json, echo_lines
    from cuda_errors.diagnose.doctor import diagnose_machine, doctor_lines
    from cuda_errors.diagnose.setups.machine import inspect_machine
    from cuda_errors.search.screen import screen_width

    catalog = Catalog.load(home.catalog)
    machine = inspect_machine(python)
    diagnosis = diagnose_machine(machine, catalog)
    if as_json:
        echo_json(diagnosis.to_dict() | {"python": machine.python, "report": machine.report})
    else:
        echo_lines(doctor_lines(machine, diagnosis, screen_width()))
