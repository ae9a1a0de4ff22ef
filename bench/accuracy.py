#!/usr/bin/env python3
"""Fits each machine on its small runs, predicts the others, and prints the errors."""

import argparse
import csv
import resource
import subprocess
from collections.abc import Sequence
from pathlib import Path

from accuracy_errors import BREAKDOWNS, Row, choice_summary, grouped, summary
from accuracy_trials import ALGORITHMS, SCALING, TOPOLOGIES, Trial

BENCH = Path(__file__).resolve().parent
TRIALS = [*SCALING, *TOPOLOGIES, ALGORITHMS]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Runner:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.program: Path = arguments.program.resolve()
        self.data: Path = arguments.data
        self.out: Path = arguments.out.resolve()
        self.where: list[str] = arguments.where
        self.fits: bool = not arguments.unfitted

    def linkcast(self, command: str, trial: Trial, where: Sequence[str], *options: object) -> str:
        words = [self.program, command, f"{trial.name}/points.csv", *options]
        words += [word for condition in where for word in ("--where", condition)]
        words += ["--calls", trial.calls] if trial.calls else []
        start = cpu_seconds()
        done = subprocess.run(
            list(map(str, words)), cwd=self.data, stdout=subprocess.PIPE, text=True, check=True
        )
        print(f"  {command}: {cpu_seconds() - start:.1f} CPU s")
        return done.stdout

    def platform(self, trial: Trial) -> object:
        if trial.platform:
            other = [each for each in TRIALS if each.name == trial.platform]
            return self.platform(other[0]) if other else trial.platform
        start = BENCH / "machines" / f"{trial.name}.yaml"
        if trial.fitted_on is None or not self.fits:
            return start
        fitted = self.out / f"{trial.name}.yaml"
        self.linkcast("fit", trial, trial.fitted_on, "-p", start, "-o", fitted)
        return fitted

    def predict(self, trial: Trial) -> list[Row]:
        options = ("-p", self.platform(trial), "--format", "csv")
        table = self.linkcast("validate", trial, [*trial.predicted, *self.where], *options)
        (self.out / f"{trial.name}.csv").write_text(table)
        return [Row.of(cells) for cells in csv.DictReader(table.splitlines())]


def report(trial: Trial, rows: list[Row]) -> None:
    if trial is ALGORITHMS:
        print(f"  {choice_summary(rows)}")
    print(f"  {'all':38}{summary(rows)}")
    for name, key in BREAKDOWNS.items():
        print(f"  by {name}")
        for label, group in grouped(rows, key).items():
            print(f"    {label:36}{summary(group)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with a folder for each machine")
    parser.add_argument("--only", nargs="+", choices=[trial.name for trial in TRIALS])
    parser.add_argument("--where", action="append", default=[], help="narrows what is predicted")
    parser.add_argument("--unfitted", action="store_true", help="predict from the hardware facts")
    parser.add_argument("--program", type=Path, default=BENCH.parent / "build/bin/linkcast")
    parser.add_argument("--out", type=Path, default=BENCH.parent / "build/accuracy")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    runner = Runner(arguments)
    for trial in TRIALS:
        if arguments.only is None or trial.name in arguments.only:
            print(f"{trial.name}: {trial.title}", flush=True)
            report(trial, runner.predict(trial))


if __name__ == "__main__":
    main()
