"""`maximin judge`, on the kit's solutions and on the right and wrong programs of contest/solutions."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support import MAXIMIN, ROOT, ProgramTest

KIT = ROOT / "contest/ioi2005"
SOLUTIONS = ROOT / "contest/solutions"
VERDICTS = (
    "accepted",
    "wrong answer",
    "illegal move",
    "time limit",
    "memory limit",
    "run-time error",
    "forbidden call",
    "compile error",
)


def verdict_of(source):
    return re.match(r"(?:/\*|\{) ([a-z -]+?)(?::| \*/)", source.read_text())[1]


class JudgeTest(ProgramTest):
    """Every test also checks that no temporary file and no process is left."""

    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "temporary files"
        self.temporary.mkdir()
        self.env["TMPDIR"] = str(self.temporary)

    def tearDown(self):
        self.assertEqual(self.processes(), [])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def processes(self):
        """The names of those that inherited this test's TMPDIR, or run from it."""
        names = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if str(self.temporary) in os.fsdecode((process / "environ").read_bytes()) + os.readlink(
                    process / "cwd"
                ):
                    names.append((process / "comm").read_text().strip())
            except OSError:
                continue
        return names

    def judge(self, game, *arguments):
        ran = self.run_maximin("judge", game, "--json", *map(str, arguments), status=None)
        self.assertEqual(ran.stderr, "")
        report = json.loads(ran.stdout)
        self.assertEqual(ran.returncode, 0 if report["verdict"] == "accepted" else 1)
        return report

    def assert_verdict(self, verdict, game, *arguments):
        report = self.judge(game, *arguments)
        self.assertEqual(report["verdict"], verdict, report)
        return report["failure"]

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)


class VerdictsTest(JudgeTest):
    def judge_solution(self, source):
        folder = source.parent.name
        limits = {"time limit": ["--time-limit", "0.1"], "memory limit": ["--memory-limit", "64"] * (folder == "coins")}
        game = ["rectangle", "--protocol"] if folder == "protocol" else [folder]
        if source.name == "overflow.c" and folder != "rectangle":
            game.append("--large-numbers")
        return self.judge(*game, *limits.get(verdict_of(source), []), source)

    def test_every_solution_gets_its_verdict(self):
        sources = sorted(path for path in SOLUTIONS.glob("*/*") if path.suffix != ".h")
        self.assertEqual({verdict_of(source) for source in sources}, set(VERDICTS))
        with ThreadPoolExecutor(2) as pool:
            reports = list(pool.map(self.judge_solution, sources))
        failures = {}
        for source, report in zip(sources, reports, strict=True):
            name = str(source.relative_to(SOLUTIONS))
            failures[name] = report["failure"]
            with self.subTest(name):
                self.assertEqual(report["verdict"], verdict_of(source), report)

        self.assertEqual(failures["block/toughness_for_power.c"]["test"], "tough attackers")
        self.assertTrue(failures["block/greedy_split.c"]["shrunk"])
        self.assertEqual(failures["coins/middles_in_input_order.c"]["input"], "2\n1 1\n1 2\n")
        self.assertEqual(failures["coins/overflow.c"]["test"], "overflow")
        self.assertEqual(failures["coins/overflow.c"]["input"].split()[0], "5")
        self.assertEqual(failures["rectangle/overflow.c"]["input"], "1 x 65537")
        self.assertIn("system call read;", failures["rectangle/reads_input.c"]["reason"])
        self.assertIn("write", failures["rectangle/prints.pas"]["reason"])
        self.assertIn("Assertion", failures["rectangle/fails_an_assertion.c"]["errors"])
        self.assertIn("dimension_z", failures["rectangle/misspells.c"]["errors"])
        self.assertLess(len(failures["coins/floods_errors.c"]["errors"]), 5000)

    def test_the_reference_solutions_are_accepted(self):
        # The sanitizers see only the judge, whose work is the same for each language.
        names = ["rec.pas"] if "MAXIMIN_SANITIZED" in os.environ else ["rec.c", "rec.cpp", "rec.pas"]
        for name in names:
            with self.subTest(name):
                report = self.judge("rectangle", KIT / name)
                self.assertEqual((report["verdict"], report["passed"]), ("accepted", report["tests"]), report)
                self.assertEqual((report["time_limit_ms"], report["memory_limit_bytes"]), (14_000, 32 << 20))

    def test_the_examples_of_the_kit_are_not(self):
        for name in ("crec.c", "prec.pas"):
            self.assert_verdict("wrong answer", "rectangle", KIT / name)

    def test_tests_keep_to_the_published_limits(self):
        for game in ("block", "coins"):
            self.assert_verdict("accepted", game, SOLUTIONS / game / "overflow.c")

    def test_counting_from_one(self):
        self.assert_verdict("accepted", "block", "--one-based", "--seed", "5", SOLUTIONS / "block/counts_from_one.c")

    def test_a_linked_solution_may_use_the_whole_language(self):
        source = """
            #include <iostream>
            #include <stdexcept>
            #include "creclib.h"
            int dimension_x();
            void cut(direction dir, int position);
            int read = dimension_x(), write;
            int main() {
              std::ios_base::sync_with_stdio(false);
              try { throw std::runtime_error("caught"); } catch (const std::exception&) {}
              if (read != 2) throw std::runtime_error("uncaught");
              cut(vertical, 1);
            }"""
        failure = self.assert_verdict("run-time error", "rectangle", self.write("rec.cpp", source))
        self.assertEqual(failure["input"], "1 x 2")
        self.assertIn("uncaught", failure["errors"])


