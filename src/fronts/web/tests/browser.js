// One browser for all tests, with the page served both ways.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { onPath, startHost, startServer } from "./hosts.js";

export const desktop = { name: "desktop", options: { viewport: { width: 1280, height: 860 } } };
export const phone = { name: "phone", options: { viewport: { width: 360, height: 740 }, hasTouch: true } };

/** FRONTS=server leaves out the static site, for work without its toolchain. */
const fronts = (process.env.FRONTS ?? "server,site").split(",");
const hosts = {};
const tabs = new Map();
const inspected = new Set();
let browser;

before(async () => {
  hosts.server = await startServer();
  hosts.site = await startHost();
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  for (const host of Object.values(hosts)) await host.stop();
});

/** A tab with a profile of its own. Its `faults` are console errors, dialogs, and requests that leave `address`. */
export async function newTab(screen, address) {
  const page = await browser.newPage({ ...screen.options, baseURL: address, reducedMotion: "reduce" });
  const faults = (page.faults = []);
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 45_000));
  page.setDefaultNavigationTimeout(90_000);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  return page;
}

/** Declares a test on each screen, against the server and against the site. It fails on any of the tab's faults. */
export function pageTest(name, screens, body) {
  for (const front of fronts) {
    for (const screen of screens) {
      test(`${name} (${front}, ${screen.name})`, async () => {
        // A tab is slow to start, so it is kept; the address holds all of its state.
        const key = `${front} ${screen.name}`;
        if (!tabs.has(key)) tabs.set(key, await newTab(screen, hosts[front].address));
        const page = tabs.get(key);
        try {
          await body(page, screen);
        } catch (error) {
          tabs.delete(key);
          console.error(`\nThe page shows: ${await page.innerText("main")}\n${page.faults.join("\n")}`);
          await page.close();
          throw error;
        }
        assert.deepEqual(page.faults.splice(0), []);
      });
    }
  }
}

/** Declares a test of one front alone, which starts what it needs. */
export const frontTest = (front, name, body) => fronts.includes(front) && test(`${name} (${front})`, body);

/** Waits until the page has shown all that the address says. */
export const settled = (page) => page.locator('section:not([hidden])[aria-busy="false"]').waitFor();

export async function open(page, game, state = {}) {
  const query = new URLSearchParams(state);
  await page.goto(`./#${game}?${query}`);
  await page.locator(`#${game}-link[href="#${game}?${query}"][aria-current]`).waitFor();
  await settled(page);
}

/** Waits until the element holds the text. */
export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** Taps on a phone, and clicks elsewhere. */
export const press = (locator, screen, options) => (screen === phone ? locator.tap(options) : locator.click(options));

export const pressButton = (page, screen, name) => press(page.getByRole("button", { name, exact: true }), screen);

export const choose = (page, screen, name) => press(page.getByRole("radio", { name, exact: true }), screen);

/** Asserts that all of the element is within the window. */
export async function assertInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y >= -1 && y + height <= page.viewportSize().height + 1, `${selector} spans ${y} to ${y + height}`);
}

/** What sticks out of the window, out of its card, or over a neighbour. Runs in the page. */
function layoutFaults() {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const parts = [
    ...scope.querySelectorAll(".slot, .stack, .toll, .tag, .choice label, .field, .error, h2, p, a, .plot span, .chip"),
  ].filter((part) => part.checkVisibility() && !part.closest("#review-games"));
  // What stays in view as the page scrolls is meant to lie over the rest.
  const layer = (part) => part.closest(".verdict, .stepper, .actions, #notices");
  const boxes = parts.map((part) => part.getBoundingClientRect());
  for (const [at, part] of parts.entries()) {
    const box = boxes[at];
    if (box.left < 0 || box.right > innerWidth) found.push(`outside: ${part.textContent}`);
    for (const [other, neighbour] of boxes.slice(0, at).entries()) {
      const across = Math.min(box.right, neighbour.right) - Math.max(box.left, neighbour.left);
      const down = Math.min(box.bottom, neighbour.bottom) - Math.max(box.top, neighbour.top);
      if (across > 1 && down > 1 && !parts[other].contains(part) && layer(part) === layer(parts[other]))
        found.push(`${part.textContent} over ${parts[other].textContent}`);
    }
  }
  for (const text of scope.querySelectorAll(".card .numbers, .card .traits")) {
    if (text.scrollWidth > text.clientWidth + 1) found.push(`too wide for its card: ${text.textContent}`);
  }
  return found;
}

/** Holds what is on show to axe-core, in both themes, and to `layoutFaults`. Saves it if SCREENSHOTS names a folder. */
export async function inspect(page, screen, name) {
  // Both fronts show the same, and axe-core is slow.
  if (inspected.has(`${name} ${screen.name}`)) return;
  inspected.add(`${name} ${screen.name}`);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme="${colorScheme}"]`).waitFor();
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${screen.name}-${colorScheme}.png`),
        fullPage: true,
      });
    // The themes differ in nothing but colour.
    const options = {
      resultTypes: ["violations"],
      preload: false,
      ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }),
    };
    const { violations } = await page.evaluate((options) => window.axe.run(options), options);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
      `${name}, ${colorScheme}`,
    );
  }
  assert.deepEqual(await page.evaluate(layoutFaults), [], name);
}
