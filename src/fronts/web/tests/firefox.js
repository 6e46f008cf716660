// One journey in Firefox, which Playwright drives by WebDriver BiDi. FIREFOX names another than Debian's.
import assert from "node:assert/strict";
import { firefox } from "playwright-core";
import { frontTest, shows } from "./browser.js";
import { onPath, startHost } from "./hosts.js";
import { card, verdict } from "./table.js";

frontTest("site", "in Firefox a board of cards is typed, blocked and graded", async (test) => {
  const host = await startHost();
  test.after(host.stop);
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  test.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(host.address);
  await shows(page, verdict, "Proven");
  await page.fill("#combat-text", "Cinder Heap vs Marsh Adder, I'm at 4");
  await shows(page, verdict, "You survive at 1 life");
  await page.getByRole("radio", { name: "Your block" }).click();
  await shows(page, verdict, "You lose the game");
  await card(page, "Marsh Adder").click();
  await card(page, "Cinder Heap").click();
  await shows(page, verdict, "A best block");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox.png` });
  assert.deepEqual(faults, []);
});
