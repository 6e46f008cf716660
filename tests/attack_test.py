"""`maximin solve attack`, its JSON, and `maximin verify attack`."""

import json
from typing import Any

from support import ProgramTest

# The flier is the only blocker that can hold their 3/3 off.
RACE = {"game": "attack", "board": "4/4 flying vs 3/3", "life": 20, "attacker_life": 3, "turns": 2}


class AttackTest(ProgramTest):
    def answer(self, **fields: Any) -> dict[str, Any]:
        return self.batch({**RACE, **fields})[0]

    def test_the_solver_agrees_with_the_referee(self) -> None:
        self.output("verify", "attack", "--random", "600")

    def test_the_second_turn_changes_the_best_attack(self) -> None:
        for turns, attack, score in [(1, [0], 4), (2, [], 2)]:
            answer = self.answer(turns=turns)
            self.assertEqual((answer["attack"], answer["outcome"], answer["score"]), (attack, "open", score))
            self.assertEqual((answer["proven"], answer["bound"]), (True, score))

    def test_a_graded_attack_shows_the_attack_back(self) -> None:
        given = self.answer(attack=[0])["given"]
        self.assertEqual((given["legal"], given["outcome"], given["score"]), (True, "loss", None))
        turns = [(turn["attack"], turn["life"], turn["attacker_life"], turn["loss"]) for turn in given["line"]]
        self.assertEqual(turns, [([0], 16, 3, None), ([0], 16, 0, "life")])

    def test_explain_sets_it_beside_everything_and_staying_home(self) -> None:
        answer = self.answer(explain=True)
        others = [[answer[name][key] for key in ("attack", "outcome", "score")] for name in ("everything", "stay_home")]
        self.assertEqual(others, [[[0], "loss", None], [[], "open", 2]])

    def test_lethal(self) -> None:
        self.assertIs(self.answer(lethal=True, life=4)["lethal"], True)
        self.assertEqual(self.answer(lethal=True)["damage"], 4)
        self.assertIsNone(self.answer(lethal=True, most_damage=False)["damage"])
        text = self.output("solve", "attack", "--lethal", "--life", "3", "3/3 flying, 1/1 vs 5/5 lifelink")
        self.assertIn("You have lethal (proven)", text)

    def test_lethal_as_yes_or_no(self) -> None:
        options = ["solve", "attack", "--yes-or-no", "--life", "20", RACE["board"]]
        answer = json.loads(self.output(*options, "--lethal", "--json"))
        self.assertEqual((answer["lethal"], answer["damage"], answer["proven"]), (False, None, True))
        self.assertIn("only with --lethal", self.refusal(*options))

    def test_the_board_is_shown_with_the_settings_of_the_second_turn(self) -> None:
        settings = {"turns": 2, "attacker_poison": 4, "attacker_lands": ["swamp"], "defender_exalted": 1}
        self.assertLessEqual(settings.keys(), self.answer(**settings)["board"].keys())
        options = ["--turns=2", "--attacker-poison=4", "--attacker-lands=swamp", "--defender-exalted=1"]
        text = self.output("solve", "attack", *options, RACE["board"])
        self.assertIn("attacker at 4 poison, attacker's lands swamp, defender's exalted 1, 2 turns", text)

    def test_counters_go_into_the_second_turn(self) -> None:
        board = "2/5 wither must be blocked, 1/1 vs 1/6 wither"
        first, second = self.answer(board=board, attack=[0])["given"]["line"]
        self.assertNotIn("counters_on_attackers", first)
        self.assertEqual((second["counters_on_attackers"], second["counters_on_defenders"]), ([2], [1, 0]))
        self.assertEqual(second["tapped"], [0])
        text = self.output("solve", "attack", "--turns=2", "--attack=0", board)
        self.assertIn("Their 1/6 has -2/-2 in counters.\n  Your 2/5 has -1/-1 in counters.", text)

    def test_people_are_told_the_line_of_play(self) -> None:
        options = ["--turns", "2", "--life", "20", "--attacker-life", "3", "--attack", "all"]
        text = self.output("solve", "attack", *options, RACE["board"])
        for part in ["Best attack (proven): stay home", "Their best attack back: 3/3", "Your life: 3 -> 0", "you lose"]:
            self.assertIn(part, text)

    def test_a_limit_is_its_own_result(self) -> None:
        board = "2/2, 3/3, 4/1, 1/4 vs 2/3, 3/2"
        answer = json.loads(self.output("solve", "attack", "--json", "--node-limit", "2", board, status=3))
        self.assertEqual((answer["proven"], answer["stop"]), (False, "nodes"))

    def test_bad_requests_name_the_field(self) -> None:
        for fields in [{"turns": 0}, {"attacker_life": 0}, {"attack": [5]}, {"most_damage": True}]:
            self.assertIn(next(iter(fields)), self.answer(**fields)["error"]["message"])
        self.assertIn("--attack", self.refusal("solve", "attack", "--attack", "9/9", RACE["board"]))
