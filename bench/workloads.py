"""Workloads as SimGrid time-independent traces, and the fat tree that they run on."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

KIB = 1 << 10
MIB = 1 << 20
HOSTS_PER_LEAF = 16
SPINES = 8
FLOPS_PER_SECOND = 1e9
DOUBLE = "0"  # SMPI's number for the datatype; counts of bytes would overflow its 32 bits.


@dataclass(frozen=True)
class Workload:
    name: str
    ranks: int
    actions: Callable[[int], Iterator[str]]
    least_speedup: float
    # For each collective: the same algorithm under linkcast's name and under SMPI's.
    algorithms: dict[str, tuple[str, str]] = field(default_factory=dict)
    latency: str = "500ns"

    def write(self, folder: Path) -> None:
        """Writes platform.xml, hostfile and index.txt, which names one file for each rank."""
        leaves = -(-self.ranks // HOSTS_PER_LEAF)
        (folder / "platform.xml").write_text(
            f"""<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1"><zone id="root" routing="Full">
  <cluster id="tree" prefix="n" suffix="" radical="0-{leaves * HOSTS_PER_LEAF - 1}"
           speed="{FLOPS_PER_SECOND:.0f}f" bw="25GBps" lat="{self.latency}"
           sharing_policy="SPLITDUPLEX" loopback_bw="1000TBps" loopback_lat="0s"
           topology="FAT_TREE" topo_parameters="2;{HOSTS_PER_LEAF},{leaves};1,{SPINES};1,1"/>
</zone></platform>
"""
        )
        (folder / "hostfile").write_text("".join(f"n{rank}\n" for rank in range(self.ranks)))
        files = [folder / f"rank{rank}.txt" for rank in range(self.ranks)]
        for rank, file in enumerate(files):
            actions = ["init", *self.actions(rank), "finalize"]
            file.write_text("".join(f"{rank} {action}\n" for action in actions))
        (folder / "index.txt").write_text("".join(f"{file}\n" for file in files))


def ring(ranks: int, message: int) -> Workload:
    action = f"allreduce {ranks * message // 8} 0 {DOUBLE}"
    return Workload("ring", ranks, lambda _: iter([action]), 30, {"allreduce": ("ring", "lr")})


def recursive_doubling(ranks: int, message: int, calls: int) -> Workload:
    action = f"allreduce {message // 8} 0 {DOUBLE}"
    algorithms = {"allreduce": ("recursive-doubling", "rdb")}
    name = f"recursive-doubling-{calls}"
    return Workload(name, ranks, lambda _: iter([action] * calls), 20, algorithms)


def alltoall(ranks: int, message: int, ours: str, smpis: str) -> Workload:
    action = f"alltoall {message // 8} {message // 8} {DOUBLE} {DOUBLE}"
    return Workload(ours, ranks, lambda _: iter([action]), 20, {"alltoall": (ours, smpis)})


def halo(side: int, message: int, seed: int, iterations: int = 20) -> Workload:
    """A periodic cube. An iteration is 1 ms of compute with 10% jitter, six faces and a sum."""

    def neighbour(rank: int, stride: int, step: int) -> int:
        position = rank // stride % side
        return rank + ((position + step) % side - position) * stride

    def actions(rank: int) -> Iterator[str]:
        jitter = random.Random(seed * side**3 + rank)
        faces = list(enumerate((side**axis, step) for axis in range(3) for step in (1, -1)))
        for _ in range(iterations):
            yield f"compute {1e-3 * FLOPS_PER_SECOND * jitter.uniform(0.9, 1.1):.0f}"
            for tag, (stride, step) in faces:
                yield f"irecv {neighbour(rank, stride, -step)} {tag} {message}"
            for tag, (stride, step) in faces:
                yield f"isend {neighbour(rank, stride, step)} {tag} {message}"
            yield "waitall"
            yield f"allreduce 1 0 {DOUBLE}"

    return Workload("halo", side**3, actions, 100, {"allreduce": ("recursive-doubling", "rdb")})


def jitter(rank: int, seed: int, seconds: float) -> str:
    """Compute of up to `seconds`, which sets the ranks apart."""
    return f"compute {seconds * FLOPS_PER_SECOND * random.Random(f'{seed} {rank}').random():.0f}"


def random_size(draw: random.Random, largest: int) -> int:
    """Down to a sixth of `largest`, which keeps all too large for SMPI to send eagerly."""
    return round(largest * 2 ** draw.uniform(-2.5, 0))


def random_peers(ranks: int, message: int, seed: int, rounds: int = 20) -> Workload:
    """In a round, each rank sends a random size to each of four random peers."""
    draw = random.Random(seed)
    actions: list[list[str]] = [[] for _ in range(ranks)]
    for tag in range(rounds):
        for rank in range(ranks):
            for offset in draw.sample(range(1, ranks), 4):
                peer, size = (rank + offset) % ranks, random_size(draw, message)
                actions[rank].append(f"isend {peer} {tag} {size}")
                actions[peer].append(f"irecv {rank} {tag} {size}")
        for own in actions:
            own.append("waitall")
    return Workload("random", ranks, lambda rank: iter(actions[rank]), 20)


def incast(ranks: int, message: int, seed: int, rounds: int = 20) -> Workload:
    """In a round, all ranks send a random size to one, which is another in each round."""
    draw = random.Random(seed)
    actions = [[jitter(rank, seed, 1e-3)] for rank in range(ranks)]
    for tag in range(rounds):
        root = draw.randrange(ranks)
        for rank in range(ranks):
            if rank != root:
                size = random_size(draw, message)
                actions[rank].append(f"send {root} {tag} {size}")
                actions[root].append(f"irecv {rank} {tag} {size}")
        actions[root].append("waitall")
    # SMPI gives near senders a larger share, as TCP would, unless links have no latency.
    return Workload("incast", ranks, lambda rank: iter(actions[rank]), 20, latency="0s")


def jittered(workload: Workload, seed: int) -> Workload:
    def actions(rank: int) -> Iterator[str]:
        yield jitter(rank, seed, 1e-3)
        yield from workload.actions(rank)

    return replace(workload, name=f"jittered-{workload.name}", actions=actions)


def suite(name: str, seed: int) -> list[Workload]:
    """`standard` has the published sizes, `other` different ones, and `small` runs in seconds."""
    ranks, side, message = {
        "standard": (1024, 8, MIB),
        "other": (768, 9, 384 * KIB),
        "small": (64, 4, MIB),
    }[name]
    return [
        ring(ranks, message),
        halo(side, message // 2, seed),
        recursive_doubling(4 * ranks, message, calls=1),
        recursive_doubling(4 * ranks, message, calls=20),
        alltoall(ranks, message, "pairwise", "ring"),
        alltoall(ranks // 4, message, "linear", "basic_linear"),
        random_peers(ranks // 2, message, seed),
        incast(ranks, message, seed),
        jittered(alltoall(ranks // 8, message, "linear", "basic_linear"), seed),
    ]


SUITES = ("standard", "other", "small")
