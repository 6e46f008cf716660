"""`maximin review`, on made-up logs with made-up cards."""

import gzip
import json
import shlex

from arena_log import ACCOUNT_ID, FLYING, HANDS, SCREEN_NAME, SUMMARY, Game, annotation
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
        for lost, written in ((1, [SUMMARY]), (1, []), (0, [SUMMARY])):
            game = fatal_block()
            game.lines[2 : 2 + lost] = written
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

    def test_adds_nothing_twice(self):
        lord = "Other Elves you control get +1/+1 and have flying."
        raider = "Whenever this creature attacks, it gets +2/+0 until end of turn."
        self.import_cards(
            {"name": "Fen Lord", "arena_id": 7001, "oracle_text": lord},
            {"name": "Fen Raider", "arena_id": 7002, "oracle_text": raider},
        )
        game = Game()
        source = game.creature(2, "Elf", 1, 1, card=7001, abilities=[900])
        elf = game.creature(2, "Elf", 5, 3, card=7002, abilities=[901, FLYING])
        game.creature(1, "Cat", 2, 2)
        game.lasting = [
            annotation("AddAbility LayeredEffect", source, elf, grpid=FLYING),
            annotation("Counter", 4002, elf, count=1, counter_type=1),
        ]
        game.start().attack(4, 2, [elf])
        game.block({})
        game.damage([(elf, 1, 5)])
        request = self.mine(game.finish(1, "Concede"))["request"]
        self.assertNotIn("keywords", request["attackers"][0])
        (answer,) = self.batch(request, status=0)
        self.assertEqual((answer["blocks"], answer["given"]["after"]["life"]), ([], 15))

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

    def test_a_missed_lethal_counts_a_trick_in_hand(self):
        trick = "Target creature gets +2/+2 until end of turn."
        self.import_cards({"name": "Fen Surge", "type_line": "Instant", "arena_id": 7001, "oracle_text": trick})
        game = Game(life=(20, 4))
        game.creature(1, "Bird", 2, 2, abilities=[FLYING])
        game.creature(2, "Wall", 0, 5)
        game.forest(1)
        game.add(1, "Instant", card=7001, abilities=[900], zone=HANDS[1])
        game.start().attack(5, 1, [])
        game.end_combat()
        decision = self.mine(game.finish(2, "Concede"))
        self.assertEqual((decision["verdict"], decision["matters"]), ("blunder", "missed lethal"))

    def test_a_hedge_is_sound_only_if_they_have_cards_and_mana(self):
        def hedges(cards, lands):
            """At 7 life, a 4/4 is chump-blocked. Without the block, +3/+3 would be lethal."""
            board = {"game": "block", "attackers": [[4, 4]], "life": 7, "attacker_life": 12, "blocks": [[0, 0]]}
            board |= {"attacker_unknown_cards": cards, "attacker_permanents": ["Forest"] * lands, "review": {}}
            requests = [
                {**board, "defenders": [[3, 2]], "defender_permanents": [{"base": [3, 3], "tapped": True}] * others}
                for others in range(1, 5)
            ]
            return [answer["verdict"] for answer in self.batch(*requests, status=0) if "hedge" in str(answer["why"])]

        self.assertEqual(set(hedges(4, 1)), {"good"})
        self.assertEqual(hedges(0, 1) + hedges(4, 0), [])

    def test_the_reason_names_a_victim_that_was_not_in_the_combat(self):
        spark = {"name": "Spark", "base": [0, 1], "text": "When Spark dies, it deals 5 damage to any target."}
        board = {"game": "block", "attackers": [[1, 9]], "defenders": [spark], "life": 20, "attacker_life": 20}
        board |= {"attacker_permanents": [{"name": "Drake", "base": [5, 5]}], "blocks": [], "review": {"mine": True}}
        (answer,) = self.batch(board, status=0)
        self.assertIn("the best block kills Drake and loses Spark", answer["why"])

    def test_a_decision_can_be_taken_out(self):
        decision = self.mine(fatal_block())
        request = decision["request"]
        plain, text, review = self.batch(
            request, {"game": "block", "board": decision["board"]}, {**request, "review": {"mine": True}}, status=0
        )
        self.assertEqual((plain["blocks"], plain["given"]["survives"], text["blocks"]), ([[0, 0]], False, [[0, 0]]))
        self.assertEqual(review, {name: decision[name] for name in review})
        report = self.output("review", "--turn", "6", "-", stdin=fatal_block().text())
        (command,) = (shlex.split(line)[2:] for line in report.splitlines() if "Explore" in line)
        self.assertIn("Wall", self.output(*command))


class ReplayTest(ReviewTest):
    def double_block(self, hit, dead):
        """A 2/2 is blocked by two 1/2s, and deals its damage to one of them."""
        game = Game()
        ogre = game.creature(2, "Ogre", 2, 2)
        cats = [game.creature(1, "Cat", 1, 2), game.creature(1, "Cat", 1, 2)]
        game.start().attack(4, 2, [ogre])
        game.block(dict.fromkeys(cats, ogre))
        game.damage([(ogre, cats[hit], 2), *((cat, ogre, 1) for cat in cats)], dead=[ogre, cats[dead]])
        return game.finish(1).text()

    def test_plays_the_real_split_of_damage(self):
        for cat in (0, 1):
            report = self.output("review", "--replay", "-", stdin=self.double_block(cat, cat))
            self.assertIn("1 compared, and 1 ended as in the log", report)
        self.assertIn(
            "turn 4: DIFFERS", self.output("review", "--replay", "-", stdin=self.double_block(0, 1), status=1)
        )
