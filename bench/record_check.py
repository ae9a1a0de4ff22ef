#!/usr/bin/env python3
"""Checks recordings against Open MPI's own monitoring and otf2-print, and times the recorder."""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from applications import MPIRUN, SHARED_MEMORY, hpcc, lammps, run

Traffic = Counter[tuple[int, int, str]]

MONITORING = ["--mca", "pml_monitoring_enable", "2", "--mca", "pml_monitoring_enable_output", "3"]
MONITORING += ["--mca", "pml_monitoring_filename", "monitoring"]


def monitored(folder: Path) -> Traffic:
    """The application's own messages and bytes between each two ranks."""
    traffic: Traffic = Counter()
    for file in folder.glob("monitoring.*.prof"):
        rows = re.findall(r"^E\t(\d+)\t(\d+)\t(\d+) bytes\t(\d+) msgs", file.read_text(), re.M)
        for source, target, size, count in rows:
            traffic[int(source), int(target), "messages"] += int(count)
            traffic[int(source), int(target), "bytes"] += int(size)
    return traffic


def printed(archive: Path) -> Traffic:
    """The same, as otf2-print reads it. Stops at a warning."""
    traffic: Traffic = Counter()
    send = re.compile(r"MPI_I?SEND +(\d+) .*Receiver: \d+ \(.*?<(\d+)>\).*Length: (\d+)")
    command = ["otf2-print", "--warnings-as-errors", "-A", str(archive / "traces.otf2")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0 or done.stderr:
        sys.exit(f"otf2-print complains about {archive}:\n{done.stderr}")
    for source, target, size in send.findall(done.stdout):
        traffic[int(source), int(target), "messages"] += 1
        traffic[int(source), int(target), "bytes"] += int(size)
    return traffic


def compare(name: str, linkcast: str, folder: Path) -> bool:
    """The folder holds the archive `run`, and the monitoring's files of the same run."""
    expected = monitored(folder)
    replay = [linkcast, "replay", "run", "-p", "dgx-h100", "--stack", "openmpi", "--format", "json"]
    result = json.loads(run(replay, folder))
    totals = [sum(n for key, n in expected.items() if key[2] == of) for of in ("messages", "bytes")]
    agree = printed(folder / "run") == expected
    agree &= totals == [result["p2p_messages"], result["p2p_bytes"]]
    print(
        f"{name}: monitoring {totals[0]:,} messages, {totals[1]:,} B; "
        f"replay {result['p2p_messages']:,} messages, {result['p2p_bytes']:,} B; "
        f"{'equal for every pair of ranks' if agree else 'DIFFERENT'}"
    )
    return agree


def check_counts(linkcast: str, folder: Path, ranks: int) -> bool:
    launcher = [word.replace("ob1", "ob1,monitoring") for word in MPIRUN]
    launcher += [*SHARED_MEMORY, *MONITORING, "--oversubscribe", "-np", str(ranks)]
    agree = True
    for name, program in {"LAMMPS": lammps(folder, 10, 200), "HPCC": hpcc(folder, ranks)}.items():
        run([linkcast, "record", "-o", "run", "--", *launcher, *program], folder)
        agree &= compare(name, linkcast, folder)
    return agree


def time_overhead(linkcast: str, folder: Path, options: argparse.Namespace) -> None:
    """Whole commands, the making of the archive included, in pairs of alternating order."""
    plain = [*MPIRUN, *SHARED_MEMORY, "-np", str(options.ranks)]
    plain += lammps(folder, options.cells, options.steps)
    commands = [plain, [linkcast, "record", "-o", "run", "--", *plain]]
    times: list[list[float]] = [[], []]
    for repeat in range(options.repeats):
        for which in (repeat % 2, 1 - repeat % 2):
            start = time.perf_counter()
            run(commands[which], folder)
            times[which].append(time.perf_counter() - start)
    quartiles = statistics.quantiles(b / a - 1 for a, b in zip(*times, strict=True))
    print(
        f"LAMMPS, {4 * options.cells**3:,} atoms, {options.steps} steps: "
        f"{statistics.median(times[0]):.3f} s plain, {statistics.median(times[1]):.3f} s recorded; "
        f"pairs differ by {quartiles[1]:+.1%} (quartiles {quartiles[0]:+.1%}, {quartiles[2]:+.1%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["counts", "overhead", "compare"])
    parser.add_argument("folder", nargs="?", type=Path, help="for compare: from ground_truth.py")
    parser.add_argument("--linkcast", default=Path(__file__).parents[1] / "build/bin/linkcast")
    parser.add_argument("--ranks", type=int, default=2)
    parser.add_argument("--cells", type=int, default=20)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=11)
    options = parser.parse_args()
    linkcast = str(Path(options.linkcast).resolve())
    with tempfile.TemporaryDirectory() as folder:
        if options.what == "overhead":
            time_overhead(linkcast, Path(folder), options)
        elif options.what == "counts":
            sys.exit(not check_counts(linkcast, Path(folder), options.ranks))
        elif options.folder is None:
            parser.error("compare needs a folder")
        else:
            sys.exit(not compare(options.folder.name, linkcast, options.folder))


if __name__ == "__main__":
    main()
