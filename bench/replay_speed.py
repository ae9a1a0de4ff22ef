#!/usr/bin/env python3
"""Times the whole `linkcast replay` process beside `smpirun -replay`, on the same files."""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from workloads import SUITES, Workload, suite

LARGEST_DIFFERENCE = 0.03


@dataclass(frozen=True)
class Run:
    cpu_seconds: float
    peak_megabytes: float
    output: str


def run(command: list[str], folder: Path) -> Run:
    """User and system time, and the peak memory, of a command and the processes under it."""
    # A child starts with its parent's peak memory, so GNU time stands between it and Python.
    memory = folder / "memory"
    with subprocess.Popen(
        ["time", "--format=%M", f"--output={memory}", *command],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed:\n{output[-2000:]}")
    return Run(usage.ru_utime + usage.ru_stime, int(memory.read_text()) / 1024, output)


def run_linkcast(program: Path, workload: Workload, folder: Path, solver: str) -> tuple[Run, float]:
    command = [str(program), "replay", "index.txt", "-p", "platform.xml", "--stack", "ideal"]
    command += ["--exact", "--solver", solver, "--format", "json"]
    for collective, (name, _) in workload.algorithms.items():
        command += ["--algorithm", f"{collective}={name}"]
    result = run(command, folder)
    return result, float(json.loads(result.output)["time_s"])


def run_smpi(workload: Workload, folder: Path) -> tuple[Run, float]:
    command = ["smpirun", "-no-privatize", "-replay", "index.txt", "-np", str(workload.ranks)]
    command += ["-platform", "platform.xml", "-hostfile", "hostfile"]
    command += ["--cfg=network/model:CM02", "--cfg=network/crosstraffic:0"]
    command += ["--cfg=network/TCP-gamma:0", "--log=smpi_replay.fmt:ended@%.12r%n"]
    command += [f"--cfg=smpi/{op}:{name}" for op, (_, name) in workload.algorithms.items()]
    result = run(command, folder)
    return result, float(re.findall(r"ended@(\S+)", result.output)[-1])


def compare(workload: Workload, arguments: argparse.Namespace) -> bool:
    """Prints one row, and returns whether the two simulated times agree."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workload.write(folder)
        program = arguments.linkcast.resolve()
        ours = [
            run_linkcast(program, workload, folder, arguments.solver)
            for _ in range(arguments.repeats)
        ]
        smpi, smpi_time = run_smpi(workload, folder)
    cpu = statistics.median(result.cpu_seconds for result, _ in ours)
    first, time = ours[0]
    difference = time / smpi_time - 1
    print(
        f"| {workload.name} | {workload.ranks} | {smpi.cpu_seconds:.2f} s | {cpu:.3f} s "
        f"| {smpi.cpu_seconds / cpu:.0f}x | {workload.least_speedup:.0f}x "
        f"| {smpi.peak_megabytes:.0f} MB | {first.peak_megabytes:.0f} MB | {difference:+.2%} |",
        flush=True,
    )
    return abs(difference) <= LARGEST_DIFFERENCE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path(__file__).parent.parent / "build/bin/linkcast"
    parser.add_argument("--linkcast", type=Path, default=default)
    parser.add_argument("--suite", choices=SUITES, default="standard")
    parser.add_argument("--only", nargs="+", metavar="WORKLOAD")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--solver", default="incremental")
    parser.add_argument("--repeats", type=int, default=5, help="of linkcast; the median counts")
    arguments = parser.parse_args()

    print(
        "| Workload | Ranks | SMPI CPU | linkcast CPU | Speed-up | Aim "
        "| SMPI memory | linkcast memory | Simulated time |"
    )
    print("|---" * 9 + "|")
    agreed = [
        compare(workload, arguments)
        for workload in suite(arguments.suite, arguments.seed)
        if not arguments.only or workload.name in arguments.only
    ]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
