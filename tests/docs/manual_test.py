"""Runs the commands of the manual and of the help. Usage: manual_test.py LINKCAST [TEST...]

docs/architecture.md gives the conventions.
"""

import itertools
import json
import math
import os
import re
import shlex
import shutil
import subprocess
import unittest
from dataclasses import dataclass, field
from pathlib import Path

from common import (
    FENCE,
    PAGES,
    ROOT,
    SEARCH_PATH,
    Block,
    blocks_of,
    command_names,
    linkcast,
    scratch_folder,
)

COMMANDS = command_names()
HELP = {name: linkcast(name, "--help").stdout for name in COMMANDS}
NUMBER = re.compile(r"(?<![\w.@-])(\d+\.\d+|\d+(?=[%x]| [num]?s\b))")
LOCAL_MPI = json.loads((Path(__file__).parents[1] / "support/local_mpi.json").read_text())
ENVIRONMENT = os.environ | LOCAL_MPI | {"PATH": SEARCH_PATH}


@dataclass
class Example:
    line: str
    is_prompted: bool
    needs_more: bool
    output: list = field(default_factory=list)

    @property
    def words(self):
        lexer = shlex.shlex(self.line, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        return list(lexer)

    def calls(self):
        """The arguments of each call of linkcast in the line."""
        words = self.words
        for index, word in enumerate(words[:-1]):
            if word.endswith("linkcast") and (index == 0 or words[index + 1] in COMMANDS):
                yield list(itertools.takewhile(lambda w: w[:1] not in "|&;<>)", words[index + 1 :]))

    @property
    def runs(self):
        return not self.needs_more and (self.is_prompted or any(self.calls()))


def examples_of(block):
    if block.language not in ("", "sh", "console"):
        return []
    examples = []
    is_prompted = block.language == "console"
    for line in block.text.replace("\\\n", "").splitlines():
        if is_prompted and not line.startswith("$ "):
            examples[-1].output.append(line)
        elif line.strip() and not line.startswith("#"):
            needs_more = "# needs " in line or block.text.startswith("# needs ")
            examples.append(Example(line.removeprefix("$ "), is_prompted, needs_more))
    return examples


def is_quote_of(quoted, printed):
    """Spacing is free, a last "..." stands for the rest, and decimal numbers may be 2% off."""
    ours, theirs = (" ".join(line.split()) for line in (quoted, printed))
    pieces = NUMBER.split(ours.removesuffix("..."))
    pattern = r"([\d.]+)".join(map(re.escape, pieces[::2])) + (".*" if ours.endswith("...") else "")
    found = re.fullmatch(pattern, theirs)
    return bool(found) and all(
        math.isclose(float(a), float(b), rel_tol=0.02)
        for a, b in zip(pieces[1::2], found.groups(), strict=True)
    )


def missing_line(quoted, printed):
    rest = iter(printed.splitlines())
    lines = (line for line in quoted if line.strip())
    return next((line for line in lines if not any(is_quote_of(line, each) for each in rest)), None)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    for target in re.findall(r"\]\(([^)]+)\)", FENCE.sub("", page.read_text())):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


class Manual(unittest.TestCase):
    def follow(self, blocks):
        """Does as a reader of one page would, in a copy of the folders that pages use."""
        folder = scratch_folder(self)
        for name in ("examples", "calibrate/data", "model"):
            shutil.copytree(ROOT / name, folder / name)
        for block in blocks:
            if block.file_name:
                (folder / block.file_name).write_text(block.text)
            for example in examples_of(block):
                with self.subTest(block.place, command=example.line):
                    if example.runs:
                        self.run_example(example, folder)
                    else:
                        self.parse_example(example)

    def run_example(self, example, folder):
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", example.line],
            cwd=folder,
            env=ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=200,
            check=False,
        )
        status = re.search(r"# exits with (\d)", example.line)
        self.assertEqual(done.returncode, int(status[1]) if status else 0, done.stdout)
        self.assertIsNone(missing_line(example.output, done.stdout), f"not in\n{done.stdout}")

    def parse_example(self, example):
        self.assertEqual(example.output, [], "output that no test checks")
        for arguments in example.calls():
            done = linkcast("__parse", *arguments)
            self.assertEqual(done.returncode, 0, done.stderr)
        program, *arguments = example.words
        if program.startswith(("bench/", "scripts/", "tests/")):
            source = (ROOT / program).read_text()
            for option in (word.split("=")[0] for word in arguments if word.startswith("--")):
                self.assertTrue(option in source, f"{program} has no {option}")

    def test_pages(self):
        for page in PAGES:
            self.follow(blocks_of(page))

    def test_help(self):
        for name, text in (HELP | {"": linkcast("--help").stdout}).items():
            self.assertLessEqual(max(map(len, text.splitlines())), 100, text)
            block = Block(f"{name} --help", "sh", re.split(r"\nExamples.*\n", text)[1])
            self.assertTrue(examples_of(block))
            self.assertTrue(all(any(example.calls()) for example in examples_of(block)))
            self.follow([block])

    def test_the_checks_can_fail(self):
        printed = "Time  24.25 ms\n16 ranks on 2 nodes\n"
        self.assertIsNone(missing_line(["Time 24.3 ms", "16 ranks ..."], printed))
        for wrong in (
            ["Time 25.0 ms"],
            ["Time 24.25 us"],
            ["17 ranks ..."],
            ["16 ...", "Time ..."],
        ):
            self.assertIsNotNone(missing_line(wrong, printed))
        for wrong in ("record -o run", "show a b", "show a --drw node", "show a -x", "shw a"):
            self.assertEqual(linkcast("__parse", *wrong.split()).returncode, 2)

    def test_the_version_is_the_changelogs(self):
        version = re.search(r"^## ([\d.]+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1]
        self.assertEqual(linkcast("--version").stdout, f"linkcast {version}\n")

    def test_links_resolve_and_the_readme_reaches_every_page(self):
        for page in PAGES:
            for path, anchor in links_of(page):
                self.assertTrue(path.exists(), f"{page}: {path}")
                if anchor:
                    self.assertIn(anchor, anchors_of(path), page)
        self.assertEqual(set(PAGES[1:]) - {path for path, _ in links_of(PAGES[0])}, set())

    def test_options_and_paths_in_the_text_exist(self):
        tools = ("calibrate/probes", "replay/recorder", "bench", "scripts", "tests/package")
        files = [path for name in tools for path in (ROOT / name).rglob("*") if path.is_file()]
        texts = [*HELP.values(), "--help --version", *(f.read_text(errors="ignore") for f in files)]
        options = set(re.findall(r"--[\w-]+", " ".join(texts))) | {"--mca"}
        folders = {path.name for path in ROOT.iterdir() if path.is_dir()} - {"build", "shared"}
        for page in PAGES:
            for code in re.findall(r"`([^`]+)`", FENCE.sub("", page.read_text())):
                first = code.split()[0]
                with self.subTest(page.name, code=code):
                    if first.startswith("--") or first == "linkcast":
                        self.assertEqual(set(re.findall(r"--[\w-]+", code)) - options, set())
                    elif first.split("/")[0] in folders and re.fullmatch(
                        r"[a-z]+/[a-z\d_./-]*", first
                    ):
                        self.assertTrue((ROOT / first).exists())


if __name__ == "__main__":
    unittest.main()
