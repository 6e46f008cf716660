// What only one front does: the server may stop or hang, and the site works offline and is replaced by its next version.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, frontTest, newTab, open, phone, pressButton, shows } from "./browser.js";
import { built, scratch, startHost, startServer } from "./hosts.js";
import { card, golf, hardBoard, verdict } from "./table.js";

/** A new tab on `host`; both end with the test. */
async function visit(test, host, screen = desktop) {
  const page = await newTab(screen, host.address);
  test.after(() => page.close().then(host.stop));
  return page;
}

frontTest("server", "the page waits for a server that hangs, and outlives its restart", async (test) => {
  const server = await startServer();
  const page = await visit(test, server);
  await open(page, "coins", { board: "1 9 | 4 2 | 3" });
  server.signal("SIGSTOP");
  await page.getByRole("button", { name: /^Stack 1/ }).click();
  await shows(page, "#notices", "slow to answer");
  await server.stop();
  await shows(page, "#notices", "does not answer");
  test.after((await startServer(new URL(server.address).port)).stop);
  await shows(page, "#coins-moves", /You1 from stack 1Engine/);
  assert.equal(await page.textContent("#notices"), "");
});

frontTest("server", "a slow answer never overwrites a newer one", async (test) => {
  const page = await visit(test, await startServer());
  await open(page, "combat", { board: golf });
  // An answer that was already on its way when the next board came: aborting its request does not stop it.
  await page.evaluate(() => {
    const real = window.fetch;
    const held = new Promise((release) => (window.release = release));
    window.fetch = async (url, options) => {
      if (!/9\/9.*explain/.test(options.body)) return real(url, options);
      const answer = await (await real(url, { ...options, signal: null })).json();
      return { json: () => held.then(() => answer) };
    };
  });
  await page.fill("#combat-text", "9/9 vs nothing");
  await shows(page, verdict, "Searching");
  await page.fill("#combat-text", "1/1 vs nothing");
  await shows(page, verdict, "Lose 1 life");
  await page.evaluate(() => new Promise((done) => (window.release(), setTimeout(done, 50))));
  assert.match(await page.textContent(verdict), /Lose 1 life/);
});

frontTest("site", "a newer question ends the worker of a hard one", async (test) => {
  const page = await visit(test, await startHost());
  await open(page, "combat", { board: golf });
  await page.goto(`./#combat?${new URLSearchParams({ question: "attack", turns: "9", board: hardBoard })}`);
  await shows(page, verdict, /Not proven.*Still searching/);
  const ended = Promise.race(page.workers().map((worker) => new Promise((done) => worker.on("close", done))));
  await page.fill("#combat-text", "Cinder Héron vs nothing, opponent at 2");
  await shows(page, verdict, "You have a forced win");
  await ended;
  assert.deepEqual(page.faults, []);
});

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The files in the caches of the origin, without their path. */
const cached = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url.replace(/.*\/path\//, ""));
  });

async function cardsAreKept(page) {
  while (!(await cached(page)).some((name) => name.endsWith("cards.pack"))) await page.waitForTimeout(50);
}

frontTest("site", "it can be installed, loads cards when first needed, and then works offline", async (test) => {
  const host = await startHost();
  const page = await visit(test, host, phone);
  await page.goto("./");
  await shows(page, verdict, "Proven");
  await controlled(page);
  assert.ok(!host.sent.some(({ name }) => name.endsWith("cards.pack")));
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await page.fill("#combat-text", "Cinder Heap vs 1/1");
  await card(page, "Cinder Heap 4/4 trample").waitFor();
  await cardsAreKept(page);

  host.stop();
  await page.goto("about:blank");
  await open(page, "combat", { board: "Cinder Heap vs Marsh Adder, at 4 life" });
  await shows(page, verdict, "You survive at 1 life");
  assert.deepEqual(page.faults, []);
});

frontTest("site", "offline without its cards, numbers work and a name is explained", async (test) => {
  const host = await startHost();
  const page = await visit(test, host);
  await open(page, "combat", { board: golf });
  await controlled(page);
  host.stop();
  await page.reload();
  await page.fill("#combat-text", "Cinder Heap vs 1/1");
  await shows(page, ".error", "the cards are not on this device yet");
  await page.fill("#combat-text", "Ogre (4/4) vs 1/1, at 4 life");
  await shows(page, verdict, "You survive at 4 life");
});

/** The built site, as if it were its next version. */
function nextVersion() {
  const folder = scratch();
  cpSync(join(built, "site"), folder, { recursive: true });
  const old = readdirSync(folder).find((name) => name.startsWith("v-"));
  renameSync(join(folder, old), join(folder, "v-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "v-next"));
  }
  return folder;
}

frontTest("site", "a new version replaces the old, with its cards and the board on show", async (test) => {
  const host = await startHost();
  const page = await visit(test, host);
  await open(page, "combat", { board: "Cinder Heap vs 1/1" });
  await controlled(page);
  await cardsAreKept(page);
  await page.click("#combat-text");

  host.folder = nextVersion();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shows(page, "#notices", "A new version is ready");
  host.stop();
  await pressButton(page, desktop, "Reload");
  await page.locator('script[src="v-next/page.js"]').waitFor({ state: "attached" });
  await card(page, "Cinder Heap 4/4 trample").waitFor();
  const folders = (await cached(page)).filter((name) => name.startsWith("v-")).map((name) => name.split("/")[0]);
  assert.deepEqual([...new Set(folders)], ["v-next"]);
});
