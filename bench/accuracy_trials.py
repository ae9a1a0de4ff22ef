"""What is fitted and what is predicted of each machine's measurements."""

from dataclasses import dataclass

COLLECTIVES = "op=allreduce,alltoall,allgather,reduce_scatter,bcast,reduce"
MAIN_SETUP = ("variant=", "algorithm=")


@dataclass(frozen=True)
class Trial:
    """Conditions are those of `--where`. Without `fitted_on`, the platform is used as it is."""

    name: str
    title: str
    fitted_on: tuple[str, ...] | None
    predicted: tuple[str, ...]
    # The calls in a timing loop, where the data's description gives them.
    calls: int | None = None
    # A preset, or the trial whose fitted platform this one uses. By default machines/NAME.yaml.
    platform: str | None = None


def scaling(name: str, title: str, calls: int | None = None) -> Trial:
    return Trial(
        name, title, ("nodes<=4", *MAIN_SETUP), ("nodes>4", COLLECTIVES, *MAIN_SETUP), calls
    )


SCALING = [
    scaling("abci-a100", "ABCI 2.0", calls=100),
    scaling("polaris-a100", "Polaris"),
    scaling("leonardo-a100", "Leonardo"),
    scaling("alps-gh200-2025", "Alps", calls=24),
]

TOPOLOGIES = [
    Trial("h100-nvswitch-1node", "8 H100 from 2 and 4", ("ranks<=4",), ("ranks>4",)),
    Trial("h100-8gpu-10node", "10 nodes from 1 and 2", ("nodes<=2",), ("nodes>2", COLLECTIVES)),
    Trial(
        "a100-pcie-gdr-on-off",
        "GDR off from GDR on",
        ("variant=",),
        ("variant=gdr-off", "bytes>=11000000", "bytes<=536000000"),
    ),
    Trial("lassen-v100", "Lassen from point-to-point", ("nodes<=2",), ("nodes>2",)),
    Trial("rtxpro6000-pcie-8gpu", "8 RTX PRO 6000 from 2 and 4", ("ranks<=4",), ("ranks>4",)),
    Trial("dgx-h100-2node", "DGX H100, unfitted", None, (), calls=30, platform="dgx-h100"),
]

ALGORITHMS = Trial(
    "leonardo-mpi-algorithms",
    "Leonardo, forced algorithms",
    None,
    ("algorithm!=",),
    platform="leonardo-a100",
)
