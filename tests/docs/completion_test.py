"""Presses Tab in real shells. Usage: completion_test.py LINKCAST [TEST...]"""

import os
import pty
import re
import select
import shutil
import subprocess
import time
import unittest

from common import ROOT, SEARCH_PATH, command_names, linkcast, scratch_folder

HOSTILE = "odd $(touch ran) `touch ran`;.txt"

# What is typed after "linkcast ", and the last words that the shell then passes on.
CASES = [
    ("pred\tx", ["predict", "x"]),
    ("predict allred\t--ranks-p\t4", ["allreduce", "--ranks-per-node", "4"]),
    ("predict allreduce -p dgx-h\t", ["dgx-h100"]),
    ("predict allreduce --platform=dgx-h\t", ["--platform=dgx-h100"]),
    ("predict allreduce --platform=our\t", ["--platform=our cluster.yaml"]),
    ("predict allreduce --stack nccl@2.1\t8", ["nccl@2.18"]),
    ("predict allreduce --stack mpich@\t", ["mpich@4.3"]),
    ("predict allreduce --stack nccl --set NCCL_AL\tTree", ["NCCL_ALGO=Tree"]),
    ("predict allreduce --with rout\tha\t", ["routing=hashed"]),
    ("predict allreduce --algorithm all,rab\t", ["all,rabenseifner"]),
    ("predict allreduce --algorithm all,tra\tri\t", ["all,traces/ring.xml"]),
    ("predict allreduce --format j\t", ["json"]),
    (
        "replay tra\tri\t--algorithm allred\trab\t",
        ["traces/ring.xml", "--algorithm", "allreduce=rabenseifner"],
    ),
    ("replay job.yaml --param iter\t3", ["iterations=3"]),
    ("replay our\\ c\t", ["our cluster.yaml"]),
    ("replay 'our c\t", ["our cluster.yaml"]),
    ("replay odd\t", [HOSTILE]),
    ("replay ~/tra\tri\t", ["HOME/traces/ring.xml"]),
    ("predict '$(touch ran)' --stack '`touch ran`' --set '$(touch ran)' --ex\t", ["--exact"]),
    ("sweep job.yaml -o our\t", ["our"]),
]


def offered(line, cwd=None):
    """What else the shell adds, and the program's own names."""
    done = linkcast("__complete", f"linkcast {line}", cwd=cwd)
    assert done.returncode == 0 and not done.stderr, done.stderr
    also, _stem, *names = done.stdout.splitlines()
    return also, [name.split("\t")[0] for name in names]


def listed(topic, column=0):
    rows = linkcast("list", topic, "--format", "csv").stdout.splitlines()[1:]
    return [row.split(",")[column] for row in rows]


