"""Work that kills its worker. It has a module of its own because every new worker imports it."""

import os
import signal
from pathlib import Path


def square_or_die(number, marker):
    if number == 3 and not Path(marker).is_file():
        if Path(marker).parent.is_dir():
            Path(marker).touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return number * number
