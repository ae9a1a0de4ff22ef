"""Records real MPI programs, and replays them. Usage: record_test.py LINKCAST [TEST...]"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).parent
LINKCAST = sys.argv.pop(1)
LOCAL_MPI = json.loads((Path(__file__).parents[1] / "support/local_mpi.json").read_text())
ENVIRONMENT = os.environ | LOCAL_MPI | {"OMPI_MCA_osc": "sm", "UCX_TLS": "self,sm"}


def run(*command, status=0, **variables):
    done = subprocess.run(
        [str(word) for word in command],
        env=ENVIRONMENT | variables,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert status is None or done.returncode == status, f"{command}: {done.stdout}{done.stderr}"
    return done


class Recording:
    """What holds for every family of MPI."""

    family = ""

    @classmethod
    def setUpClass(cls):
        if not shutil.which(f"mpicc.{cls.family}"):
            raise unittest.SkipTest(f"there is no mpicc.{cls.family}")
        cls.built = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.built)
        cls.calls = cls.built / "calls"
        run(f"mpicc.{cls.family}", HERE / "calls.c", "-o", cls.calls, "-pthread", "-ldl")

    def setUp(self):
        scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, scratch)
        self.folder = scratch / "a run"

    def record(self, *words, ranks=4, **options):
        launcher = [f"mpirun.{self.family}", "-np", ranks]
        return run(LINKCAST, "record", "-o", self.folder, "--", *launcher, *words, **options)

    def replay(self, *options):
        """Both solvers must give the same counts. Warnings are under 'warnings'."""
        command = [LINKCAST, "replay", self.folder, "-p", "dgx-h100", "--format", "json", *options]
        runs = [run(*command, "--solver", solver) for solver in ("incremental", "simgrid")]
        first, second = (json.loads(each.stdout) for each in runs)
        self.assertEqual(first["bytes"], second["bytes"])
        return first | {"warnings": runs[0].stderr}

    def printed(self):
        done = run("otf2-print", "--warnings-as-errors", "-A", self.folder / "traces.otf2")
        self.assertEqual(done.stderr, "")
        return done.stdout

    def scene(self, name, **options):
        self.record(self.calls, name, **options)
        self.printed()
        return self.replay("--stack", "ideal")

    def test_every_way_to_send_is_one_message(self):
        result = self.scene("messages")
        self.assertEqual((result["p2p_messages"], result["p2p_bytes"]), (72, 4 * (32767 + 24)))
        self.assertIn("4 buffers with gaps", result["warnings"])
        self.assertNotIn("does not model", result["warnings"])
        self.assertEqual(self.printed().count('STRING; "synchronous"'), 4 * 6)

    def test_collectives_have_their_exact_sizes(self):
        result = self.scene("collectives")
        whole = dict.fromkeys(["bcast", "reduce", "scan", "exscan", "allgatherv"], 40)
        whole |= dict.fromkeys(["alltoallv", "alltoallw", "reduce_scatter"], 40)
        whole |= dict.fromkeys(["gather", "scatter", "alltoall", "reduce_scatter_block"], 160)
        whole |= {"barrier": 0, "allreduce": 48, "allgather": 192}
        expected = {name: 4 * size for name, size in whole.items()}
        expected |= dict.fromkeys(["gatherv", "scatterv"], 40 + 4 + 8 + 16)
        found = {call["call"]: call["bytes"] for call in result["calls"]}
        for name, size in expected.items():
            self.assertEqual((found[name], found["i" + name]), (size, size), name)
        self.assertEqual(sum(result["collectives"].values()), 2 * len(expected))
        self.assertEqual(result["warnings"], "")

    def test_neighbourhood_collectives_reach_only_neighbours(self):
        result = self.scene("neighbours")
        messages = 4 * 6 + 6 * 4
        self.assertEqual((result["messages"], result["bytes"]), (messages, 20 * messages))
        self.assertEqual(result["p2p_messages"], 0)

    def test_communicators_keep_their_members(self):
        result = self.scene("communicators")
        self.assertEqual(result["collectives"], {"allreduce": 4, "bcast": 1, "scan": 4})
        self.assertIn("(4 MPI_Barrier)", result["warnings"])
        sends = re.findall(r"MPI_SEND +(\d) .*Receiver: \d \(.*?<(\d)>\)", self.printed())
        self.assertEqual(sorted(sends), [("0", "3"), ("3", "1")])

    def test_threads_send_at_once_and_complete_each_others_requests(self):
        result = self.scene("threads")
        self.assertEqual((result["p2p_messages"], result["p2p_bytes"]), (204, 4 * 5500))
        self.assertEqual(result["collectives"], {"barrier": 1})

    def test_one_sided_calls_are_counted(self):
        self.assertIn("4 MPI_Put, ", self.record(self.calls, "one_sided").stderr)
        result = self.replay()
        self.assertIn("20 calls that linkcast does not model", result["warnings"])
        self.assertEqual(result["collectives"], {"barrier": 1})

    def test_fortran_is_recorded_once(self):
        for interface in ("HEADER", "MODULE", "F08"):
            with self.subTest(interface):
                program = self.built / "ring"
                flags = [f"-D{interface}", "-fallow-argument-mismatch", "-w"]
                run(f"mpif90.{self.family}", *flags, HERE / "ring.F90", "-o", program)
                self.record(program)
                result = self.replay()
                self.assertEqual((result["p2p_messages"], result["p2p_bytes"]), (4, 320))
                self.assertEqual(result["collectives"], {"allreduce": 1})
                self.assertTrue(result["stack"].startswith(self.family), result["stack"])

    def test_a_library_that_loads_mpi_privately_is_recorded(self):
        library = self.built / "calls.so"
        run(f"mpicc.{self.family}", "-shared", "-fPIC", HERE / "calls.c", "-o", library)
        script = (
            "import ctypes, sys; words = (ctypes.c_char_p * 3)(b'calls', b'late_sender');"
            "ctypes.CDLL(sys.argv[1]).main(2, words)"
        )
        self.record(sys.executable, "-c", script, library)
        self.assertEqual(self.replay()["p2p_messages"], 1)

    def test_a_rank_that_cannot_write_goes_on_and_is_named(self):
        self.record(self.calls, "late_sender")
        done = self.record(self.calls, "no_room", status=2)
        self.assertIn("rank 2 finished", done.stdout)
        self.assertIn("rank 2 goes on without being recorded", done.stderr)
        self.assertIn("rank 2: its log is cut short", done.stderr)
        self.assertEqual(self.replay()["p2p_messages"], 1)
        self.assertEqual(sorted(os.listdir(self.folder)), ["traces", "traces.def", "traces.otf2"])


class Mpich(Recording, unittest.TestCase):
    family = "mpich"

    def test_a_failed_command_leaves_no_archive(self):
        done = self.record(self.calls, "aborts", status=9)
        self.assertIn("rank 1: its log is cut short", done.stderr)
        self.assertEqual(os.listdir(self.folder), [])

    def test_large_counts_and_persistent_collectives(self):
        result = self.scene("newer_calls")
        self.assertEqual((result["p2p_bytes"], result["collectives"]), (32, {"allreduce": 3}))


class OpenMpi(Recording, unittest.TestCase):
    family = "openmpi"

    def test_buffers_are_told_apart(self):
        run(
            "cc",
            "-shared",
            "-fPIC",
            HERE / "driver.c",
            "-o",
            self.built / "libcuda.so.1",
            "-Wl,-soname,libcuda.so.1",
        )
        result = self.scene("gpu_buffers", LD_LIBRARY_PATH=str(self.built))
        events = self.printed().split("=== Events")[1]
        for kind, count in {"device": 12, "managed": 4, "host": 8}.items():
            self.assertEqual(events.count(f'STRING; "{kind}"'), count, kind)
        self.assertEqual(events.count("0000:3B:00.0"), 16)
        self.assertIn("4 buffers of managed memory", result["warnings"])
        self.assertIn("--ranks-per-node 4 --gpus 1,1,1,1", result["warnings"])
        old = run(
            LINKCAST, "replay", self.folder, "-p", "dgx-h100", "--stack", "openmpi@1.7.3", status=1
        )
        self.assertIn("allreduce", old.stderr)

    def test_fruitless_polls_are_merged(self):
        result = self.scene("late_sender")
        self.assertLess(self.printed().count('Region: "MPI_Test"'), 5)
        self.assertGreater(result["time_s"], 0.2)
        self.assertIn('"linkcast::idle_calls"', self.printed().split("=== Events")[1])

    def test_memory_does_not_grow_with_the_run(self):
        peaks = []
        for calls in (40_000, 400_000):
            rank = int(self.record(self.calls, "many_calls", calls, ranks=1).stdout)
            done = run("time", "-f", "%M", LINKCAST, "replay", self.folder, "-p", "dgx-h100")
            self.assertIn(f"{calls} from the application", done.stdout)
            peaks.append((rank, int(done.stderr.split()[-1])))
        for short, long in zip(*peaks):
            self.assertLess(long - short, 6000)

    def test_an_archive_that_is_cut_short_is_refused(self):
        self.record(self.calls, "many_calls", 10_000, ranks=2)
        events = self.folder / "traces/1.evt"
        for size in (events.stat().st_size - 3, 600_000, 2 << 18, 1 << 18, 1000, 0):
            os.truncate(events, size)
            done = run(LINKCAST, "replay", self.folder, "-p", "dgx-h100", status=2)
            self.assertRegex(done.stderr, r"rank 1 \(1.evt\) are .*(cut short|damaged)", size)

    def test_a_rank_without_the_recorder_is_named(self):
        # Open MPI 5.0.7 crashes when it is given a second program after a colon.
        script = '[ "$OMPI_COMM_WORLD_RANK$PMI_RANK" != 3 ] || unset LD_PRELOAD; exec "$@"'
        done = self.record("sh", "-c", script, "sh", self.calls, "late_sender", status=2)
        self.assertIn("rank 3: it left no log", done.stderr)

    def test_the_logs_stay_if_the_archive_cannot_be_written(self):
        job = f"ulimit -S -f unlimited; mpirun.openmpi -np 1 {self.calls} many_calls 100000"
        limited = ["sh", "-c", 'ulimit -S -f 100; exec "$@"', "sh", LINKCAST]
        done = run(*limited, "record", "-o", self.folder, "--", "sh", "-c", job, status=2)
        self.assertIn("cannot write the archive", done.stderr)
        (logs,) = self.folder.iterdir()
        run(f"{LINKCAST}-record", "-o", self.folder, "--logs", logs)
        self.assertEqual(self.replay()["p2p_messages"], 100_000)

    def test_only_the_first_job_is_recorded(self):
        job = f"mpirun.openmpi -np 4 {self.calls}"
        script = f"{job} late_sender && {job} messages"
        done = run(LINKCAST, "record", "-o", self.folder, "--", "sh", "-c", script)
        self.assertIn("only the first is recorded", done.stderr)
        self.assertEqual(self.replay()["p2p_messages"], 1)

    def test_the_command_is_passed_as_typed(self):
        words = ["[a,b]", "", "--output", "two words", "--", "$HOME"]
        done = run(LINKCAST, "record", "-o", self.folder, "--", "printf", "<%s>", *words, status=2)
        self.assertEqual(done.stdout, "".join(f"<{word}>" for word in words))
        self.assertIn("no MPI process was recorded", done.stderr)

    def test_other_files_are_never_replaced(self):
        (self.folder / "traces").mkdir(parents=True)
        self.assertIn("is in the way", self.record(self.calls, "messages", status=2).stderr)

    def test_the_halo_example_keeps_its_heat(self):
        program = self.built / "halo"
        source = HERE.parent.parent / "examples/halo.cu"
        run("mpicxx.openmpi", "-DOMPI_SKIP_MPICXX", "-x", "c++", source, "-o", program)
        self.record(program, 8, 10)
        self.assertEqual(self.replay()["p2p_bytes"], 4 * 2 * 10 * 8 * 8 * 8)


if __name__ == "__main__":
    unittest.main()
