// Usage: BUILT=FOLDER node tests/measure.js
// Measures the static site in FOLDER/site: the bytes before its first answer, and the time from a key to the next frame.
import { chromium } from "playwright-core";
import { onPath, startHost } from "./hosts.js";

const slowdown = 4;
const board =
  "3/3, 2/2 flying, 4/2 trample, 2/1 first strike, 5/4, 1/1 deathtouch vs 2/4 reach, 1/1, 3/2, 0/4, 4/4, 2/";

/** Chromium slows only the page's thread, so a worker stretches its own work to match. Runs in the worker. */
function slowWorker(slowdown) {
  const reply = globalThis.postMessage.bind(globalThis);
  let start = 0;
  addEventListener("message", () => (start = performance.now()));
  globalThis.postMessage = (message) => {
    const end = start + slowdown * (performance.now() - start);
    while (performance.now() < end);
    start = end;
    reply(message);
  };
}

/** Milliseconds from the next key to the frame after the table is redrawn, and after its verdict. Runs in the page. */
function timeNextKey() {
  const frameAfter = (id, done) =>
    new Promise((resolve) => {
      const element = document.getElementById(id);
      const observer = new MutationObserver(() => {
        if (!done(element)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(element, { childList: true });
    });
  const key = new Promise((resolve) =>
    addEventListener("keydown", ({ timeStamp }) => resolve(timeStamp), { once: true }),
  );
  const drawn = [
    frameAfter("combat-table", () => true),
    frameAfter("combat-verdict", ({ textContent }) => !/earching/.test(textContent)),
  ];
  window.timing = Promise.all([key, ...drawn]).then(([start, ...ends]) => ends.map((end) => end - start));
}

const host = await startHost();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
const page = await browser.newPage({ viewport: { width: 390, height: 800 }, serviceWorkers: "block" });
await page.route("**/web-worker.js", async (route) => {
  const response = await route.fetch();
  await route.fulfill({ response, body: `(${slowWorker})(${slowdown});${await response.text()}` });
});
await page.goto(host.address);
await page.getByText("Proven").waitFor();
console.log(`first answer: ${host.sent.reduce((sum, { bytes }) => sum + bytes, 0).toLocaleString("en")} bytes`);

await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
const times = [];
for (let round = 0; round < 21; ++round) {
  await page.fill("#combat-text", `I'm at ${10 + round}; ${board}1`);
  await page.locator('#combat[aria-busy="false"]').waitFor();
  await page.locator("#combat-text").press("Shift+ArrowLeft");
  await page.waitForTimeout(400);
  await page.evaluate(timeNextKey);
  await page.keyboard.press(String(2 + (round % 7)));
  times.push(await page.evaluate(() => window.timing));
}
for (const [at, what] of ["table", "verdict"].entries()) {
  const sorted = times.map((pair) => Math.round(pair[at])).sort((a, b) => a - b);
  console.log(`key to ${what}: median ${sorted[10]} ms, from ${sorted[0]} to ${sorted[20]}`);
}
await browser.close();
host.stop();