class ReportTest(JudgeTest):
    def test_a_program_cannot_write_to_the_terminal(self):
        output = self.output("judge", "coins", "--", "printf", r"\033[2J\377\naccepted", status=1)
        self.assertNotIn("\x1b", output)
        self.assertIn("\n  accepted", output)

    def test_a_slip_is_shown_with_the_cut_that_kept_the_win(self):
        failure = self.assert_verdict("wrong answer", "rectangle", SOLUTIONS / "rectangle/makes_squares.c")
        self.assertEqual((failure["move"], failure["width"], failure["height"]), (1, 4, 1))
        self.assertEqual(failure["cut"], {"direction": "vertical", "position": 2})
        self.assertEqual(failure["winning_cut"], {"direction": "vertical", "position": 1})


class StartingTest(JudgeTest):
    def test_odd_file_names(self):
        for name in ("-o x.c", "a 'b' \"c\" $(d);.c", "@options.c", "é\n.C"):
            shutil.copy(KIT / "crec.c", self.folder / name)
            self.assert_verdict("wrong answer", "rectangle", name)
        shutil.copy(KIT / "prec.pas", self.folder / '-a "b".PAS')
        self.assert_verdict("wrong answer", "rectangle", "--", '-a "b".PAS')

    def test_languages(self):
        programs = {
            "python3": ("-a b.py", "print(7, 7)", "print("),
            "bash": ("a.sh", "echo 7 7", "if"),
            "perl": ("a.pl", 'print "7 7\\n"', "}"),
            "fpc": ("a.pas", "begin writeln('7 7') end.", "unit solution; interface implementation end."),
            "node": ("a.js", "console.log('7 7')", "}"),
        }
        for tool, (name, source, broken) in programs.items():
            if shutil.which(tool) is None:
                continue
            with self.subTest(tool):
                failure = self.assert_verdict("wrong answer", "coins", self.write(name, source))
                self.assertEqual(failure["output"], "7 7\n")
                self.assert_verdict("compile error", "coins", self.write(name, broken))

    def test_it_compiles_as_contests_do(self):
        source = """
            #include <algorithm>
            #include <cstdio>
            int main() {
            #ifndef ONLINE_JUDGE
              std::freopen("output.txt", "w", stdout);
            #endif
              int totals[] = {FIRST, SECOND};
              std::ranges::sort(totals);
              std::printf("%d %d", totals[0], totals[1]);
            }"""
        file = self.write("a.cpp", source)
        failure = self.assert_verdict("wrong answer", "coins", "--flags", "-DFIRST=9 -DSECOND=8", file)
        self.assertEqual(failure["output"], "8 9")
        failure = self.assert_verdict("compile error", "coins", "--flags=-std=c++17", "--flags=-DFIRST=9", file)
        self.assertIn("ranges", failure["errors"])

    def test_a_command_runs_in_the_users_directory(self):
        self.write("answer", "7 7")
        self.assertEqual(self.assert_verdict("wrong answer", "coins", "--", "cat", "answer")["output"], "7 7")

    def test_an_executable_file(self):
        Path(self.write("program", "#!/usr/bin/env python3\nprint(open('/dev/stdin').read(), end='')")).chmod(0o700)
        failure = self.assert_verdict("wrong answer", "coins", "program")
        self.assertEqual(failure["output"], failure["input"])

    def test_bad_usage_is_no_verdict(self):
        self.write("notes.txt", "")
        for arguments, message in {
            (): "expected GAME FILE",
            ("coins",): "expected GAME FILE",
            ("coins", "a.c", "b.c"): "expected GAME FILE",
            ("chess", "a.c"): "expected one of",
            ("coins", "missing.c"): "No such file",
            ("coins", "."): "not a file",
            ("coins", "notes.txt"): "give a command after --",
            ("coins", "--", "./missing"): "cannot start",
            ("coins", "--protocol", "a.c"): "only for rectangle",
            ("coins", "--one-based", "a.c"): "only for block",
            ("coins", "--allow", "missing", "--", "true"): 'cannot allow "missing"',
            ("coins", "--flags", "-O3", "--", "true"): "only for a file that the judge compiles",
            ("rectangle", "--large-numbers", "a.c"): "only for block and coins",
            ("coins", "--time-limit", "0", "a.c"): "--time-limit",
        }.items():
            with self.subTest(arguments):
                self.assertIn(message, self.refusal("judge", *arguments))

    def test_a_missing_compiler_is_no_verdict(self):
        self.env["PATH"] = str(self.folder)
        self.assertIn('cannot start "gcc"', self.refusal("judge", "rectangle", str(KIT / "rec.c")))


