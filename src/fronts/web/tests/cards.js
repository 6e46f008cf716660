// Real cards: the editor, the zones, unread text, the line of play and what to play around.
import assert from "node:assert/strict";
import { choose, desktop, inspect, open, pageTest, phone, press, pressButton, settled, shows } from "./browser.js";
import { card, cards, details, golf, verdict } from "./table.js";

const field = (page, name) => page.locator(`#editor [name="${name}"]`);

async function save(page, screen, button = "Save") {
  await pressButton(page, screen, button);
  await page.locator("#editor").waitFor({ state: "hidden" });
  await settled(page);
}

/** Adds a card by completing the start of its name. */
async function add(page, screen, whose, where, start, name) {
  await pressButton(page, screen, `Add for ${whose}`);
  await choose(page, screen, where);
  if (start) await field(page, "card").fill(start);
  await press(page.locator("#editor-names").getByRole("button", { name }), screen);
  await save(page, screen);
}

pageTest("a board of real cards is built by tapping", [desktop, phone], async (page, screen) => {
  await open(page, "combat", { board: golf });
  await pressButton(page, screen, "New board");
  await shows(page, "#combat-table", "The table is empty");
  await shows(page, verdict, /^New boardAdd creatures/);
  await add(page, screen, "the opponent", "Creature", "warren r", "Warren Runner");
  await add(page, screen, "the opponent", "In play", "banner", "Banner of Dawn");
  await card(page, "Warren Runner 2/2 printed 1/1").waitFor();
  await add(page, screen, "you", "Creature", "cinder her", "Cinder Héron");
  await add(page, screen, "you", "In play", "", "Forest");
  await add(page, screen, "you", "Hand", "sudd", "Sudden Bloom");
  await shows(page, "#your-zones", /In playForest.*HandSudden Bloom/);

  await pressButton(page, screen, "Edit Warren Runner");
  await pressButton(page, screen, "More +1/+1 counters");
  await field(page, "attached").fill("thorn");
  await pressButton(page, screen, "Thorn Mantle");
  await inspect(page, screen, "editor");
  await save(page, screen);
  await card(page, "Warren Runner 5/3 printed 1/1 trample 1× \\+1/\\+1 Thorn Mantle dies").waitFor();
  await shows(page, ".line", /Sudden Bloom/);
  await shows(page, verdict, /blocks: You cast Sudden Bloom on Cinder Héron\./);
  await inspect(page, screen, "real-cards");
});

pageTest("a name is completed in the text", [desktop], async (page, screen) => {
  await open(page, "combat", { board: golf });
  await page.fill("#combat-text", "2/2 vs my hedge w");
  await pressButton(page, screen, "Hedge Warden");
  await card(page, "Hedge Warden 2/4 reach").waitFor();
  assert.equal(await page.inputValue("#combat-text"), "2/2 vs my Hedge Warden");
});

pageTest("the editor saves a card as that card, or says why not", [desktop], async (page, screen) => {
  await open(page, "combat", { board: "2/2 fear vs Cinder Heap" });
  await pressButton(page, screen, "Add for you");
  await field(page, "card").fill("Hedge Wardn");
  await page.keyboard.press("Enter");
  await shows(page, "#editor .error", "Hedge Warden");
  // Enter comes before the look-up can.
  await field(page, "card").evaluate((input) => {
    input.value = "Hedge Warden";
    input.dispatchEvent(new Event("input"));
    input.form.requestSubmit();
  });
  await card(page, "Hedge Warden 2/4 reach").waitFor();

  await pressButton(page, screen, "Edit Hedge Warden");
  await field(page, "damage").fill("much");
  await page.keyboard.press("Enter");
  await page.locator('#editor [name="damage"][aria-invalid]').waitFor();
  await field(page, "damage").fill("");
  await field(page, "card").fill("");
  await field(page, "power").fill("1");
  await field(page, "toughness").fill("5");
  await page.getByText("More: abilities").click();
  await pressButton(page, screen, "black");
  await save(page, screen);
  assert.match(await page.inputValue("#combat-text"), /, 1\/5 \(black\)$/);
  await card(page, "1/5, blocks 2/2").waitFor();
});

