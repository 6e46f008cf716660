import assert from "node:assert/strict";
import { assertInView, desktop, inspect, open, pageTest, phone, press, shows } from "./browser.js";

const verdict = "#rectangle-verdict";
const size = (page, text) => shows(page, ".size", new RegExp(`^${text}$`));

async function cutAt(page, screen, across, down) {
  const sheet = page.locator(".sheet.live");
  const { width, height } = await sheet.boundingBox();
  await press(sheet, screen, { position: { x: across * width, y: down * height } });
}

pageTest("rectangle: the contest's example is won by following the hints", [desktop, phone], async (page, screen) => {
  await open(page, "rectangle", { board: "4x3" });
  assert.equal(await page.locator(".winning").count(), 0);
  await press(page.getByLabel("Show winning cuts"), screen);
  await shows(page, verdict, /You can win.*vertical at 1/);
  await cutAt(page, screen, 0.75, 0.5);
  await shows(page, "#rectangle-moves", /vertical at 3 leaves 3 × 3Engine/);
  await press(page.getByRole("button", { name: "★" }).first(), screen);
  await shows(page, "#rectangle-moves li:nth-child(4)", "Engine");
  await press(page.getByRole("button", { name: "★" }).first(), screen);
  await shows(page, verdict, "You win");
  assert.equal(await page.locator(".map :is(.you, .engine)").count(), 6);
});

pageTest("rectangle: a slip is named, and undone", [desktop, phone], async (page, screen) => {
  await open(page, "rectangle", { hints: "on" });
  await inspect(page, screen, "rectangle");
  await cutAt(page, screen, 1 / 32, 0.2);
  await shows(page, "#rectangle-moves", /horizontal at 2 leaves 16 × 8Threw the win away; vertical at 6.*Engine/);
  await shows(page, verdict, "Every cut loses");
  await press(page.getByRole("button", { name: "Undo" }), screen);
  await size(page, "16 × 10");
});

pageTest("rectangle: sides past 2^53 stay exact, and cuts can be typed", [desktop, phone], async (page, screen) => {
  await open(page, "rectangle", { board: "1000000000000000000 x 999999999999999997", hints: "on" });
  await shows(page, verdict, "vertical at 3");
  const position = page.getByLabel("Position");
  await position.fill("1000000000000000000");
  await position.press("Enter");
  await shows(page, "#rectangle-position-error", "999");
  await position.press("ArrowDown");
  await shows(page, ".aiming", "Into 999,999,999,999,999,999 and 1 wide");
  await position.press("Enter");
  await shows(page, "#rectangle-moves", "leaves 999,999,999,999,999,999 × 999,999,999,999,999,997");
  await size(page, "999,999,999,999,999,999 × 499,999,999,999,999,999");
  await inspect(page, screen, "rectangle-large");
});

pageTest("rectangle: a press anywhere on a starred line cuts there", [desktop, phone], async (page, screen) => {
  await open(page, "rectangle", { board: "100 x 60", hints: "on" });
  const [, at] = /vertical at (\d+)/.exec(await page.textContent(verdict));
  await cutAt(page, screen, at / 100 + 0.01, 0.5);
  await shows(page, "#rectangle-moves li", new RegExp(`^Youvertical at ${at} leaves \\d+ × 60$`));
  await shows(page, ".map", /width.*height/);
});

pageTest("rectangle: a cut is typed as the page prints it, and focus stays", [desktop], async (page) => {
  await open(page, "rectangle", { board: "5000 x 3000", hints: "on" });
  await page.getByLabel("Position").fill("1,000");
  await page.keyboard.press("Enter");
  await shows(page, "#rectangle-moves", "vertical at 1,000 leaves 4,000");

  await open(page, "rectangle", { board: "16 x 10", hints: "on" });
  await page.getByRole("button", { name: "★" }).first().press("Enter");
  await shows(page, "#rectangle-moves li:nth-child(2)", "Engine");
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^★ Cut/);
});

pageTest("rectangle: the end of a long game can be pressed, and its result seen", [phone], async (page, screen) => {
  await open(page, "rectangle", { board: "48 x 47", moves: "v24,h23,v12,h12,v6,h6,v3,h3,v1,h1,v1", first: "engine" });
  await size(page, "1 × 2");
  assert.ok((await page.locator(".sheet").boundingBox()).width >= 32);
  await cutAt(page, screen, 0.5, 0.5);
  await shows(page, verdict, "You win");
  await page.locator("#rectangle-cut").scrollIntoViewIfNeeded();
  await assertInView(page, verdict);
});