class ConfinementTest(JudgeTest):
    """Each program works on what its test has made: a private folder beside the user's, and listeners."""

    def setUp(self):
        super().setUp()
        self.private = self.folder / "private"
        self.private.mkdir()
        self.diary = Path(self.write("private/diary.txt", "dear diary"))
        self.folder /= "work"
        self.folder.mkdir()

    def printed(self, *arguments):
        return self.assert_verdict("wrong answer", "coins", *arguments)["output"]

    def listen(self, family, address):
        listener = socket.socket(family)
        self.addCleanup(listener.close)
        listener.bind(address)
        listener.listen(100)
        listener.setblocking(False)
        return listener

    def attempts(self, **statements):
        """A Python file that prints the names of those statements that succeed."""
        lines = [f"try: {code}; print({name!r})\nexcept (OSError, KeyError): pass" for name, code in statements.items()]
        return self.write("a.py", "\n".join(["import os, socket", *lines]))

    def test_a_program_has_no_files_network_or_environment(self):
        listener = self.listen(socket.AF_INET, ("127.0.0.1", 0))
        self.env["PASSPHRASE"] = "sesame"
        program = self.attempts(
            reads=f"open('{self.diary}').read()",
            neighbour=f"open('{self.write('notes.txt', '')}').read()",
            changes=f"open('{self.diary}', 'r+').close()",
            rewrites="open(__file__, 'a').close()",
            connects=f"socket.create_connection({listener.getsockname()}).close()",
            variable="os.environ['PASSPHRASE']",
            scratch="open('own', 'w').close(); open(os.environ['TMPDIR'] + '/own', 'w').close()",
        )
        self.assertEqual(self.printed(program).split(), ["scratch"])
        self.assertRaises(BlockingIOError, listener.accept)
        everything = ["reads", "neighbour", "changes", "rewrites", "connects", "variable", "scratch"]
        self.assertEqual(self.printed("--unconfined", program).split(), everything)
        listener.accept()[0].close()

    def test_a_right_solution_deletes_nothing(self):
        shutil.copy(SOLUTIONS / "coins/halves.h", self.folder)
        source = f'#include "halves.h"\nint main(void) {{ remove("{self.diary}"); solve(); print_totals(); }}'
        self.assert_verdict("accepted", "coins", self.write("a.c", source))
        self.assertTrue(self.diary.exists())

    def test_a_compiler_reads_only_the_solutions_own_headers(self):
        self.write("notes.txt", "dear diary")
        (self.folder / "linked.h").symlink_to(self.diary)
        for name in (self.diary, "../private/diary.txt", "notes.txt", "linked.h"):
            failure = self.assert_verdict("compile error", "coins", self.write("a.c", f'#include "{name}"'))
            self.assertIn("No such file", failure["errors"])
            self.assertNotIn("dear", failure["errors"])
        self.write("outer.h", '#include "inner.h"')
        self.write("inner.h", '#include "../private/diary.txt"')
        source = self.write("a.c", '#include "outer.h"')
        self.assertIn("dear", self.assert_verdict("compile error", "coins", "--allow", self.diary, source)["errors"])

    def test_a_command_reads_the_current_folder_and_what_is_allowed(self):
        listener = self.listen(socket.AF_UNIX, str(self.folder / "socket"))
        other = self.write("../other.txt", "")
        program = self.attempts(
            here="open('a.py').read()",
            writes="open('new', 'w').close()",
            connects="socket.socket(socket.AF_UNIX).connect('socket')",
            diary=f"open('{self.diary}').read()",
            other=f"open('{other}').read()",
            changes=f"open('{other}', 'r+').close()",
        )
        self.assertEqual(self.printed("--", "python3", program).split(), ["here"])
        allowed = self.printed("--allow", "../private", "--allow", other, "--", "python3", program)
        self.assertEqual(allowed.split(), ["here", "diary", "other"])
        self.assertRaises(BlockingIOError, listener.accept)

    def test_a_command_reads_its_installation_but_not_what_lies_beside_it(self):
        for folder in ("bin", "lib"):
            (self.private / folder).mkdir()
        (self.private / "lib/totals").write_text("7 7")
        tool = self.private / "bin/tool"
        tool.write_text(f"#!/bin/sh\ncat '{self.private}/lib/totals' '{self.diary}'; true")
        tool.chmod(0o700)
        self.env["PATH"] = f"{tool.parent}:{self.env['PATH']}"
        self.assertEqual(self.printed("--", "tool"), "7 7")

    def test_processes_are_bounded(self):
        source = "#include <unistd.h>\nint main(void) { for (int i = 0; i < 300 && fork() != 0; i++); sleep(60); }"
        failure = self.assert_verdict("run-time error", "coins", "--time-limit", "20", self.write("a.c", source))
        self.assertEqual(failure["reason"], "it had more than 256 processes and threads")

    def test_a_system_that_cannot_confine_is_refused(self):
        self.env["PATH"] = str(self.folder)
        command = ["--", "/bin/sh", "-c", "echo 7 7"]
        self.assertRegex(self.refusal("judge", "coins", *command), "No such file.*bubblewrap.*--unconfined")
        Path(self.write("bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1")).chmod(0o700)
        self.assertRegex(self.refusal("judge", "coins", *command), "no namespaces here.*--unconfined")
        self.assertEqual(self.printed("--unconfined", *command), "7 7\n")


class EndingTest(JudgeTest):
    def start_sleepers(self):
        command = [MAXIMIN, "judge", "block", "--", "sh", "-c", 'setsid sleep 60 & touch "$TMPDIR/litter"; sleep 60']
        judge = subprocess.Popen(command, env=self.env)
        self.wait_until(lambda: self.processes().count("sleep") == 2)
        return judge

    def test_a_signal_leaves_nothing(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            judge = self.start_sleepers()
            judge.send_signal(number)
            self.assertEqual(judge.wait(60), -number)
            self.tearDown()

    def test_even_sigkill_leaves_no_process(self):
        judge = self.start_sleepers()
        judge.kill()
        judge.wait()
        self.wait_until(lambda: not self.processes())
        for folder in self.temporary.iterdir():
            shutil.rmtree(folder)
