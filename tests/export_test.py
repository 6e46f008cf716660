"""`maximin export`: each package is built and run as the Kattis format says, with nothing of ours on the way."""

import functools
import itertools
import os
import subprocess
import tempfile
from pathlib import Path

from support import MAXIMIN, ProgramTest

ACCEPTED, WRONG = 42, 43
BARE = {"PATH": os.defpath}


class PackageChecks:
    """For each `game`. Its `invalid` inputs must be refused."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="maximin-test-")
        cls.addClassCleanup(folder.cleanup)
        cls.work = Path(folder.name)
        cls.package = cls.work / cls.game
        subprocess.run([MAXIMIN, "export", cls.game, cls.package], check=True, stdout=subprocess.DEVNULL)
        cls.tests = sorted(cls.package.glob("data/*/*.in"))

    @classmethod
    @functools.cache
    def build(cls, program):
        """A program is a file or a folder, and its language is known by its files' endings."""
        sources = sorted(program.iterdir()) if program.is_dir() else [program]
        compiler = {".c": ["gcc", "-std=gnu11"], ".cpp": ["g++", "-std=gnu++11"]}[sources[0].suffix]
        built = cls.work / f"built-{program.stem}"
        subprocess.run([*compiler, "-Wall", "-Wextra", "-Werror", "-o", built, *sources], check=True)
        return built

    def validator(self, kind):
        (program,) = (self.package / f"{kind}_validators").iterdir()
        return self.build(program)

    def validation(self, test, answer=None):
        return [self.validator("output"), test, answer or test.with_suffix(".ans"), f"{self.folder}/"]

    def validate(self, test, output, answer=None):
        ran = subprocess.run(self.validation(test, answer), input=output, capture_output=True, env=BARE, check=False)
        self.assertTrue((self.folder / "judgemessage.txt").read_text())
        return ran.returncode

    def verdict(self, program, test):
        ran = subprocess.run([program], input=test.read_bytes(), capture_output=True, env=BARE, check=True)
        return self.validate(test, ran.stdout)

    def test_the_layout(self):
        for path in self.package.rglob("*"):
            self.assertRegex(path.name, r"\A[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]\Z")
            if path.is_file():
                self.assertRegex(path.read_bytes(), rb"\A([ -~]*\n)*\Z", path)
        lines = (self.package / "problem.yaml").read_text().splitlines()
        metadata = dict(line.split(":") for line in lines if not line.startswith(" "))
        self.assertEqual(list(metadata), ["name", "source", "validation", "limits"])
        self.assertEqual(metadata["validation"], " custom" + " interactive" * (self.game == "rectangle"))
        statement = (self.package / "problem_statement/problem.en.tex").read_text()
        self.assertIn(f"\\problemname{{{metadata['name'].strip()}}}", statement)
        self.assertEqual({test.parent.name for test in self.tests}, {"sample", "secret"})
        self.assertTrue(all(test.with_suffix(".ans").exists() for test in self.tests))

    def test_the_input_validator(self):
        def status(text):
            ran = subprocess.run([self.validator("input")], input=text, capture_output=True, env=BARE, check=False)
            return ran.returncode

        for test in self.tests:
            self.assertEqual(status(test.read_bytes()), ACCEPTED, test)
        valid = self.tests[0].read_bytes()
        for text in (b"", valid[:-1], valid + b"\n", b" " + valid, valid.replace(b"\n", b"\r\n"), *self.invalid):
            self.assertEqual(status(text), WRONG, text)

    def test_each_submission_gets_the_verdict_of_its_folder(self):
        accepted, wrong = (list(self.package.glob(f"submissions/{name}/*")) for name in ("accepted", "wrong_answer"))
        self.assertTrue(accepted and wrong)
        for source in accepted:
            self.assertEqual({self.verdict(self.build(source), test) for test in self.tests}, {ACCEPTED}, source)
        for source in wrong:
            self.assertIn(WRONG, {self.verdict(self.build(source), test) for test in self.tests}, source)


