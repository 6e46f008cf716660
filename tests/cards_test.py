"""`maximin cards import` and `show`, and solving by card names. Every card is made up."""

import contextlib
import gzip
import json
import sqlite3
import subprocess

from support import MAXIMIN, ROOT, ProgramTest

CARDS = ROOT / "tests/data/made-up-cards.jsonl"


def beasts(prefix, count):
    card = {"type_line": "Creature", "power": "9", "toughness": "9", "colors": []}
    return "".join(json.dumps({"name": f"{prefix} {i}", **card}) + "\n" for i in range(count))


class EmptyStoreTest(ProgramTest):
    def test_a_name_gets_the_command_that_fills_the_store(self):
        self.assertIn("maximin cards update", self.refusal("solve", "block", "Dawn Heron vs 2/2"))
        self.assertFalse((self.folder / "data").exists())

    def test_the_store_falls_back_to_the_home_folder(self):
        self.env.update(XDG_DATA_HOME="", HOME=str(self.folder))
        self.output("cards", "import", str(CARDS))
        self.assertTrue((self.folder / ".local/share/maximin/cards.sqlite").exists())

    def test_reads_files_as_windows_saves_them_and_gzip_by_content(self):
        text = CARDS.read_text(encoding="utf-8")
        for content in (text.replace("\n", "\r\n").encode("utf-8-sig"), gzip.compress(text.encode("utf-8-sig"))):
            report = self.output("cards", "import", "-", stdin=content)
            self.assertIn("9 card faces (8 creatures)", report)
            self.assertIn("The store holds 8 creatures and 1 other card.", report)
            self.assertIn("Ódra", self.output("cards", "show", "odra fen witch"))

    def test_says_when_a_list_has_more_pages(self):
        page = {"object": "list", "has_more": True, "data": [json.loads(beasts("Elk", 1))]}
        self.assertIn("one page of a list", self.run_maximin("cards", "import", "-", stdin=json.dumps(page)).stderr)

    def test_card_text_cannot_drive_the_terminal(self):
        card = {"name": "Elk\x1b[2J", "type_line": "Creature", "power": "1", "toughness": "1", "oracle_text": "\x1b[1m"}
        self.output("cards", "import", "-", stdin=json.dumps(card))
        self.assertNotIn("\x1b", self.output("cards", "show", "Elk 2J"))

    def test_a_set_without_cards_does_not_end_an_import(self):
        art = {"name": "Elk // Elk", "type": "Card", "layout": "art_series"}
        sets = [
            self.write(f"{len(tokens)}.json", json.dumps({"data": {"name": "Art", "cards": [], "tokens": tokens}}))
            for tokens in ([], [art])
        ]
        self.assertIn("no card", self.refusal("cards", "import", *sets))
        self.assertIn("holds 8 creatures", self.output("cards", "import", *sets, str(CARDS)))


class OldStoreTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "data/maximin/cards.sqlite"
        self.file.parent.mkdir(parents=True)
        with contextlib.closing(sqlite3.connect(self.file)) as store:
            store.executescript((ROOT / "tests/data/card-store-1.sql").read_text(encoding="utf-8"))

    def rows(self, query):
        with contextlib.closing(sqlite3.connect(self.file)) as store:
            return store.execute(query).fetchall()

    def test_opens_whole_and_says_what_it_lacks(self):
        shown = self.output("cards", "show", "ÓDRA, fen witch")
        self.assertIn("Read as: 1/3 deathtouch (black", shown)
        self.assertIn("mana cost is not known", shown)
        self.assertIn("Sudden Hail", self.output("cards", "pack"))

    def test_an_import_migrates_it_with_every_row_even_after_one_was_killed(self):
        before = self.rows("SELECT * FROM faces")
        self.file.with_name("cards.sqlite.next").write_bytes(self.file.read_bytes()[:5000])
        self.assertIn("holds 9 creatures", self.output("cards", "import", "-", stdin=beasts("Elk", 1)))
        self.assertEqual(self.rows("PRAGMA user_version"), [(2,)])
        self.assertEqual([row[:-2] for row in self.rows("SELECT * FROM faces WHERE key != 'elk0'")], before)
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])


class FilledStoreTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.output("cards", "import", str(CARDS))

    def solve(self, game, board, *options):
        return json.loads(self.output("solve", game, "--json", *options, board))

    def start_import(self):
        command = [MAXIMIN, "cards", "import", "-"]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, env=self.env, text=True)

    def test_show_gives_each_line_as_it_was_understood(self):
        self.assertIn("Read as: 0/4 defender reach +0/+2 when blocking", self.output("cards", "show", "hedge of pins"))
        self.assertIn("  Deathtouch\n    read: deathtouch\n", self.output("cards", "show", "Odra Fen Witch"))
        self.assertIn("Read as: */3", self.output("cards", "show", "Fog", "Bulk"))
        self.assertIn("Read as: 1/1 (green", self.output("cards", "show", "Shy Cub"))
        self.assertIn('did you mean "Dawn Heron"', self.refusal("cards", "show", "Dawn Herron"))

    def test_names_give_the_answer_of_their_numbers(self):
        named = self.solve("block", "[[Dawn Heron]] and 2 Moon Bear (ABC) 12 vs Hedge of Pins, pip and pop +1/+1")
        typed = self.solve("block", "4/4 flying, 2x 5/5 trample vs 0/4 reach +0/+2 when blocking, 3/3")
        self.assertEqual((named["score"], named["blocks"]), (typed["score"], typed["blocks"]))

    def test_unread_text_refuses_the_board_unless_it_may_do_nothing(self):
        text = "When this creature dies, name a wombat."
        self.output("cards", "import", "-", stdin=json.dumps({**json.loads(beasts("Elk", 1)), "oracle_text": text}))
        board = "9/9 vs [[Elk 0]]"
        (line,) = self.solve("block", board, "--no-strict")["unmodelled"]
        self.assertEqual(line["text"], text)
        self.assertIn("name a wombat", self.refusal("solve", "block", board))

    def test_a_card_that_cannot_be_used_as_it_is_says_why(self):
        for name, why in (("Tin Seed", "toughness"), ("Sudden Hail", "is no permanent")):
            self.assertIn(why, self.refusal("solve", "block", name + " vs 1/1"))
        self.assertEqual(self.solve("block", "Fog Bulk 5/3 vs Tin Seed +3/+3", "--no-strict")["blocks"], [[0, 0]])

    def test_a_failed_import_adds_none_of_its_files(self):
        good = self.write("good.jsonl", beasts("Elk", 1))
        cut = self.write("cut.jsonl", beasts("Newt", 3)[:-9])
        self.assertRegex(self.refusal("cards", "import", good, cut), "cut.jsonl: line 3.*cut short")
        self.assertIn("holds 8 creatures", self.output("cards", "import", str(CARDS)))

    def test_a_killed_import_changes_nothing(self):
        with self.start_import() as running:
            # More than a pipe holds, so the import is under way when the write returns.
            running.stdin.write(beasts("Elk", 5000))
            running.stdin.flush()
            self.output("cards", "show", "Dawn Heron")
            running.kill()
        self.assertIn("holds 8 creatures", self.output("cards", "import", str(CARDS)))

    def test_concurrent_imports_all_count(self):
        imports = [self.start_import() for _ in range(3)]
        for number, running in enumerate(imports):
            running.stdin.write(beasts(f"Herd {number} Elk", 2000))
        for running in imports:
            running.stdin.close()
        self.assertEqual([running.wait() for running in imports], [0, 0, 0])
        self.assertIn("holds 6008 creatures", self.output("cards", "import", str(CARDS)))
