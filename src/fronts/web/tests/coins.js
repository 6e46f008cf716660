import assert from "node:assert/strict";
import {
  assertInView,
  choose,
  desktop,
  inspect,
  open,
  pageTest,
  phone,
  press,
  pressButton,
  settled,
  shows,
} from "./browser.js";

const verdict = "#coins-verdict";
const stack = (page, number) => page.getByRole("button", { name: new RegExp(`^Stack ${number}: .*Take`) });

pageTest("coins: values on request, a move, its reply and undo", [desktop, phone], async (page, screen) => {
  await open(page, "coins");
  assert.equal(await page.locator(".worth .tag").count(), 0);
  await press(page.getByLabel("Show values"), screen);
  await shows(page, ".worth", "★");
  await press(stack(page, 4), screen);
  await shows(page, "#coins-moves", /You9 from stack 4Cost 12; stack 1 was best.*Engine/);
  await inspect(page, screen, "coins");
  await press(page.getByRole("button", { name: "Undo" }), screen);
  await shows(page, "#coins-moves", "None yet");
});

pageTest("coins: a whole game from the bottom, by keyboard, and Back", [desktop], async (page) => {
  await open(page, "coins", { board: "1 9 | 4", you: "bottom" });
  await stack(page, 1).press("Enter");
  await shows(page, "#coins-moves", /Engine4 from stack 2/);
  await page.keyboard.press("Enter");
  await shows(page, verdict, /You win by 6.*first slip was move 1/);
  await page.goBack();
  await shows(page, verdict, "Your move");
  assert.equal(await page.locator("#coins-moves li").count(), 2);
});

pageTest("coins: the engine can start, and tall stacks fit", [phone], async (page, screen) => {
  await open(page, "coins", { board: `${"1 ".repeat(40)}| -1000000000 1000000000 | 7`, first: "engine" });
  await shows(page, "#coins-moves", "Engine7 from stack 3");
  await shows(page, ".pile", "28 more");
  await inspect(page, screen, "coins-large");
});

pageTest("coins: the result is in view, and leads back to the first slip", [phone], async (page, screen) => {
  await open(page, "coins", { board: "5 | 1 9 | 4 | 3", moves: "0,1,3,2" });
  await press(stack(page, 2), screen);
  await shows(page, verdict, "Your first slip was move 3");
  await assertInView(page, verdict);
  await pressButton(page, screen, "Go back to move 3");
  await shows(page, verdict, "Your move");
  assert.equal(await page.locator("#coins-moves li").count(), 2);
});

pageTest("coins: a damaged link plays as far as it goes, and can be restarted", [desktop], async (page, screen) => {
  await open(page, "coins", { board: "1 9 | 4 2", moves: "0,1,7,x" });
  await shows(page, verdict, "Move 3 of this link does not fit");
  assert.equal(await page.locator("#coins-moves li").count(), 2);
  await pressButton(page, screen, "Restart");
  await shows(page, "#coins-moves", "None yet");
});

pageTest("coins: Enter keeps the game, and an example keeps the settings", [desktop], async (page, screen) => {
  await open(page, "coins", { board: "1 9 | 4 2", moves: "0,1", values: "on" });
  await page.press("#coins-text", "Enter");
  await page.press("#coins-text", "Control+End");
  await page.press("#coins-text", "Space");
  await settled(page);
  assert.equal(await page.locator("#coins-moves li").count(), 2);
  await choose(page, screen, "Bottom");
  await page.selectOption("#coins-examples", "Debts");
  await shows(page, ".pile", "−6");
  assert.ok(await page.getByLabel("Bottom").isChecked());
  assert.ok(await page.getByLabel("Show values").isChecked());
});

pageTest(
  "coins: a purse counts the coins that it leaves out, and no error names an option",
  [desktop],
  async (page) => {
    await open(page, "coins", { board: "1 ".repeat(70), moves: "0,".repeat(60) });
    await shows(page, ".purse.you", "6 earlier");
    await page.fill("#coins-text", "2\n1 100\n2 1 10");
    await shows(page, ".error", "contest format");
    assert.doesNotMatch(await page.textContent(".error"), /--|maximin/);
  },
);
