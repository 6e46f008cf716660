"""`maximin review`, on made-up logs with made-up cards."""

import gzip
import json

from arena_log import ACCOUNT_ID, SCREEN_NAME, SUMMARY, Game
from support import ProgramTest


def fatal_block(match="fatal", number=1):
    """At 3 life, the log's owner does not block a 4/4."""
    game = Game(match, number, life=(3, 20))
    ogre = game.creature(2, "Ogre", 4, 4)
    wall = game.creature(1, "Wall", 0, 5)
    game.start().attack(6, 2, [ogre])
    game.offer_blocks({wall: [ogre]})
    game.block({})
    game.damage([(ogre, 1, 4)])
    return game.finish(2)


def trade(game, attacker, blocker):
    """In turn 4 the log's owner blocks, and both creatures die. The opponent then concedes."""
    game.start().attack(4, 2, [attacker])
    game.block({blocker: attacker})
    game.damage([(attacker, blocker, 2), (blocker, attacker, 2)], dead=[attacker, blocker])
    game.end_combat()
    return game.finish(1, "Concede")


class ReviewTest(ProgramTest):
    def decisions(self, *logs):
        paths = [self.write(f"{number}.log", log) for number, log in enumerate(logs)]
        return [json.loads(line) for line in self.output("review", "--json", *paths).splitlines()]

    def mine(self, game):
        (decision,) = (line for line in self.decisions(game.text()) if line["mine"])
        return decision

    def import_cards(self, *cards):
        usual = {"type_line": "Creature — Elf", "power": "1", "toughness": "1", "colors": [], "mana_cost": "{G}"}
        self.output("cards", "import", "-", stdin=json.dumps([{**usual, **card} for card in cards]))


class ReadingTest(ReviewTest):
    def test_gives_each_decision_of_either_player(self):
        attack, block = self.decisions(fatal_block().text())
        self.assertEqual((attack["kind"], attack["mine"], attack["request"]["attack"]), ("attack", False, [0]))
        self.assertEqual(
            [block[name] for name in ("match", "game", "turn", "mine", "won")], ["fatal", 1, 6, True, False]
        )
        request = block["request"]
        self.assertEqual([(one["power"], one["toughness"]) for one in request["defenders"]], [(0, 5)])
        self.assertEqual((request["life"], request["blocks"], request["goal"]), (3, [], "win"))
        self.assertEqual(
            block["happened"], {"dead_attackers": [], "dead_defenders": [], "life": -1, "attacker_life": 20}
        )

    def test_reads_a_log_however_it_was_saved(self):
        text = fatal_block().text()
        saved = (
            gzip.compress(text.encode()),
            text.replace("\n", "\r\n").encode("utf-16"),
            text.replace("\n", "\r").encode("utf-8-sig"),
            b"\xff\x00 noise {\n" + text.rstrip().encode(),
        )
        for log in saved:
            self.assertEqual(self.decisions(log), self.decisions(text))

    def test_gives_each_whole_game_once(self):
        first, second, third = (fatal_block(*name).text() for name in (("a", 1), ("a", 2), ("b", 1)))
        cases = (
            (first + second + first + third[:-200],),
            (third[len(third) // 2 :] + first, second, first),
            (first[: len(first) // 2] + first + second,),
            (gzip.compress((first + second).encode()) + gzip.compress(third.encode())[:150],),
        )
        for logs in cases:
            games = [(line["match"], line["game"], line["reason"]) for line in self.decisions(*logs) if line["mine"]]
            self.assertEqual([game[:2] for game in games], [("a", 1), ("a", 2)])
            self.assertNotIn("missing", str(games))

    def test_messages_out_of_order_leave_no_gap(self):
        game = fatal_block()
        expected = self.decisions(game.text())
        game.lines[2:6] = reversed(game.lines[2:6])
        self.assertEqual(self.decisions(game.text()), expected)

    def test_a_combat_after_a_gap_is_listed_and_not_graded(self):
        game = fatal_block()
        game.lines[2] = SUMMARY
        decision = self.mine(game)
        self.assertIsNone(decision["verdict"])
        self.assertIn("messages are missing", decision["reason"])

    def test_a_game_that_has_not_ended_is_not_reviewed(self):
        game = fatal_block()
        game.lines.pop()
        self.assertEqual(self.decisions(game.text()), [])
        self.assertIn("1 game whose end is not in the log", self.output("review", "-", stdin=game.text()))

    def test_says_what_is_wrong_with_a_file(self):
        self.assertIn("Detailed Logs (Plugin Support)", self.refusal("review", "-", stdin="DETAILED LOGS: DISABLED\n"))
        self.assertIn("not a log of MTG Arena", self.refusal("review", "-", stdin='{"name": "Elk"}'))
        self.assertIn("holds 1 finished game", self.refusal("review", "--game", "2", "-", stdin=fatal_block().text()))

    def test_prints_no_name_and_no_account(self):
        for options in (["--json"], ["--all", "--game", "1"]):
            printed = self.output("review", *options, "-", stdin=fatal_block().text())
            self.assertNotIn(SCREEN_NAME.partition("#")[0], printed)
            self.assertNotIn(ACCOUNT_ID, printed)


class BoardTest(ReviewTest):
    def test_an_unknown_card_is_a_reason_and_importing_it_lifts_that(self):
        game = Game()
        trade(game, game.creature(2, "Elf", 2, 2, card=7001, abilities=[900]), game.creature(1, "Cat", 2, 2))
        self.assertIn("Arena id 7001", self.mine(game)["reason"])
        self.assertIn("maximin cards update", self.output("review", "-", stdin=game.text()))
        self.import_cards({"name": "Fen Scout", "arena_id": 7001, "oracle_text": "When this creature enters, scry 1."})
        decision = self.mine(game)
        self.assertEqual(decision["request"]["attackers"][0]["card"], "Fen Scout")
        self.assertIsNotNone(decision["verdict"])

    def test_legal_blocks_are_the_logs_unless_a_requirement_hides_some(self):
        for fields, expected in (({}, [1]), ({"hasRequirements": True}, None)):
            game = Game()
            attackers = [game.creature(2, "Elf", 2, 2), game.creature(2, "Ogre", 3, 3)]
            cat = game.creature(1, "Cat", 2, 2)
            game.start().attack(4, 2, attackers)
            game.offer_blocks({cat: attackers[1:]}, **fields)
            game.block({})
            self.assertEqual(self.mine(game.finish(1))["request"]["defenders"][0].get("can_block"), expected)

    def test_a_face_down_card_is_known_to_its_owner_alone(self):
        self.import_cards({"name": "Fen Lurker", "arena_id": 7001, "oracle_text": "Flying"})
        game = Game()
        trade(game, game.creature(2, "Elf", 2, 2), game.creature(1, None, 2, 2, card=7001, overlayGrpId=3))
        attack, block = self.decisions(game.text())
        self.assertNotIn("Fen Lurker", json.dumps(attack))
        self.assertTrue(block["request"]["defenders"][0]["face_down"])
        self.assertEqual(block["happened"]["dead_defenders"], [0])


class VerdictTest(ReviewTest):
    def test_dying_with_a_saving_block_is_a_blunder_that_leads_the_report(self):
        decision = self.mine(fatal_block())
        self.assertEqual((decision["verdict"], decision["best"]["blocks"]), ("blunder", [[0, 0]]))
        lead = self.output("review", "-", stdin=fatal_block().text()).splitlines()[1:3]
        self.assertIn("Game 1, turn 6, your block: blunder (avoidable death)", lead[0])
        self.assertIn("the best block survives at 3", lead[1])
