"""Questions about whole tables, with made-up cards that are given by their text."""

import json

from support import ProgramTest

LORD = {"name": "Reed Chief", "base": [2, 2], "text": "Other creatures you control get +1/+1."}
RIDDLE = {"name": "Riddle", "base": [2, 2], "text": "Whenever Riddle attacks, it ponders the moon."}
GROVE = {"name": "Grove", "type_line": "Land", "text": "{T}: Add {G}."}
SHADE = {"name": "Shade", "base": [1, 1], "text": "{1}: This creature gets +1/+1 until end of turn."}


def instant(name, cost, text):
    return {"name": name, "type_line": "Instant", "mana_cost": cost, "text": text}


SURGE = instant("Surge", "{G}", "Target creature gets +3/+3 until end of turn.")
TIDE = instant("Tide", "{4}{G}", "Destroy target creature.")


def block(attackers, defenders, **more):
    return {"game": "block", "attackers": attackers, "defenders": defenders, **more}


class RequestTest(ProgramTest):
    def answer(self, request):
        (answer,) = self.batch(request, status=0)
        return answer

    def test_unread_text_is_refused_with_its_lines_and_the_way_on(self):
        (refused,) = self.batch(block([RIDDLE], [[1, 1]]), status=2)
        self.assertEqual([line["text"] for line in refused["error"]["unmodelled"]], [RIDDLE["text"]])
        self.assertIn('"strict": false', refused["error"]["message"])
        lenient = self.answer(block([RIDDLE], [[1, 1]], strict=False))
        self.assertEqual(lenient["unmodelled"], refused["error"]["unmodelled"])

    def test_present_numbers_have_the_effects_in_and_printed_ones_do_not(self):
        for cub, shown in (({"base": [1, 1]}, 2), ({"power": 1, "toughness": 1}, 1)):
            answer = self.answer(block([LORD, cub], [], life=9, explain=True, show_board=True))
            self.assertEqual(answer["board"]["attackers"][1]["power"], shown)
            self.assertEqual(answer["after"]["life"], 9 - 2 - shown)

    def test_a_board_is_read_back_from_its_request_and_from_its_text(self):
        cub = {"base": [1, 1], "counters": {"+1/+1": 2}, "until_end_of_turn": {"power": 1}, "token": True}
        fields = {"attacker_hand": [SURGE], "attacker_permanents": [GROVE], "may_have": [TIDE], "card_weight": 1}
        first = self.answer({**block([LORD, cub], [[2, 2]], life=7, turns=2, **fields), "game": "board"})
        self.assertEqual(self.answer({**first["request"], "game": "board"}), first)
        self.assertEqual(self.answer({"game": "board", "board": first["text"]})["text"], first["text"])

    def test_an_edit_changes_one_copy_and_keeps_indices_true(self):
        start = block([{"power": 2, "toughness": 2, "count": 3}, [4, 4]], [{"base": [1, 1], "can_block": [0, 3]}])
        edited = self.answer({**start, "game": "board", "edit": {"list": "attackers", "entry": 0, "copies": 1}})
        self.assertEqual([len(view["labels"]) for view in edited["attackers"]], [2, 1])
        self.assertEqual(edited["request"]["defenders"][0]["can_block"], [0, 2])
        (wrong,) = self.batch({**start, "game": "board", "edit": {"list": "attackers", "entry": 2}}, status=2)
        self.assertEqual(wrong["error"]["path"], "edit.entry")

    def test_may_have_gives_the_best_block_in_the_worst_case_and_what_it_costs(self):
        request = block([[2, 2]], [[0, 1]], life=5, attacker_permanents=[GROVE], may_have=[SURGE, TIDE])
        answer = self.answer(request)
        report = answer["may_have"]
        self.assertEqual((answer["blocks"], report["plain"]["blocks"], report["unpayable"]), ([[0, 0]], [], ["Tide"]))
        (group,) = report["groups"]
        self.assertEqual((group["cards"], group["plain"]["outcome"]), (["Surge"], "loss"))
        self.assertEqual((group["best"]["blocks"], group["cost"]["score"]), ([[0, 0]], 0))

    def test_each_nameless_trick_is_played(self):
        for trick in ("+3/+3", "3 damage", "removal", "bounce"):
            with self.subTest(trick):
                (group,) = self.answer(block([[2, 2]], [[3, 3]], may_have=trick, card_weight=0))["may_have"]["groups"]
                self.assertGreater(group["harm"]["score"], 0)

    def test_open_mana_is_counted_where_no_lands_are_listed(self):
        answer = self.answer(block([SHADE], [], life=4, explain=True))
        self.assertEqual(answer["open_mana"], {"tried": 3, "unchanged_up_to": 0, "loses_at": 3})
        self.assertNotIn(
            "open_mana", self.answer(block([SHADE], [], life=4, explain=True, attacker_permanents=[GROVE]))
        )

    def test_the_next_turn_is_a_request_with_the_seats_changed(self):
        turn = self.answer(block([[3, 3]], [[1, 2]], life=9, next_turn=True))["next_turn"]
        self.assertEqual((turn["game"], turn["attacker_life"], turn["defenders"][0]["tapped"]), ("attack", 6, True))
        self.assertEqual(self.answer(turn)["attack"], [0])

    def test_a_verdict_does_not_depend_on_the_scale(self):
        for scale in (1, 40):
            sides = [[{"base": [size, size], "value": 2 * size * scale}] for size in (2, 3)]
            moves = [block(*sides, life_weight=scale / 2, blocks=blocks) for blocks in ([[0, 0]], [])]
            self.assertEqual([answer["given"]["verdict"] for answer in self.batch(*moves)], ["best", "mistake"])

    def test_the_tradeoff_marks_what_breaks_the_floor(self):
        answer = self.answer(block([[3, 5]], [[2, 3]], life=4, life_floor=3, tradeoff=True))
        self.assertEqual(
            [(point["life_lost"], point["holds_floor"]) for point in answer["tradeoff"]], [(0, True), (3, False)]
        )

    def test_replays_grade_each_move_and_point_at_a_wrong_one(self):
        coins = {"game": "coins_replay", "board": "1 9 2 | 5", "moves": [1]}
        self.assertEqual([(ply["best"], ply["cost"]) for ply in self.answer(coins)["history"]], [(0, 8)])
        cuts = self.answer({"game": "rectangle_replay", "board": "4 x 3", "moves": ["h 1"]})
        self.assertEqual((cuts["sides"], cuts["history"][0]["better"]), (["4", "2"], {"side": 0, "position": "1"}))
        (wrong,) = self.batch({**coins, "moves": [1, 1]}, status=2)
        self.assertEqual(wrong["error"]["path"], "moves[1]")


