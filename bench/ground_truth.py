#!/usr/bin/env python3
"""Records programs under one set-up of Open MPI, and predicts their time under another.

`measure` needs only the recorder and the probes, so it can run on a machine without SimGrid.
`predict` fits each set-up to its probes' rows alone, and replays the recordings.
"""

import argparse
import json
import re
import statistics
from dataclasses import dataclass, field
from pathlib import Path

from applications import MPIRUN, SHARED_MEMORY, gromacs, lammps, run

BENCH = Path(__file__).resolve().parent


@dataclass(frozen=True)
class SetUp:
    name: str
    launch: list[str]
    settings: list[str] = field(default_factory=list)
    """What linkcast is told about it, in the probe's rows and in the replay."""
    stack: str = "openmpi"

    def options(self) -> list[str]:
        return [word for setting in self.settings for word in ("--set", setting)]


CUDA = ["--mca", "opal_cuda_support", "1", "--mca", "btl", "self,smcuda"]
SUITES = {
    "host": [
        SetUp("shm", SHARED_MEMORY),
        SetUp(
            "tcp",
            ["--mca", "btl", "self,tcp", "--mca", "btl_tcp_if_include", "lo"],
            stack="openmpi-tcp",
        ),
    ],
    "gpu": [
        SetUp("ipc", CUDA),
        SetUp(
            "staged",
            [*CUDA, "--mca", "btl_smcuda_use_cuda_ipc", "0"]
            + ["--mca", "btl_smcuda_use_cuda_ipc_same_gpu", "0"],
            ["btl_smcuda_use_cuda_ipc=0"],
        ),
    ],
}


def programs_of(options: argparse.Namespace) -> dict[str, list[str]]:
    halo = str(options.halo.resolve())
    if options.suite == "gpu":
        return {"halo-128": [halo, "128", "500"], "halo-256": [halo, "256", "200"]}
    return {
        "lammps-256": lammps(options.folder, 4, 4000),
        "lammps-2048": lammps(options.folder, 8, 700),
        "gromacs": gromacs(options.folder, 800),
        "halo-16": [halo, "16", "20000"],
        "halo-32": [halo, "32", "4000"],
    }


def span_of(output: str) -> float:
    ranks = re.findall(r"span ([\d.]+) ([\d.]+)", output)
    return max(float(end) for _, end in ranks) - min(float(start) for start, _ in ranks)


def measure(options: argparse.Namespace) -> None:
    """Every repeat runs everything once, so that a drift of the machine affects all alike."""
    folder = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    programs = programs_of(options)
    set_ups = SUITES[options.suite]
    binaries = options.binaries.resolve()
    on_gpus = options.suite == "gpu"
    for probe in ["host", "staging", "kernel", "ipc"] if on_gpus else ["host"]:
        table = run([f"{binaries}/linkcast-probe-{probe}", "--max-size", "16M"], folder)
        (folder / f"probe-{probe}.csv").write_text(table)
    spans: dict[str, dict[str, list[float]]] = {name: {} for name in programs}
    timer = ["-x", f"LD_PRELOAD={options.timer.resolve()}"]
    for repeat in range(options.repeats):
        for set_up in set_ups:
            launch = [*MPIRUN, *set_up.launch, "-np", str(options.ranks)]
            if repeat < options.probe_repeats:
                command = [f"{binaries}/linkcast-probe-mpi", "--max-size", "2M", *set_up.options()]
                command += ["--stack", set_up.stack] if set_up.stack != "openmpi" else []
                command += ["--buffers", "HH,DD" if on_gpus else "HH"]
                (folder / f"{set_up.name}-{repeat}.csv").write_text(run(launch + command, folder))
            for name, program in programs.items():
                output = run(launch + timer + program, folder)
                spans[name].setdefault(set_up.name, []).append(span_of(output))
                if set_up is set_ups[0]:
                    recorder = [f"{binaries}/linkcast-record", "-o", f"{name}-{repeat}", "--"]
                    run(recorder + launch + program, folder)
    summary = {"suite": options.suite, "ranks": options.ranks, "spans": spans}
    (folder / "measured.json").write_text(json.dumps(summary, indent=1))


def predict(options: argparse.Namespace) -> None:
    folder = options.folder
    linkcast = str(options.binaries.resolve() / "linkcast")
    measured = json.loads((folder / "measured.json").read_text())
    print("program      set-up  measured (least to most)    predicted   error")
    for set_up in SUITES[measured["suite"]]:
        tables = sorted(folder.glob(f"{set_up.name}-*.csv"))
        row = next(line for line in tables[0].read_text().splitlines() if ",alltoall," in line)
        stack, gpus = row.split(",")[0], row.split(",")[4]
        job = ["--stack", stack, "--ranks-per-node", str(measured["ranks"]), *set_up.options()]
        job += ["--gpus", gpus.replace(" ", ",")] if measured["suite"] == "gpu" else []
        job += ["--set", "mps=on"] if "mps=on" in row else []
        platform = f"{set_up.name}.yaml"
        files = [file.name for file in [*sorted(folder.glob("probe-*.csv")), *tables]]
        run([linkcast, "fit", *files, "-p", options.platform, "-o", platform], folder)
        for name, spans in measured["spans"].items():
            times = spans[set_up.name]
            replays = (
                run(
                    [linkcast, "replay", f"{name}-{n}", "-p", platform, *job, "--format=json"],
                    folder,
                )
                for n in range(len(times))
            )
            predicted = statistics.median(json.loads(each)["time_s"] for each in replays)
            median = statistics.median(times)
            print(
                f"{name:12} {set_up.name:7} {median:.3f} s ({min(times):.3f} to {max(times):.3f})"
                f"    {predicted:.3f} s   {predicted / median - 1:+6.1%}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["measure", "predict"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--suite", choices=list(SUITES), default="host")
    parser.add_argument("--binaries", type=Path, default=BENCH.parent / "build/bin")
    parser.add_argument("--halo", type=Path, default=Path("halo"), help="examples/halo.cu, built")
    parser.add_argument("--timer", type=Path, default=Path("mpi_span.so"), help="mpi_span.c, built")
    parser.add_argument("--platform", default="dgx-h100", help="that the fits start from")
    parser.add_argument("--ranks", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--probe-repeats", type=int, default=7, help="the first so many repeats")
    options = parser.parse_args()
    (measure if options.what == "measure" else predict)(options)


if __name__ == "__main__":
    main()
