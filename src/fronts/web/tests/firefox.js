// One journey in Firefox. Playwright needs a build of its own, so Puppeteer drives it. FIREFOX names another than Debian's.
import assert from "node:assert/strict";
import { launch } from "puppeteer-core";
import { frontTest } from "./browser.js";
import { onPath, startHost } from "./hosts.js";
import { verdict } from "./table.js";

frontTest("site", "in Firefox a board of cards is typed, blocked and graded", async (test) => {
  const host = await startHost();
  test.after(host.stop);
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 860 },
    timeout: 90_000,
  });
  test.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const says = (text) =>
    page.waitForFunction((place, text) => document.querySelector(place).textContent.includes(text), {}, verdict, text);

  await page.goto(host.address);
  await says("Proven");
  await page.$eval("#combat-text", (text) => text.select());
  await page.type("#combat-text", "Cinder Heap vs Marsh Adder, I'm at 4");
  await says("You survive at 1 life");
  await page.click('[name="whose"][value="yours"]');
  await says("You lose the game");
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await page.click("#combat-table .you .card");
  await page.click("#combat-table .them .card");
  await says("A best block");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox.png` });
  assert.deepEqual(faults, []);
});
