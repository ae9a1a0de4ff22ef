"""Executes the notebooks, and writes them with their plots into the folder given."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"


def execute(path: Path, folder: Path) -> str:
    notebook = nbformat.read(path, as_version=4)
    if any(cell.get("outputs") for cell in notebook.cells):
        raise SystemExit(f"{path.name}: clear its outputs, which would go stale")
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": NOTEBOOKS}}).execute()
    nbformat.write(notebook, folder / path.name)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    plots = sum("image/png" in output.get("data", {}) for output in outputs)
    if plots == 0:
        raise SystemExit(f"{path.name} drew nothing")
    return f"{folder / path.name}: {plots} plots"


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    paths = [Path(name) for name in sys.argv[2:]] or sorted(NOTEBOOKS.glob("*.ipynb"))
    os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for line in pool.map(execute, paths, [folder] * len(paths)):
            print(line)


if __name__ == "__main__":
    main()