class Offers(unittest.TestCase):
    def test_every_command_and_option_of_the_help(self):
        self.assertEqual(offered("")[1], command_names())
        for command in command_names():
            text = linkcast(command, "--help").stdout
            options = re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.MULTILINE)
            self.assertCountEqual(offered(f"{command} -")[1], [*options, "--help"])

    def test_what_is_built_in(self):
        self.assertEqual(offered("show "), ("nothing", listed("platforms")))
        libraries = {name.split("@")[0] for name in listed("stacks")}
        self.assertCountEqual(offered("replay x --stack ")[1], libraries)
        self.assertCountEqual(offered("verify ")[1], set(listed("algorithms", 1)))

    def test_values_follow_earlier_words(self):
        self.assertNotIn("rabenseifner", offered("predict bcast --algorithm ")[1])
        self.assertNotIn("nvls", offered("predict allreduce --algorithm ")[1])
        self.assertIn("nvls", offered("predict allreduce --stack=nccl --algorithm ")[1])
        self.assertEqual(offered("predict bw --stack nonsense --set "), ("nothing", []))
        self.assertEqual(offered("predict bw --exact --nodes "), ("nothing", []))
        self.assertEqual(offered("record -o run -- mpirun -"), ("files", []))

    def test_listed_choices_are_all_that_the_program_takes(self):
        job = "predict allreduce -p dgx-h100"
        lines = [f"{job} --{name}" for name in ("order", "buffers", "solver", "timing", "format")]
        for line in [*lines, "list", "schema", "completion", "show dgx-1 --draw"]:
            message = linkcast(*line.split(), "z" * 20).stderr
            known = message.strip().split("choose from ")[1].split(", ")
            self.assertCountEqual(offered(f"{line} ")[1], known)

    def test_each_field_is_one_that_with_finds(self):
        fields = offered("show dgx-h100 --with ")[1]
        self.assertIn("nics.count=", fields)
        for field in fields:
            message = linkcast("show", "dgx-h100", "--with", f"{field}1").stderr
            # Keys of another kind of fabric are refused, but by the fabric's reader.
            self.assertNotRegex(message, "say which one|choose from format", field)

    def test_names_from_files_are_plain_text(self):
        folder = scratch_folder(self)
        (folder / "ours.yaml").write_text(
            'extends: nccl\nsettings: {"X$(id)": 1, "X\\nY": 1, X_FINE: "a\\nb\\e[0m"}'
        )
        self.assertEqual(offered("predict bw --stack ours.yaml --set X", folder)[1], ["X_FINE="])
        os.mkfifo(folder / "pipe.yaml")
        self.assertEqual(offered("predict bw --stack pipe.yaml --set ", folder)[1], [])


class Shells(unittest.TestCase):
    def start(self, command):
        if not shutil.which(command[0]):
            self.skipTest(f"there is no {command[0]}")
        self.home = scratch_folder(self)
        (self.home / "traces").mkdir()
        for name in ("our cluster.yaml", "traces/ring.xml", HOSTILE):
            (self.home / name).touch()
        shutil.copy(ROOT / "examples/workloads/halo-3d.yaml", self.home / "job.yaml")
        # Without this folder, fish would start to read all manual pages.
        for parent in (".local/share", ".cache"):
            (self.home / parent / "fish/generated_completions").mkdir(parents=True)
        self.terminal, other_end = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        shell = subprocess.Popen(
            ["setsid", "--ctty", *command],
            cwd=self.home,
            env={"PATH": SEARCH_PATH, "HOME": str(self.home), "TERM": "dumb", "LANG": "C.UTF-8"},
            stdin=other_end,
            stdout=other_end,
            stderr=other_end,
        )
        os.close(other_end)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)

    def words_after(self, keys):
        """Types a line, and has the shell print its words in place of running it."""
        result = self.home / ".words"
        os.write(self.terminal, f"{keys}\x01printf '%s\\n' \x05 >.new; mv .new .words\n".encode())
        screen = b""
        deadline = time.monotonic() + 30
        while not result.exists():
            self.assertLess(time.monotonic(), deadline, screen.decode(errors="replace"))
            if select.select([self.terminal], [], [], 0.01)[0]:
                screen += os.read(self.terminal, 4096)
        words = result.read_text().replace(str(self.home), "HOME").splitlines()
        result.unlink()
        return words

    def check(self, command, setup, cases=CASES):
        self.start(command)
        self.words_after(f"ready; {setup}; true")
        for keys, expected in cases:
            with self.subTest(keys):
                self.assertEqual(self.words_after(f"linkcast {keys}")[-len(expected) :], expected)
        self.assertFalse((self.home / "ran").exists())

    def test_bash(self):
        self.check(["bash", "--norc"], "source <(linkcast completion bash)")

    def test_zsh(self):
        setup = "autoload compinit; compinit -u -D; source <(linkcast completion zsh)"
        self.check(["zsh", "-f"], setup)

    def test_zsh_from_an_installed_file(self):
        setup = "linkcast completion zsh >_linkcast; fpath+=(~); autoload compinit; compinit -u -D"
        self.check(["zsh", "-f"], setup, CASES[:1])

    def test_fish(self):
        self.check(["fish"], "linkcast completion fish | source")


if __name__ == "__main__":
    unittest.main()
