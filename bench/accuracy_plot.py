#!/usr/bin/env python3
"""Draws predicted against measured times from the tables that accuracy.py leaves."""

import argparse
import csv
from pathlib import Path

import matplotlib.pyplot as plt
from accuracy_errors import Row, grouped, median_error
from accuracy_trials import SCALING, TOPOLOGIES, Trial


def draw(trials: list[Trial], tables: Path, picture: Path) -> None:
    figure, grid = plt.subplots(2, len(trials) // 2, figsize=(2.1 * len(trials), 8.4))
    for axes, trial in zip(grid.flat, trials, strict=True):
        with (tables / f"{trial.name}.csv").open(newline="") as file:
            rows = [Row.of(cells) for cells in csv.DictReader(file)]
        for label, group in grouped(rows, lambda row: f"{row.library} {row.op}").items():
            measured, predicted = zip(
                *((row.measured, row.predicted) for row in group), strict=True
            )
            axes.loglog(measured, predicted, ".", markersize=4, alpha=0.7, label=label)
        ends = [min(row.measured for row in rows), max(row.measured for row in rows)]
        for factor, style in ((1, "-"), (2, ":"), (0.5, ":")):
            axes.loglog(ends, [factor * end for end in ends], style, color="gray", linewidth=0.7)
        axes.set_title(f"{trial.title}: {median_error(rows):.0%}", fontsize=10)
        axes.set(xlabel="measured, µs", ylabel="predicted, µs")
        axes.legend(fontsize=7, frameon=False)
    figure.tight_layout()
    figure.savefig(picture, dpi=90)


def main() -> None:
    root = Path(__file__).resolve().parent.parent
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=Path, default=root / "build/accuracy")
    parser.add_argument("--out", type=Path, default=root / "docs/pictures")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    draw(SCALING, arguments.tables, arguments.out / "accuracy-scaling.png")
    draw(TOPOLOGIES, arguments.tables, arguments.out / "accuracy-topologies.png")


if __name__ == "__main__":
    main()
