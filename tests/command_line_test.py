"""What every command shares: help, options, input, output, colour and completions."""

import os
import re
import subprocess

from support import MAXIMIN, ProgramTest, open_terminal


class HelpTest(ProgramTest):
    def commands(self):
        listing = self.output("--help").split("Commands:\n")[1].split("\n\n")[0]
        return re.findall(r"^  (\S+(?: \S+)?)  ", listing, re.MULTILINE)

    def test_version(self):
        self.assertRegex(self.output("--version"), r"^maximin \d+\.\d+\.\d+\n$")

    def test_every_command_has_help_with_an_example(self):
        commands = self.commands()
        self.assertLessEqual({"solve block", "solve coins", "solve rectangle", "batch"}, set(commands))
        overview = self.output("--help").split("Examples:")[1]
        for command in commands:
            with self.subTest(command):
                text = self.output(*command.split(), "--help")
                self.assertEqual(self.output("help", *command.split()), text)
                self.assertIn(f"maximin {command}", text.split("Examples:")[1])
                self.assertIn(f"maximin {command}", overview)

    def test_the_examples_of_solve_run(self):
        self.env["PATH"] = os.path.dirname(MAXIMIN) + os.pathsep + self.env["PATH"]
        for game in ("block", "coins", "rectangle"):
            for example in self.output("solve", game, "--help").split("Examples:\n")[1].splitlines():
                with self.subTest(example):
                    self.assertTrue(subprocess.check_output(["sh", "-c", example], env=self.env))

    def test_the_man_page_has_every_command(self):
        page = self.output("generate", "man")
        for command in self.commands():
            self.assertIn(f".SS maximin {command} ", page)

    def test_bash_completes_commands_options_and_values(self):
        def complete(line):
            script = (
                self.output("generate", "bash")
                + 'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _maximin; echo "${COMPREPLY[*]}"'
            )
            return subprocess.check_output(["bash", "-c", script, "-", *line.split(" ")], text=True).split()

        self.assertEqual(complete("maximin so"), ["solve"])
        self.assertEqual(complete("maximin solve re"), ["rectangle"])
        self.assertEqual(complete("maximin solve block --life 4 --tra"), ["--tradeoff"])
        self.assertEqual(complete("maximin solve coins --turn "), ["top", "bottom"])
        self.assertEqual(complete("maximin generate z"), ["zsh"])


class UsageTest(ProgramTest):
    def test_mistakes_get_one_line(self):
        for words, message in [
            ("slove block", 'unknown command "slove"; did you mean solve?'),
            ("block", 'unknown command "block"; did you mean solve block?'),
            ("solve chess", 'solve: expected one of block, attack, coins, rectangle, heaps, not "chess"'),
            ("solve block --lief=4", 'unknown option "--lief"; did you mean --life?'),
            ("solve coins --turn left 1", '--turn: expected one of top, bottom, not "left"'),
            ("solve coins --turn", "--turn needs a value"),
            ("solve coins --turn top --turn top 1", "--turn is given twice"),
            ("solve coins --json=no 1", "--json takes no value"),
            ("solve coins --json --contest 1", "--contest does not go with --json"),
            ("solve coins --input f 1", "give the position as an argument or with --input, not both"),
            ("solve coins --input absent", "cannot read absent: No such file or directory"),
            ("solve coins --input .", "cannot read .: Is a directory"),
            ("solve coins --time-limit soon 1", '--time-limit "soon": expected a number such as 2 or 0.5'),
            ("batch --threads 0", '--threads: expected a whole number from 1 to 1024, not "0"'),
        ]:
            with self.subTest(words):
                self.assertEqual(self.refusal(*words.split()), f"maximin: {message}\n")

    def test_no_command_shows_the_help_as_an_error(self):
        self.assertEqual(self.refusal(), self.output("--help"))

    def test_a_position_may_come_in_any_way(self):
        expected = self.output("solve", "coins", "-1 2 | -3")
        self.assertEqual(self.output("solve", "coins", "-1", "2", "|", "-3"), expected)
        self.assertEqual(self.output("solve", "coins", "--", "-1 2 | -3"), expected)
        self.assertEqual(self.output("solve", "coins", stdin="-1 2\n-3"), expected)
        file = self.write("-a file", "-1 2\r\n-3\r\n".encode("utf-8-sig"))
        self.assertEqual(self.output("solve", "coins", "--input", file), expected)

    def test_a_file_in_another_encoding_says_how_to_save_it(self):
        for game in (["block"], ["coins"], ["rectangle"], ["heaps", "--rule", "nim"]):
            for encoding in ("utf-16", "utf-16-le", "utf-16-be", "cp1252"):
                refusal = self.refusal("solve", *game, stdin="# Größe\n4 3\n".encode(encoding))
                self.assertIn("save the file as UTF-8", refusal)

    def test_control_characters_do_not_reach_the_terminal(self):
        name = os.fsdecode(b"\x1b[2J \x9b \xc2\x9b \xc3\xa9")
        self.assertIn(r"cannot read \x1b[2J \x9b \xc2\x9b é:", self.refusal("solve", "coins", "--input", name))


class OutputTest(ProgramTest):
    REQUEST = b'{"game":"rectangle","width":4,"height":3}\n'

    def assert_write_fails(self, stdout, cause):
        for words in (["solve", "rectangle", "4x3"], ["--help"], ["batch"], ["batch", "--threads", "3"]):
            with self.subTest(words):
                ran = subprocess.run(
                    [MAXIMIN, *words], input=self.REQUEST, stdout=stdout, stderr=subprocess.PIPE, check=False
                )
                self.assertEqual(
                    (ran.returncode, ran.stderr.decode()), (2, f"maximin: cannot write the output: {cause}\n")
                )

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            self.assert_write_fails(full, "No space left on device")

    def test_a_closed_pipe_is_an_error(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assert_write_fails(writer, "Broken pipe")

    def test_colour_only_on_a_terminal_and_never_with_no_color(self):
        def on_terminal(no_color):
            screen, terminal = open_terminal()
            env = {**self.env, "TERM": "xterm", "NO_COLOR": no_color}
            subprocess.run([MAXIMIN, "solve", "rectangle", "4x3"], stdout=terminal, env=env, check=True)
            shown = os.read(screen, 4096)
            os.close(terminal)
            os.close(screen)
            return shown

        self.assertIn(b"\x1b[", on_terminal(""))
        self.assertNotIn(b"\x1b[", on_terminal("1"))
        self.assertNotIn("\x1b[", self.output("solve", "rectangle", "4x3"))