class BlockTest(PackageChecks, ProgramTest):
    game = "block"
    invalid = (
        b"[[1,0]]\n[[1,1]]\n",
        b"[[17,1]]\n[[1,1]]\n",
        b"[]\n[[1,1]]\n",
        b"[[1,1],[1,1],[1,1],[1,1],[1,1]]\n" * 2,
    )

    def test_the_validator_agrees_with_check_on_every_block_of_a_board(self):
        test = self.package / "data/sample/2.in"
        statuses = []
        for targets in itertools.product((None, 0, 1), repeat=3):
            block = "".join(f"[{i}, {target}]\n" for i, target in enumerate(targets) if target is not None)
            ours = self.run_maximin("check", "block", "--kattis", *self.validation(test)[1:], stdin=block, status=None)
            statuses.append(self.validate(test, block.encode()))
            self.assertEqual(statuses[-1], ours.returncode, block)
        self.assertGreater(statuses.count(ACCEPTED), 1)

    def test_bad_outputs_and_a_bad_answer(self):
        test = self.package / "data/sample/1.in"
        right = test.with_suffix(".ans").read_bytes()
        for output in (right + b"0", right * 2, b"[3, 0]", b"[0, 2]", b"[-1, 0]", b"9" * 99 + b" 0", b"\0 \xff"):
            self.assertEqual(self.validate(test, output), WRONG, output)
        self.assertNotIn(self.validate(test, right, self.write("worse", "")), (ACCEPTED, WRONG))


class CoinsTest(PackageChecks, ProgramTest):
    game = "coins"
    invalid = (b"1\n1 1001\n", b"1\n1 01\n", b"1\n0\n", b"2\n1 1\n", b"1\n1 " + b"9" * 30 + b"\n")

    def test_outputs(self):
        test = self.tests[0]
        top, bottom = test.with_suffix(".ans").read_bytes().split()
        self.assertEqual(self.validate(test, b" %s\r\n%s" % (top, bottom)), ACCEPTED)
        for output in (b"", top, bottom + b" " + top, b"%s %s 0" % (top, bottom), b"%s %s.0" % (top, bottom)):
            self.assertEqual(self.validate(test, output), WRONG, output)


class RectangleTest(PackageChecks, ProgramTest):
    game = "rectangle"
    invalid = (b"3 7 0 0 0\n", b"100000001 2 0 0 0\n", b"4 3 4 0 0\n", b"4 3 0 50000 0\n", b"4 3\n")

    def verdict(self, program, test):
        with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=BARE) as player:
            ran = subprocess.run(self.validation(test), stdin=player.stdout, stdout=player.stdin, env=BARE, check=False)
        self.assertEqual(player.returncode, 0)
        return ran.returncode

    def test_the_sample_interaction_is_what_the_interactor_says(self):
        lines = self.tests[0].with_suffix(".interaction").read_text().splitlines(keepends=True)
        said, heard = ("".join(line[1:] for line in lines if line[0] == mark) for mark in "<>")
        ran = subprocess.run(self.validation(self.tests[0]), input=heard, capture_output=True, text=True, check=False)
        self.assertEqual((ran.returncode, ran.stdout), (ACCEPTED, said))

    def test_bad_cuts(self):
        test = Path(self.write("game.in", "2 1 0 0 0\n"))
        self.write("game.ans", "")
        self.assertEqual(self.validate(test, b"\n v 1\r\n"), ACCEPTED)
        for output in (b"", b"V 2\n", b"V 0\n", b"H 1\n", b"V 1 1\n", b"V\n", b"V 4294967297\n", b"V" * 5000):
            self.assertEqual(self.validate(test, output), WRONG, output)


class CommandTest(ProgramTest):
    def test_nothing_is_overwritten(self):
        self.write("notes", "mine")
        for place in (".", "notes"):
            self.assertIn("exists", self.refusal("export", "coins", place))
        self.assertIn("Not a directory", self.refusal("export", "coins", "notes/coins"))
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["mine"])

    def test_bad_usage(self):
        for arguments in ((), ("coins",), ("coins", ""), ("heaps", "heaps"), ("coins", "a", "b")):
            self.assertIn("expected", self.refusal("export", *arguments))

    def test_the_seed_decides_the_tests(self):
        def inputs(folder, *options):
            self.assertEqual(self.run_maximin("export", "coins", folder, *options).stderr, "")
            return [path.read_text() for path in sorted((self.folder / folder).glob("data/*/*.in"))]

        first = inputs("first")
        self.assertEqual(first, inputs("same/", "--seed", "1"))
        self.assertNotEqual(first, inputs("other", "--seed", "2"))

    def test_a_name_that_the_format_forbids_is_pointed_out(self):
        self.assertIn("Rename", self.run_maximin("export", "coins", "Coin-Stacks").stderr)
