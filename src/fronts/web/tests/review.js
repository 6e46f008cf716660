import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { desktop, inspect, open, pageTest, phone, press, pressButton, shows } from "./browser.js";
import { madeUpLog, unreadLog } from "./made-up-log.js";
import { card, names, verdict } from "./table.js";

const log = madeUpLog();
const status = "#review-status";
const hand = (page, name, buffer) => page.setInputFiles("#review-file", { name, mimeType: "text/plain", buffer });

pageTest(
  "review: a dropped log is graded, and a mistake is opened and tried again",
  [desktop, phone],
  async (page, screen) => {
    await open(page, "review");
    await inspect(page, screen, "review-empty");
    await open(page, "coins");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "Player.log"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, String(log));
    await shows(page, "#review-games", /Game 1 Lost, 14 turns \d mistakes?Game 2 Won, 7 turns $/);
    await press(page.locator('.chances a[aria-label^="Turn 8"]'), screen);
    await shows(
      page,
      "#review-decision",
      /Turn 8: your block.*Your block.*Hedge Warden.*dies, blocks Cinder Heap.*Best block/,
    );
    await shows(page, ".beside h3", /Loses the race, ≈ \d+%/);
    await inspect(page, screen, "review");

    await press(page.getByRole("link", { name: "Try it again" }), screen);
    await shows(page, verdict, "The answer is hidden");
    assert.deepEqual([...new URLSearchParams(page.url().split("?")[1]).keys()], ["board", "question", "hidden"]);
    assert.doesNotMatch(page.url(), /secret|Screenname|ACCOUNT/i);
    assert.deepEqual(await names(page, ".you"), ["Gate Duelist", "Hedge Warden", "Marsh Adder"]);
    await card(page, "Hedge Warden.*not blocking").waitFor();
    await pressButton(page, screen, "Check my block");
    await shows(page, verdict, "Your block");
    await page.goBack();
    await page.goBack();
    await shows(page, "#review-decision", "Turn 8");
  },
);

pageTest("review: one press grades a game as if unread text did nothing", [phone], async (page, screen) => {
  await open(page, "review");
  await hand(page, "Player.log", unreadLog());
  await shows(page, "#review-games", "1 not graded");
  await pressButton(page, screen, "Grade as if it did nothing");
  await shows(page, "#review-game", /Best\*.*\* Graded as if unread text did nothing\.$/);
  await press(page.locator(".decisions a"), screen);
  await shows(page, "#review-decision", /Text left out.*hums a tune.*Warren Runner 1\/1 dies/);
  await inspect(page, screen, "review-unread");
  await press(page.getByRole("link", { name: "Open the board" }), screen);
  await shows(page, verdict, "Text left out");
});

pageTest("review: a gzipped log is read, and any other file is explained", [desktop], async (page) => {
  await open(page, "review");
  await hand(page, "Player.log", Buffer.from("Initialize engine version: 1\nDETAILED LOGS: DISABLED\n"));
  await shows(page, status, /Detailed Logs/);
  await hand(page, "Player.log.gz", gzipSync(log));
  await shows(page, status, "2 finished games");
  await hand(page, "list.txt", Buffer.from("milk, eggs\n"));
  await shows(page, `${status}.error`, /Arena/);
});
