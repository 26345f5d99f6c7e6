"""Runs a program and measures it."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass


@dataclass
class Timing:
    started: float
    seconds: float
    peak_mb: float
    output: str


def timed(*command, **environment):
    # Through GNU time, as a child of this large process would count this one's memory as its own.
    with tempfile.NamedTemporaryFile("r") as kilobytes:
        measured = [f"{sys.prefix}/bin/time", "-f", "%M", "-o", kilobytes.name, *map(str, command)]
        started = time.time()
        result = subprocess.run(measured, stdout=subprocess.PIPE, text=True, env=os.environ | environment, check=False)
        seconds = time.time() - started
        if result.returncode != 0:
            sys.exit(f"{command[0]} failed")
        return Timing(started, seconds, int(kilobytes.read()) * 1024 / 1e6, result.stdout)
