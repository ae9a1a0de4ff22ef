#!/usr/bin/env python3
"""Times linkcast beside LogGOPSim on the same messages. LogGOPSim shares no links."""

import argparse
import itertools
import json
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from replay_speed import run, run_linkcast
from workloads import FLOPS_PER_SECOND, Workload, suite

Round = list[str]  # GOAL operations that start together, once those before have ended.


def collective_rounds(algorithm: str, rank: int, ranks: int, size: int) -> Iterator[Round]:
    """`ranks` is a power of two."""

    def exchange(to: int, source: int, size: int) -> Round:
        return [
            f"send {size}b to {to % ranks} tag 99",
            f"recv {size}b from {source % ranks} tag 99",
        ]

    if algorithm == "ring":
        yield from [exchange(rank + 1, rank - 1, size // ranks)] * (2 * ranks - 2)
    elif algorithm == "recursive-doubling":
        for bit in range(ranks.bit_length() - 1):
            yield exchange(rank ^ 1 << bit, rank ^ 1 << bit, size)
    else:
        shifts = [exchange(rank + shift, rank - shift, size) for shift in range(1, ranks)]
        yield from shifts if algorithm == "pairwise" else [list(itertools.chain(*shifts))]


def rounds_of(workload: Workload, rank: int) -> Iterator[Round]:
    posted: Round = []
    for action, *words in map(str.split, workload.actions(rank)):
        if action in workload.algorithms:
            algorithm = workload.algorithms[action][0]
            yield from collective_rounds(algorithm, rank, workload.ranks, 8 * int(words[0]))
        elif action == "compute":
            yield [f"calc {1e9 * int(words[0]) / FLOPS_PER_SECOND:.0f}"]
        elif action != "waitall":
            way = "recv {2}b from {0}" if action == "irecv" else "send {2}b to {0}"
            posted.append((way + " tag {1}").format(*words))
        if action in ("send", "waitall") and posted:
            yield posted
            posted = []


def write_goal(workload: Workload, path: Path) -> None:
    with path.open("w") as file:
        file.write(f"num_ranks {workload.ranks}\n")
        for rank in range(workload.ranks):
            file.write(f"rank {rank} {{\n")
            labels = (f"l{number}" for number in itertools.count())
            before: list[str] = []
            for operations in rounds_of(workload, rank):
                if len(before) > 2:  # One join spares a requirement for each pair.
                    join = next(labels)
                    file.write(f"{join}: calc 0\n")
                    file.writelines(f"{join} requires {other}\n" for other in before)
                    before = [join]
                own = list(itertools.islice(labels, len(operations)))
                for label, operation in zip(own, operations, strict=True):
                    file.write(f"{label}: {operation}\n")
                    file.writelines(f"{label} requires {other}\n" for other in before)
                before = own
            file.write("}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loggopsim", type=Path, help="the folder with LogGOPSim and txt2bin")
    parser.add_argument("--linkcast", type=Path, default=Path("build/bin/linkcast"))
    options = parser.parse_args()
    theirs, ours = options.loggopsim.resolve(), options.linkcast.resolve()
    print("Millions of messages a CPU second:")
    print("| Workload | Messages | LogGOPSim | With txt2bin | linkcast |\n" + "|---" * 5 + "|")
    for workload in suite("standard", seed=1):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            workload.write(folder)
            write_goal(workload, folder / "s.goal")
            reading = run([str(theirs / "txt2bin"), "-i", "s.goal", "-o", "s.bin"], folder)
            # Its gap per byte is a whole number of nanoseconds, so 1 GB/s is the fastest link.
            peer = [str(theirs / "LogGOPSim"), "-f", "s.bin", "-G", "1", "-b"]
            peer_seconds = statistics.median(run(peer, folder).cpu_seconds for _ in range(3))
            runs = [run_linkcast(ours, workload, folder, "incremental")[0] for _ in range(3)]
        messages = json.loads(runs[0].output)["messages"]
        own_seconds = statistics.median(each.cpu_seconds for each in runs)
        times = (peer_seconds, peer_seconds + reading.cpu_seconds, own_seconds)
        rates = " | ".join(f"{messages / seconds / 1e6:.2g}" for seconds in times)
        print(f"| {workload.name} | {messages:,} | {rates} |", flush=True)


if __name__ == "__main__":
    main()
