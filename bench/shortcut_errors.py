#!/usr/bin/env python3
"""Sets default predictions beside `--exact` ones on random jobs, some with a slow link."""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
from pathlib import Path

LARGEST_ERROR = 0.02
PRESETS = ("dgx-h100", "dgx-a100", "dgx-1", "hgx-a100-4", "gh200-slingshot", "leonardo-a100")
STACKS = ("nccl", "nccl", "openmpi-ucx", "mpich", "ideal")
OPS = ("allreduce", "allreduce", "allgather", "reduce_scatter", "alltoall", "bcast", "reduce")


def random_job(draw: random.Random) -> tuple[str, list[str]]:
    """A platform file, and the arguments of `predict`."""
    nodes = round(2 ** draw.uniform(2, 7.3))
    platform = f"format: 1\nextends: {draw.choice(PRESETS)}\n"
    platform += draw.choice(
        [
            "",
            f"slowed: {{node{draw.randrange(nodes)} nic0: {draw.choice([10, 25, 50])}%}}\n",
            f"fabric: {{oversubscription: {draw.choice([2, 3, 4])}}}\n",
            "fabric: {routing: hashed}\n",
        ]
    )
    arguments = [draw.choice(OPS), "--stack", draw.choice(STACKS), "--nodes", str(nodes)]
    arguments += ["--sizes", str(1 << draw.randrange(10, 31))]
    return platform, [*arguments, "--timing", draw.choice(["max", "max", "mean", "loop"])]


def predict(command: list[str], seconds: float) -> float | None:
    """None where it takes too long, or the stack cannot run the job."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=seconds, check=True)
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError):
        return None
    time = json.loads(done.stdout)["results"][0]["time_us"]
    return float(time) if time else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--linkcast", default="build/bin/linkcast")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=10, help="that an exact run may take")
    options = parser.parse_args()
    draw = random.Random(options.seed)
    errors = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "platform.yaml"
        for _ in range(options.jobs):
            platform, arguments = random_job(draw)
            file.write_text(platform)
            command = [options.linkcast, "predict", *arguments, "-p", str(file), "--format", "json"]
            exact = predict([*command, "--exact"], options.seconds)
            quick = exact and predict(command, options.seconds)
            if not exact or not quick:
                continue
            errors.append(abs(quick / exact - 1))
            if errors[-1] > LARGEST_ERROR:
                changes = ", ".join(platform.splitlines()[1:])
                print(f"{quick / exact - 1:+.1%}: {' '.join(arguments)} ({changes})", flush=True)
    within = sum(error <= LARGEST_ERROR for error in errors)
    print(
        f"{within} of {len(errors)} jobs that ran both ways are within {LARGEST_ERROR:.0%}; "
        f"the mean error is {statistics.mean(errors):.2%} and the largest {max(errors):.1%}."
    )


if __name__ == "__main__":
    main()
