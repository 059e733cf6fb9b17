"""Whole processes, run in alternation so that a busy moment falls on all of them alike."""

import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the most memory that it held
    pdf_kilobytes: float


def run(command: Sequence[str], may_exit: Sequence[int] = (0,)) -> Run:
    """In a new folder, so that there is no earlier output to reuse."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in may_exit:
            output.seek(0)
            raise SystemExit(f"{command} failed:\n{output.read().decode()[-2000:]}")
        written = sum(path.stat().st_size for path in Path(folder).rglob("*.pdf"))
    return Run(seconds, usage.ru_maxrss / 1024, written / 1000)


def alternate(
    commands: Mapping[str, Sequence[str]], rounds: int, may_exit: Sequence[int] = (0,)
) -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(run(command, may_exit))
    return runs


def typical(runs: Sequence[Run]) -> Run:
    return Run(*map(median, zip(*runs, strict=True)))


def time_ratio(runs: Sequence[Run], others: Sequence[Run]) -> float:
    """The median of each round's ratio."""
    return median(a.seconds / b.seconds for a, b in zip(runs, others, strict=True))
