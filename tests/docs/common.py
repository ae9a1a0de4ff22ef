"""What the tests of the manual, the schemas and completion share. Each takes the program's path."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LINKCAST = Path(sys.argv.pop(1)).resolve()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SEARCH_PATH = f"{LINKCAST.parent}:{os.environ['PATH']}"
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass
class Block:
    place: str
    language: str
    text: str

    @property
    def file_name(self):
        """A block whose first line is a comment with just a file's name is that file."""
        found = re.match(r"(?:#|//) ([\w-]+\.\w+)\n", self.text)
        return found and found[1]


def blocks_of(page):
    text = page.read_text()
    for found in FENCE.finditer(text):
        line = text.count("\n", 0, found.start()) + 1
        yield Block(f"{page.relative_to(ROOT)}:{line}", found[1], found[2])


def linkcast(*words, cwd=None):
    return subprocess.run(
        [LINKCAST, *words], cwd=cwd, capture_output=True, text=True, timeout=60, check=False
    )


def command_names():
    listing = linkcast("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\w+)", listing, re.MULTILINE)


def scratch_folder(test):
    folder = Path(tempfile.mkdtemp())
    test.addCleanup(shutil.rmtree, folder)
    return folder