class CommandTest(ProgramTest):
    def setUp(self):
        super().setUp()
        cards = []
        for card in (LORD, RIDDLE, SHADE, SURGE, TIDE, instant("Enigma", "{G}", "Ponder the moon.")):
            numbers = dict(zip(("power", "toughness"), map(str, card.get("base", ())), strict=False))
            known = {
                "object": "card",
                "layout": "normal",
                "set": "mud",
                "type_line": "Creature — Frog",
                "colors": ["G"],
            }
            cards.append({**known, "mana_cost": "{G}", **card, **numbers, "oracle_text": card["text"]})
        self.output("cards", "import", self.write("cards.json", json.dumps(cards)))

    def test_a_refusal_names_the_card_the_line_and_the_way_on(self):
        for command in (("solve", "block"), ("solve", "attack"), ("play", "block"), ("play", "attack")):
            with self.subTest(command):
                self.assertRegex(self.refusal(*command, "Riddle vs 1/1"), "Riddle .*ponders the moon.*--no-strict")
                lenient = self.output(*command, "--no-strict", "Riddle vs 1/1", stdin="none\n")
                self.assertIn("if that text does nothing", lenient)
                self.assertNotIn("proven", lenient.lower())

    def test_the_board_shows_present_and_printed_numbers(self):
        self.assertIn("2/2 [printed 1/1]", self.output("solve", "block", "Reed Chief, 1/1 vs nothing"))

    def test_an_explanation_gives_the_cause_of_a_death(self):
        text = self.output("solve", "block", "--explain", "Reed Chief, 1/1 vs 3/4, 1/4")
        self.assertRegex(text, r"(?s)Reed Chief dies.*Reed Chief is gone.*dies")

    def test_a_set_is_what_their_mana_pays_for_and_what_can_be_read(self):
        options = ["--life", "5", "--may-have", "set:mud", "--attacker-permanents", "Forest", "2/2 vs 0/1"]
        report = json.loads(self.output("solve", "block", "--json", *options))["may_have"]
        self.assertEqual([group["cards"] for group in report["groups"]], [["Surge"]])
        self.assertEqual((report["unpayable"], [line["card"] for line in report["unmodelled"]]), (["Tide"], ["Enigma"]))
        self.assertRegex(self.output("solve", "block", *options), r"(?s)Surge.*you lose.*Best against it: 0/1 blocks")
        self.assertIn("no imported card", self.refusal("solve", "block", "--may-have", "set:zzz", "2/2 vs 0/1"))

    def test_an_estimate_stands_apart_from_what_is_proven(self):
        text = self.output("solve", "block", "3/3, 2/2 vs 2/3, 3/3, I'm at 20, opponent at 20")
        self.assertRegex(text, r"(?s)Best block \(by estimate\).*\nProven .*\nEstimate +about \d+% to win")
        forced = self.output("solve", "block", "7/7, 2/2 vs 2/2 flying, I'm at 20, opponent at 2")
        self.assertRegex(forced, r"(?s)Best block \(proven\): do not block.*you win in turn 2")

    def test_top_shows_that_only_one_attack_wins(self):
        text = self.output("solve", "attack", "--top", "2", "--life", "3", "3/3 flying, 1/1 vs 5/5 lifelink")
        self.assertRegex(text, r"the best is unique\n.*\n +you win +3/3\n")

    def test_a_game_with_rules_text_is_graded(self):
        text = self.output("play", "block", "Reed Chief, 1/1 vs 3/4", stdin="9->1\nnone\n")
        self.assertRegex(text, r"(?s)Try again.*Your move 1 cost .*Better: 3/4 blocks Reed Chief")
