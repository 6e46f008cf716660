"""`maximin verify`."""

from support import ProgramTest


class Verify(ProgramTest):
    def test_heaps_agree_with_the_exhaustive_solvers(self) -> None:
        result = self.run_maximin("verify", "heaps", "--random", "200", "--seed", "3")
        self.assertRegex(result.stdout, r"^heaps: the solvers agree on \d+ small and 200 random positions\n")
        self.assertEqual(result.stderr, "")

    def test_a_limit_is_no_agreement(self) -> None:
        lines = self.output("verify", "--time-limit", "1ms", "--random", "1000000000", status=3).splitlines()
        games = ["block", "attack", "engine", "effects", "coins", "rectangle", "heaps"]
        self.assertEqual([line.split(":")[0] for line in lines], games)
        for line in lines:
            self.assertIn("not finished; the time limit came", line)

    def test_refuses_an_unknown_game(self) -> None:
        self.assertIn("chess", self.refusal("verify", "chess"))
