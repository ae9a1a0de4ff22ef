"""Statistics of the rows that `linkcast validate --format csv` prints."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """Times are in microseconds. A row without a prediction is infinitely wrong."""

    stack: str
    op: str
    buffers: str
    algorithm: str
    nodes: int
    ranks: int
    size: int
    measured: float
    predicted: float
    low: float
    high: float

    @staticmethod
    def of(cells: dict[str, str]) -> "Row":
        nodes = int(cells["nodes"])
        return Row(
            cells["stack"],
            cells["op"],
            cells["buffers"],
            cells["algorithm"],
            nodes,
            nodes * int(cells["ranks_per_node"]),
            int(cells["bytes"]),
            *(float(cells[f"{name}_us"] or "inf") for name in ("time", "predicted", "low", "high")),
        )

    @property
    def library(self) -> str:
        return self.stack.partition("@")[0]

    @property
    def error(self) -> float:
        return abs(self.predicted / self.measured - 1)


def grouped(rows: Iterable[Row], key: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(sorted(groups.items()))


def size_band(row: Row) -> str:
    if row.size <= 16 << 10:
        return "1: up to 16 KiB"
    return "2: up to 4 MiB" if row.size <= 4 << 20 else "3: above 4 MiB"


BREAKDOWNS: dict[str, Callable[[Row], str]] = {
    "stack and operation": lambda row: f"{row.stack} {row.op} {row.buffers}",
    "size": size_band,
    "scale": lambda row: f"{row.ranks:5} ranks",
}


def median_error(rows: Sequence[Row]) -> float:
    return statistics.median(row.error for row in rows)


def error_90(rows: Sequence[Row]) -> float:
    return sorted(row.error for row in rows)[math.ceil(0.9 * len(rows)) - 1]


def summary(rows: Sequence[Row]) -> str:
    text = f"{len(rows):4} rows  median {median_error(rows):6.1%}  90th {error_90(rows):6.1%}"
    if bounded := [row for row in rows if math.isfinite(row.high)]:
        inside = sum(row.low <= row.measured <= row.high for row in bounded)
        ratio = statistics.median(row.high / row.low for row in bounded)
        text += f"  in interval {inside / len(rows):4.0%}  high/low {ratio:.2f}"
    return text


def choice_summary(rows: Sequence[Row]) -> str:
    """How often the algorithm predicted to be fastest is within 20% of the measured best."""
    cases = grouped(rows, lambda row: f"{row.op} {row.nodes} {row.ranks} {row.size}").values()
    contests = [case for case in cases if len(case) > 1]
    good = sum(
        min(case, key=lambda row: row.predicted).measured <= 1.2 * min(row.measured for row in case)
        for case in contests
    )
    return f"the choice is within 20% of the best in {good} of {len(contests)} cases"