pageTest("one of several equal creatures is changed or removed alone", [phone], async (page, screen) => {
  await open(page, "combat", { board: "2/2 flying vs 4x Soldier (1/1)" });
  await pressButton(page, screen, "Edit Soldier");
  await save(page, screen, "Remove");
  await card(page, "Soldier ×3").waitFor();
  await pressButton(page, screen, "Edit Soldier");
  await pressButton(page, screen, "reach");
  await save(page, screen);
  await card(page, "Soldier 1/1 reach").waitFor();
  await press(card(page, "Soldier ×2").locator("+ .edit"), screen);
  await choose(page, screen, "All 2");
  await save(page, screen, "Remove");
  assert.equal((await cards(page, ".you")).length, 1);
});

pageTest("a name is only text", [desktop], async (page, screen) => {
  const name = "<img src=x onerror=alert(1)>";
  await open(page, "combat", { board: golf });
  await pressButton(page, screen, "Edit 2/2");
  await page.locator("#editor details").evaluate((more) => (more.open = true));
  await field(page, "name").fill(name);
  await page.keyboard.press("Enter");
  await shows(page, ".card .name", name);
  await shows(page, ".line", name);
  assert.equal(await page.locator("main img").count(), 0);
});

pageTest("unread text gets no answer, until one press ignores it", [desktop, phone], async (page, screen) => {
  await open(page, "combat", { board: "2/2 vs Riddling Sphinx, I'm at 5" });
  await shows(page, verdict, "On Riddling Sphinx.");
  await shows(page, details, /Riddling Sphinx.*hums a tune/);
  await card(page, "Riddling Sphinx 3/3, not blocking").waitFor();
  await inspect(page, screen, "unread");
  await pressButton(page, screen, "Answer as if it did nothing");
  await shows(page, verdict, /Text left out.*You survive at 5 life/);
  await shows(page, details, "hums a tune");
  assert.doesNotMatch(await page.textContent("#combat"), /Proven/);
});

pageTest("the line of play is walked forward and back", [desktop, phone], async (page, screen) => {
  await open(page, "combat", {
    board: "Warren Captain, Ember Outrider vs Gate Duelist, Hedge Warden, I'm at 5",
    block: "0-0,1-1",
  });
  await pressButton(page, screen, "▶ Step through");
  await press(page.locator(".line button", { hasText: "Warren Captain dies" }), screen);
  await card(page, "Warren Captain 2/2.* dies").waitFor();
  await shows(page, "#your-after", "4 now");
  await shows(page, ".line", "Ember Outrider deals 1 to you (");
  await inspect(page, screen, "line");
  await pressButton(page, screen, "Step back");
  await card(page, "Ember Outrider 3/3 printed 2/2").waitFor();
  assert.equal(await page.locator("#combat-table .fate").count(), 0);
  await pressButton(page, screen, "Step forward");
  await pressButton(page, screen, "Step forward");
  await card(page, "Ember Outrider 2/2").waitFor();
  await pressButton(page, screen, "Done");
  await page.getByLabel("Edit Hedge Warden").waitFor();
});

pageTest("equal events are told once, with their number", [desktop], async (page) => {
  const horn = 'card {name "Horn", type "Artifact", text "Whenever a creature you control attacks, you gain 1 life."}';
  await open(page, "combat", { board: `2/2, 3/3, ${horn} vs nothing` });
  await shows(page, ".line", "Horn triggers, 2 times");
});

pageTest("what they may have is played around", [desktop, phone], async (page, screen) => {
  await open(page, "combat", { board: "2/2 vs 1/3, 0/1; I'm at 9; attacker's other permanents: Forest" });
  await add(page, screen, "the opponent", "May have", "sudden", "Sudden Bloom");
  await shows(page, "#their-zones", "May haveSudden Bloom");
  await shows(page, ".tricks", /What to play around.*Sudden Bloom/);
  await inspect(page, screen, "tricks");
  await pressButton(page, screen, "Show the usual block");
  await card(page, "1/3( dies)?, blocks 2/2").waitFor();
  await press(page.locator("#their-zones .chip", { hasText: "Sudden Bloom" }), screen);
  await save(page, screen, "Remove");
  assert.equal(await page.locator(".tricks").count(), 0);
});
