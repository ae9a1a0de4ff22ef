#!/usr/bin/env python3
"""Times every command and reader on a small and a large input, to show what grows too fast."""

import argparse
import functools
import re
import statistics
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import file_inputs as files
import trace_inputs as traces
from replay_speed import Run, run

ROOT = Path(__file__).resolve().parents[1]
NCCL = "-p dgx-h100 --stack nccl"
OPENMPI = "-p dgx-h100 --stack openmpi"


@dataclass(frozen=True)
class Case:
    name: str
    command: str  # With {n} for the size, and {input} for what `write` returns.
    unit: str
    sizes: tuple[int, int]
    write: Callable[[Path, int], Path] | None = None


def scale_cases() -> list[Case]:
    def one_size(op: str, size: str, nodes: int) -> Case:
        command = f"predict {op} {NCCL} --nodes {{n}} --sizes {size}"
        return Case(f"NCCL {op}, {size}", command, "nodes", (nodes // 8, nodes))

    training = f"replay {ROOT}/examples/workloads/llm-training.yaml {NCCL} --nodes {{n}}"
    return [
        *(one_size("allreduce", size, 16384) for size in ("8", "16M", "1G")),
        one_size("allgather", "1G", 16384),
        one_size("reduce_scatter", "1G", 16384),
        one_size("alltoall", "1G", 512),
        Case("Training step", training, "nodes", (256, 2048)),
    ]


def command_cases() -> list[Case]:
    def on_nodes(name: str, command: str, small: int, large: int) -> Case:
        return Case(name, command + " --nodes {n}", "nodes", (small, large))

    halo = f"replay {ROOT}/examples/workloads/halo-3d.yaml {OPENMPI}"
    return [
        on_nodes("predict, NCCL allreduce", f"predict allreduce {NCCL}", 1, 128),
        on_nodes("predict, NCCL bcast", f"predict bcast {NCCL}", 1, 128),
        on_nodes("predict, NCCL alltoall", f"predict alltoall {NCCL}", 1, 32),
        on_nodes("predict, MPI allreduce", f"predict allreduce {OPENMPI}", 1, 128),
        on_nodes("predict, MPI alltoall", f"predict alltoall {OPENMPI}", 1, 32),
        on_nodes("predict, all algorithms", "predict allreduce -p dgx-h100 --algorithm all", 1, 16),
        on_nodes("explain, NCCL", f"explain allreduce {NCCL} --sizes 64M", 1, 128),
        on_nodes("explain, MPI", f"explain allreduce {OPENMPI} --sizes 64M", 1, 128),
        on_nodes("tune, NCCL", f"tune {NCCL} -o tuner.conf", 1, 16),
        on_nodes("tune, MPI", f"tune {OPENMPI} --buffers HH -o rules.txt", 1, 16),
        on_nodes("replay, halo workload", halo, 8, 512),
        on_nodes("replay with a report", halo + " --report report.html", 8, 512),
        on_nodes("show", "show dgx-h100", 1, 16384),
        on_nodes("show, export", "show dgx-h100 --export simgrid -o out.xml", 2, 64),
        Case("sweep", f"sweep {ROOT}/examples/plans/solver-cluster.yaml -o out", "plan", (1, 1)),
        Case("verify", "verify {input}", "GPUs", (8, 128), files.write_msccl),
        Case("fit", "fit {input} -p dgx-h100 -o out.yaml", "rows", (25, 2500), files.write_table),
        Case("validate", "validate {input} -p dgx-h100", "rows", (25, 25000), files.write_table),
        Case(
            "explain --measured",
            "explain --measured {input} -p dgx-h100",
            "runs",
            (1, 100),
            files.write_nccl_log,
        ),
    ]


def reader_cases(linkcast: Path) -> list[Case]:
    def replay(name: str, write: Callable[[Path, int], Path], unit: str, size: int) -> Case:
        return Case(name, f"replay {{input}} {OPENMPI}", unit, (size, 10 * size), write)

    def import_fabric(name: str, write: Callable[[Path, int], Path]) -> Case:
        command = "import {input} --extends pcie-2socket -o out.yaml"
        return Case(name, command, "nodes", (320, 3200), write)

    record = functools.partial(traces.record_halo, linkcast=str(linkcast))
    log = "validate {input} -p dgx-h100"
    return [
        replay("SimGrid text", traces.write_simgrid, "steps", 30000),
        replay("OTF2", record, "steps", 30000),
        replay("PyTorch", traces.write_torch, "steps", 1000),
        replay("Chakra", traces.write_chakra, "steps", 1000),
        replay("GOAL", traces.write_goal, "steps", 1000),
        replay("Unmatched messages", traces.write_backlog, "messages", 10000),
        replay("Receives from any source", traces.write_server, "ranks", 1000),
        import_fabric("Slurm topology", files.write_slurm),
        import_fabric("ibnetdiscover", files.write_ibnetdiscover),
        Case("nccl-tests log", log, "runs", (100, 1000), files.write_nccl_log),
    ]


def measure(case: Case, size: int, linkcast: Path, repeats: int) -> Run:
    """The run with the median time. A command that takes seconds runs once."""
    runs: list[Run] = []
    while len(runs) < repeats and sum(each.cpu_seconds for each in runs) < 2:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            written = case.write(folder, size) if case.write else None
            words = [word.format(n=size, input=written) for word in case.command.split()]
            runs.append(run([str(linkcast), *words], folder))
    median = statistics.median_low(each.cpu_seconds for each in runs)
    return next(each for each in runs if each.cpu_seconds == median)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--linkcast", type=Path, default=ROOT / "build/bin/linkcast")
    parser.add_argument("--only", default="", metavar="PATTERN", help="of a case's name")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    linkcast = options.linkcast.resolve()
    print("| Case | Small | CPU | Large | CPU | Memory |\n" + "|---" * 6 + "|")
    for case in [*scale_cases(), *command_cases(), *reader_cases(linkcast)]:
        if not re.search(options.only, case.name):
            continue
        runs = {size: measure(case, size, linkcast, options.repeats) for size in {*case.sizes}}
        cells = [f"{size:,} {case.unit} | {runs[size].cpu_seconds:.2f} s" for size in case.sizes]
        memory = runs[case.sizes[1]].peak_megabytes
        print(f"| {case.name} | {' | '.join(cells)} | {memory:,.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
