"""The real programs that the recorder's benchmarks run."""

import os
import subprocess
import sys
from pathlib import Path

MPIRUN = ["mpirun", "--allow-run-as-root", "--mca", "pml", "ob1"]
SHARED_MEMORY = ["--mca", "btl", "self,vader"]

MELT = """\
units lj
lattice fcc 0.8442
region box block 0 {cells} 0 {cells} 0 {cells}
create_box 1 box
create_atoms 1 box
mass 1 1
velocity all create 1.44 1
pair_style lj/cut 2.5
pair_coeff 1 1 1 1
neigh_modify every 20 delay 0 check no
fix move all nve
thermo 100
run {steps}
"""

WATER_TOPOLOGY = """\
#include "oplsaa.ff/forcefield.itp"
#include "oplsaa.ff/spce.itp"
[ system ]
water
[ molecules ]
"""

WATER_RUN = """\
nsteps = {steps}
dt = 0.001
coulombtype = PME
rcoulomb = 0.6
rvdw = 0.6
fourierspacing = 0.15
"""


def run(command: list[str], folder: Path) -> str:
    """The standard output of a command that must succeed."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        errors="replace",
        timeout=600,
        check=False,
    )
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def lammps(folder: Path, cells: int, steps: int) -> list[str]:
    """A Lennard-Jones liquid of 4 * cells ** 3 atoms."""
    script = folder / f"melt-{cells}-{steps}.in"
    script.write_text(MELT.format(cells=cells, steps=steps))
    return ["lmp", "-in", script.name, "-log", "none"]


def gromacs(folder: Path, steps: int) -> list[str]:
    """A box of 2.4 nm of water, with PME. Nothing adapts to timings, so every run is the same."""
    (folder / "water.top").write_text(WATER_TOPOLOGY)
    (folder / "water.mdp").write_text(WATER_RUN.format(steps=steps))
    gmx = ["gmx", "-nobackup"]
    run([*gmx, "solvate", "-cs", "-box", "2.4", "-o", "water.gro", "-p", "water.top"], folder)
    inputs = ["-f", "water.mdp", "-c", "water.gro", "-p", "water.top"]
    run([*gmx, "grompp", *inputs, "-o", "water.tpr", "-maxwarn", "2"], folder)
    fixed = ["-dlb", "no", "-notunepme", "-reprod", "-noconfout", "-ntomp", "1"]
    return ["gmx_mpi", "-nobackup", "mdrun", "-s", "water.tpr", *fixed]


def hpcc(folder: Path, ranks: int) -> list[str]:
    """Debian's example input, on a grid of one row."""
    lines = Path("/usr/share/doc/hpcc/examples/_hpccinf.txt").read_text().splitlines()
    for number, line in enumerate(lines):
        for label, value in (("Ps", 1), ("Qs", ranks)):
            if line.split()[-1:] == [label]:
                lines[number] = f"{value} {label}"
    (folder / "hpccinf.txt").write_text("\n".join(lines) + "\n")
    return ["hpcc"]
