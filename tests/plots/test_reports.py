"""Opens each kind of report in Chromium."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from html import unescape
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("LINKCAST", ROOT / "build/bin/linkcast")
MARKUP = "</script><img src=x onerror=console.log(1)><!--"

# Runs after the page's own scripts, and counts the charts that have ink in their plotting area.
PROBE = """<script>
document.body.dataset.drawn = Object.values(Chart.instances).filter(({ ctx, chartArea: area }) => {
  const pixels = ctx.getImageData(area.left, area.top, area.width, area.height).data;
  return pixels.some((red, at) => at % 4 === 0 && Math.abs(red - pixels[at + 2]) > 50);
}).length;
</script>"""


class Reports(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def browse(self, html):
        """Returns the page as its scripts left it, and the lines of the console."""
        line = [
            "chromium",
            "--headless",
            "--no-sandbox",  # It cannot start as root otherwise, and the pages are ours.
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--enable-logging=stderr",
            f"--user-data-dir={self.folder / 'profile'}",
            "--dump-dom",
            self.write("probed.html", html + PROBE).as_uri(),
        ]
        done = subprocess.run(line, capture_output=True, encoding="utf-8", timeout=60, check=True)
        return done.stdout, [each for each in done.stderr.splitlines() if ":CONSOLE" in each]

    def check(self, charts, words, *files):
        page = self.folder / "report.html"
        line = [PROGRAM, *words.split(), *files, "--report", page]
        done = subprocess.run(line, capture_output=True, encoding="utf-8", cwd=ROOT)
        self.assertEqual(done.returncode, 0, done.stderr)
        dom, console = self.browse(page.read_text(encoding="utf-8"))
        self.assertEqual(console, [])
        self.assertEqual(re.findall(r'data-drawn="(\d+)"', dom), [str(charts)])
        shown = re.sub(r"<script.*?</script>", "", dom, flags=re.DOTALL)
        self.assertEqual(shown.count("<canvas"), charts)
        self.assertIn("<svg", shown)
        self.assertNotIn("<img src=x", re.sub(r'"[^"]*"', "", shown))
        return unescape(shown)

    def test_the_console_is_heard(self):
        _, console = self.browse("<script>missing()</script>")
        self.assertIn("missing is not defined", console[0])

    def test_predict(self):
        self.check(4, "predict allreduce -p dgx-a100 --nodes 2 --sizes 1K:64M --algorithm all")

    def test_predict_of_no_size(self):
        self.check(2, "predict barrier -p dgx-1 --stack openmpi")

    def test_replay(self):
        workload = self.write("job.yaml", f"steps: [{{allreduce: 1M, name: '{MARKUP}'}}]")
        self.assertIn(MARKUP, self.check(4, "replay -p gh200-slingshot --nodes 40", workload))

    def test_validate(self):
        self.check(4, "validate calibrate/data/h100.csv -p dgx-h100")

    def test_sweep(self):
        plan = f"""
            summary: '{MARKUP}'
            workloads: ['{ROOT}/examples/workloads/fft-3d.yaml']
            base: {{platform: dgx-h100, nodes: 4, nodes_per_leaf: 2}}
            prices: {{nic: 1000}}
            target: 1 s
            axes:
              network: {{'{MARKUP}': {{nics.count: 2}}, full: {{nics.count: 8}}}}
            assumptions: {{routing: [static, hashed]}}
        """
        shown = self.check(6, "sweep", self.write("plan.yaml", plan), "-o", self.folder)
        self.assertIn(MARKUP, shown)


if __name__ == "__main__":
    unittest.main()
