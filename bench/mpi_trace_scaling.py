#!/usr/bin/env python3
"""Replays MPI traces of three lengths, and prints the time and the memory of each."""

import argparse
import statistics
import tempfile
from pathlib import Path

import applications
from replay_speed import run

RANKS = 4


def write_text(folder: Path, steps: int, _: str) -> Path:
    """A step is a computation, a shift round a ring and an alltoallv."""
    trace = folder / "trace.txt"
    with trace.open("w") as file:
        for rank in range(RANKS):
            blocks = f"{64 * RANKS}" + " 64" * RANKS
            step = [
                "compute 1000",
                f"irecv {(rank - 1) % RANKS} 0 4096",
                f"isend {(rank + 1) % RANKS} 0 4096",
                "waitall",
                f"alltoallv {blocks} {blocks}",
            ]
            file.write("".join(f"{rank} {action}\n" for action in step) * steps)
    return trace


def record_halo(folder: Path, steps: int, linkcast: str) -> Path:
    source = str(Path(__file__).resolve().parents[1] / "examples/halo.cu")
    applications.run(["mpicxx", "-DOMPI_SKIP_MPICXX", "-x", "c++", source, "-o", "halo"], folder)
    job = [*applications.MPIRUN, "--oversubscribe", "-np", str(RANKS), "./halo", "2", str(steps)]
    applications.run([linkcast, "record", "-o", "run", "--", *job], folder)
    return folder / "run"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--linkcast", type=Path, default=Path("build/bin/linkcast"))
    parser.add_argument("--steps", type=int, default=3000, help="of the shortest trace")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    linkcast = str(options.linkcast.resolve())
    lengths = [options.steps * factor for factor in (1, 10, 100)]
    print("| Format |", " | ".join(f"{steps:,} steps" for steps in lengths), "|\n|---|---|---|---|")
    for name, write in [("SimGrid", write_text), ("OTF2", record_halo)]:
        cells = []
        for steps in lengths:
            with tempfile.TemporaryDirectory() as folder:
                trace = write(Path(folder), steps, linkcast)
                command = [linkcast, "replay", str(trace), "-p", "dgx-h100", "--stack", "openmpi"]
                runs = [run(command, Path(folder)) for _ in range(options.repeats)]
            seconds = statistics.median(each.cpu_seconds for each in runs)
            cells.append(f"{seconds:.2f} s, {runs[0].peak_megabytes:.0f} MB")
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
