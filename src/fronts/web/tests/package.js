// The npm package, installed from its tarball as a user would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, frontTest, newTab } from "./browser.js";
import { built, here, run, scratch, startHost } from "./hosts.js";
import { golf, hardBoard } from "./table.js";

let project;

/** The folder of a project that depends on the package. */
function installed() {
  if (project) return project;
  project = scratch();
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  writeFileSync(join(project, "maximin.js"), 'export * from "maximin";');
  writeFileSync(join(project, "cards.pack"), run(["cards", "pack"]));
  const tarball = join(built, "npm", readdirSync(join(built, "npm"))[0]);
  execFileSync("npm", ["install", "--offline", "--no-audit", "--loglevel", "error", tarball], { cwd: project });
  return project;
}

const library = () => import(join(installed(), "maximin.js"));

const withCards = [
  { game: "block", board: "Warren Captain, Ember Outrider vs Gate Duelist, Hedge Warden, I'm at 5", explain: true },
  { game: "attack", board: "Warren Runner with Thorn Mantle vs 0/1", life: 2, attacker_life: 5, explain: true },
  { game: "block", board: "2/2 vs 1/3; attacker's other permanents: Forest", may_have: "set:tst" },
  { game: "block", board: "2/2 vs Riddling Sphinx" },
];

frontTest("site", "the package gives the program's answers", async () => {
  const { solve, useCards, InputError } = await library();
  await assert.rejects(solve(withCards[0]), /no cards are loaded/);
  await assert.rejects(useCards(new Uint8Array(40)), InputError);
  await useCards(join(installed(), "cards.pack"));

  const kept = readFileSync(here("../../../../tests/data/requests-1.txt"), "utf8").match(/(?<=^> )\{.*/gm);
  const requests = [...kept.map((line) => JSON.parse(line)), ...withCards];
  const lines = requests.map((request) => JSON.stringify({ ...request, big_as_string: true })).join("\n");
  let printed;
  try {
    printed = run(["batch"], lines);
  } catch (withRefusals) {
    printed = withRefusals.stdout;
  }
  const answers = String(printed).trim().split("\n");
  assert.equal(answers.length, requests.length);
  for (const [at, request] of requests.entries()) {
    const { error, ...expected } = JSON.parse(answers[at]);
    if (error) await assert.rejects(solve(request), { name: "InputError", cause: error.cause });
    else assert.deepEqual({ ...(await solve(request)), nodes: 0 }, { ...expected, nodes: 0 }, JSON.stringify(request));
  }
});

frontTest("site", "the package keeps large integers exact, cancels, and lets its process end", async () => {
  const { solve } = await library();
  const { move } = await solve({ game: "rectangle", width: 10n ** 18n, height: 3 });
  assert.equal(move.position, String(10n ** 18n - (2n ** 59n - 1n)));
  await assert.rejects(solve({ game: "block", board: golf, life: NaN }), { name: "InputError", path: "life" });

  const hard = { game: "attack", board: hardBoard, turns: 9, time_limit_ms: 600_000 };
  const cancelled = solve(hard, { signal: AbortSignal.timeout(200) });
  const next = solve({ game: "block", board: golf });
  await assert.rejects(cancelled, { name: "TimeoutError" });
  assert.equal((await next).score, -1);

  const [, example, output] = /```js\n(.*?)```\s+```text\n(.*?)```/s.exec(
    readFileSync(here("../../../../docs/javascript.md"), "utf8"),
  );
  assert.equal(String(execFileSync("node", ["--input-type=module", "--eval", example], { cwd: installed() })), output);
});

frontTest("site", "the package's types take good requests and refuse bad ones", () => {
  const source = `import { InputError, solve } from "maximin";
    const block = await solve({ game: "block", attackers: [[2, 2], "Some Card"], defenders: [{ power: 1, toughness: 4 }] });
    export const pair: number | undefined = block.blocks[0]?.[1];
    export const lethal: boolean | null = (await solve({ game: "attack", board: "", lethal: true })).lethal;
    export const line = (error: InputError): number | undefined => error.line;
    await solve({ game: "rectangle", width: 4n, height: 3 });
    // @ts-expect-error
    await solve({ game: "chess" });
    // @ts-expect-error
    await solve({ game: "block", board: "", life: true });
    // @ts-expect-error
    block.grundy;`;
  writeFileSync(join(installed(), "use.ts"), source);
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "use.ts"];
  execFileSync(here("../node_modules/.bin/tsc"), options, { cwd: installed(), stdio: "inherit" });
});

frontTest("site", "the package works in a browser", async (test) => {
  writeFileSync(join(installed(), "index.html"), '<link rel="icon" href="data:,">');
  const host = await startHost(installed());
  const page = await newTab(desktop, host.address);
  test.after(() => page.close().then(host.stop));
  await page.goto("./");
  const life = await page.evaluate(async () => {
    const { solve, useCards } = await import("./node_modules/maximin/browser.js");
    await useCards("cards.pack");
    return (await solve({ game: "block", board: "Cinder Heap vs 1/1", life: 4, explain: true })).after.life;
  });
  assert.deepEqual([life, page.faults], [1, []]);
});
