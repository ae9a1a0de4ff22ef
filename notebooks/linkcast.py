"""Runs the linkcast program, and returns what it prints as pandas frames.

Keyword arguments are the program's options: `ranks_per_node=4` is `--ranks-per-node 4`, and `with_`
is `--with`. True is a flag, a list repeats an option, and a dict repeats it with NAME=VALUE.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

ROOT = Path(__file__).resolve().parent.parent

Value = str | int | float | Path
Option = Value | bool | list[Value] | Mapping[str, Value] | None


class Error(RuntimeError):
    """The program gave no result. `status` is 1 where the answer is no, and 2 for bad input."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Result:
    """A command's JSON output. Indexing gives a field as it is."""

    output: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.output[name]

    def table(self, name: str) -> pd.DataFrame:
        """A list of records as it is, and a map as one row."""
        value = self.output[name]
        return pd.DataFrame([value] if isinstance(value, dict) else value)


def program() -> str:
    """$LINKCAST, or else the build beside this folder, or else the one on the PATH."""
    built = ROOT / "build" / "bin" / "linkcast"
    found = os.environ.get("LINKCAST") or shutil.which(str(built)) or shutil.which("linkcast")
    if found is None:
        raise FileNotFoundError("linkcast was not found: run scripts/demo, or set LINKCAST")
    return found


def _words(name: str, option: Option) -> Iterator[str]:
    flag = "--" + name.rstrip("_").replace("_", "-")
    if option is True:
        yield flag
    elif isinstance(option, Mapping):
        yield from (f"{flag}={key}={value}" for key, value in option.items())
    elif option is not None and option is not False:
        yield from (f"{flag}={each}" for each in (option if isinstance(option, list) else [option]))


def run(command: str, *arguments: Value, quiet: bool = False, **options: Option) -> Result:
    """Runs any command. Its warnings and progress go to standard error, unless `quiet`."""
    words = [word for name, option in options.items() for word in _words(name, option)]
    line = [program(), command, "--format=json", *words, "--", *map(str, arguments)]
    done = subprocess.run(line, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        raise Error(done.stderr.strip() or done.stdout.strip(), done.returncode)
    if not quiet:
        sys.stderr.write(done.stderr)
    return Result(json.loads(done.stdout))


def predict(op: str, **options: Option) -> pd.DataFrame:
    """One row for each size and algorithm."""
    return run("predict", op, quiet=False, **options).table("results")


def validate(*measurements: Value, **options: Option) -> pd.DataFrame:
    """One row for each measurement, with its prediction or the reason why there is none."""
    return run("validate", *measurements, quiet=True, **options).table("results")
