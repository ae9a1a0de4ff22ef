"""Topology files, benchmark logs and algorithms of any size. Their figures are made up."""

from pathlib import Path

NODES_PER_LEAF = 16
SPINES = 16


def write(path: Path, lines: list[str]) -> Path:
    path.write_text("\n".join(lines) + "\n")
    return path


def write_slurm(folder: Path, nodes: int) -> Path:
    leaves = nodes // NODES_PER_LEAF
    lines = [
        f"SwitchName=leaf{n} Nodes=n[{n * NODES_PER_LEAF}-{(n + 1) * NODES_PER_LEAF - 1}]"
        for n in range(leaves)
    ]
    lines += [f"SwitchName=spine{n} Switches=leaf[0-{leaves - 1}]" for n in range(SPINES)]
    return write(folder / "topology.conf", lines)


def write_ibnetdiscover(folder: Path, nodes: int) -> Path:
    """Two levels, with one NIC a node."""

    def switch(number: int) -> tuple[str, str]:
        return f'"S-{number + 1:016x}"', f'# "MF0;s{number}:MQM8700/U1" lid {number + 1}'

    def cable(port: int, number: int, its_port: int) -> str:
        return f"[{port}] {switch(number)[0]}[{its_port}] {switch(number)[1]} 4xHDR"

    leaves = nodes // NODES_PER_LEAF
    lines = []
    for leaf in range(leaves):
        lines.append("\nSwitch {} {} {}".format(NODES_PER_LEAF + SPINES, *switch(SPINES + leaf)))
        lines += [cable(spine + 1, spine, leaf + 1) for spine in range(SPINES)]
        for port in range(NODES_PER_LEAF):
            node = leaf * NODES_PER_LEAF + port
            guid = f"{(1 << 32) + node:016x}"
            lines.append(f'[{SPINES + port + 1}] "H-{guid}"[1]({guid}) # "n{node} mlx5_0" 4xHDR')
    for spine in range(SPINES):
        lines.append("\nSwitch {} {} {}".format(leaves, *switch(spine)))
        lines += [cable(leaf + 1, SPINES + leaf, spine + 1) for leaf in range(leaves)]
    return write(folder / "ibnetdiscover.txt", lines)


def microseconds(size: int, row: int) -> float:
    return (25 + size / 150e3) * (1 + row % 7 / 100)


def write_table(folder: Path, rows: int) -> Path:
    """Repeats of 25 sizes on one to four nodes."""
    lines = ["stack,op,nodes,ranks_per_node,buffers,timing,bytes,time_us"]
    for row in range(rows):
        size, nodes = 16 << row % 25, 1 + row // 25 % 4
        lines.append(f"nccl,allreduce,{nodes},8,DD,loop,{size},{microseconds(size, row):.2f}")
    return write(folder / "table.csv", lines)


def write_nccl_log(folder: Path, runs: int) -> Path:
    """Runs of all_reduce_perf on one node, one after another."""
    lines = []
    for run in range(runs):
        lines.append("# nThread 1 nGpus 1 minBytes 16 maxBytes 268435456 step: 2(factor)")
        lines += [f"#  Rank {n} Group 0 Pid {n + 9} on a device {n} [0x0{n}] X" for n in range(8)]
        lines.append("# size count type redop root time algbw busbw #wrong time algbw busbw #wrong")
        for size in (16 << doublings for doublings in range(25)):
            time = microseconds(size, run)
            cells = f"{time:.2f} {size / time / 1e3:.2f} {1.75 * size / time / 1e3:.2f} 0"
            lines.append(f"{size} {size // 4} float sum -1 {cells} {cells}")
        lines.append("# Avg bus bandwidth    : 1")
    return write(folder / "all_reduce_perf.log", lines)


def write_msccl(folder: Path, gpus: int) -> Path:
    """A ring allreduce."""
    kinds = ["s", *["rrs"] * (gpus - 2), "rrcs", *["rcs"] * (gpus - 2), "r"]
    lines = [
        f'<algo name="ring" coll="allreduce" proto="Simple" ngpus="{gpus}" '
        f'nchunksperloop="{gpus}" nchannels="1" inplace="1">'
    ]
    for gpu in range(gpus):
        lines.append(f'<gpu id="{gpu}" i_chunks="{gpus}" o_chunks="0" s_chunks="0">')
        lines.append(f'<tb id="0" send="{(gpu + 1) % gpus}" recv="{(gpu - 1) % gpus}" chan="0">')
        for step, kind in enumerate(kinds):
            chunk = (gpu - step) % gpus
            lines.append(
                f'<step s="{step}" type="{kind}" srcbuf="i" srcoff="{chunk}" dstbuf="i" '
                f'dstoff="{chunk}" cnt="1" depid="-1" deps="-1" hasdep="0"/>'
            )
        lines.append("</tb></gpu>")
    return write(folder / "ring.xml", [*lines, "</algo>"])
