"""Traces of every format, of any length."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

import applications

RANKS = 4
KERNELS = 20  # In a step, beside its one allreduce.
BYTES = 1 << 16


def torch_events(steps: int) -> Iterator[dict[str, object]]:
    def event(kind: str, name: str, start: int, length: int, **args: object) -> dict[str, object]:
        return dict(ph="X", cat=kind, name=name, pid=1, tid=1, ts=start, dur=length, args=args)

    for step in range(steps):
        for index in range(KERNELS + 1):
            number = step * (KERNELS + 1) + index
            start = 50 * number
            name, stream = "gemm", 7
            if index == KERNELS // 2:
                name, stream = "ncclDevKernel_AllReduce", 16
                size = {"Input Dims": [[BYTES // 4]], "Input type": ["float"]}
                yield event("user_annotation", "nccl:all_reduce", start - 1, 8, **size)
            yield event("cuda_runtime", "cudaLaunchKernel", start, 5, correlation=number)
            yield event("kernel", name, start + 9, 40, stream=stream, correlation=number)
        yield event("cuda_runtime", "cudaStreamWaitEvent", start + 10, 1)


def write_torch(folder: Path, steps: int) -> Path:
    events = json.dumps(list(torch_events(steps)))
    for rank in range(RANKS):
        info = json.dumps({"rank": rank, "world_size": RANKS})
        text = f'{{"distributedInfo": {info}, "traceEvents": {events}}}'
        (folder / f"{rank}.json.gz").write_bytes(gzip.compress(text.encode(), 1))
    return folder


def varint(number: int) -> bytes:
    rest = number >> 7
    return bytes([number & 127 | 128]) + varint(rest) if rest else bytes([number])


def field(number: int, value: int | bytes) -> bytes:
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    return varint(number << 3 | 2) + varint(len(value)) + value


def write_chakra(folder: Path, steps: int) -> Path:
    compute = field(3, 4) + field(7, 40)
    allreduce = field(3, 7) + b"".join(
        field(10, field(1, name) + field(9, value))
        for name, value in [(b"comm_type", 0), (b"comm_size", BYTES)]
    )
    messages = [b""]
    for number in range(steps * (KERNELS + 1)):
        index = number % (KERNELS + 1)
        # The allreduce runs beside the step's last kernel, and the next step needs both.
        back = {0: [1, 2], KERNELS: [2]}.get(index, [1]) if number else []
        needs = b"".join(field(5, number - each) for each in back)
        messages.append(field(1, number) + (allreduce if index == KERNELS else compute) + needs)
    for rank in range(RANKS):
        (folder / f"t.{rank}.et").write_bytes(b"".join(varint(len(m)) + m for m in messages))
    return folder


def write_goal(folder: Path, steps: int) -> Path:
    lines = [f"num_ranks {RANKS}"]
    for rank in range(RANKS):
        lines += [f"rank {rank} {{", "c0: calc 0"]
        for i in range(steps * KERNELS // 3):
            lines += [
                f"s{i}: send {BYTES}b to {(rank + 1) % RANKS} tag {i}\ns{i} requires c{i}",
                f"r{i}: recv {BYTES}b from {(rank - 1) % RANKS} tag {i}\nr{i} requires c{i}",
                f"c{i + 1}: calc 4000\nc{i + 1} requires s{i}\nc{i + 1} requires r{i}",
            ]
        lines.append("}")
    path = folder / "s.goal"
    path.write_text("\n".join(lines))
    return path


def write_simgrid(folder: Path, steps: int) -> Path:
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


def write_backlog(folder: Path, messages: int) -> Path:
    """Eager messages with a tag each, which are received late and in the opposite order."""
    lines = [f"0 send 1 {tag} 8" for tag in range(messages)]
    lines += ["1 sleep 10", *(f"1 recv 0 {tag} 8" for tag in reversed(range(messages)))]
    trace = folder / "trace.txt"
    trace.write_text("\n".join(lines))
    return trace


def write_server(folder: Path, ranks: int) -> Path:
    """One rank takes ten messages from each of the others, from any source and tag by tag."""
    lines = [f"{rank} send 0 {tag} 8" for rank in range(1, ranks) for tag in range(10)]
    lines += ["0 sleep 1", *(f"0 recv -1 {9 - n // (ranks - 1)} 8" for n in range(len(lines)))]
    trace = folder / "trace.txt"
    trace.write_text("\n".join(lines))
    return trace
