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
import { card, cards, details, golf, lives, names, verdict } from "./table.js";

pageTest("the page opens on a solved combat", [desktop, phone], async (page, screen) => {
  await page.goto("./");
  await settled(page);
  await shows(page, verdict, /Proven.*You survive/);
  assert.ok((await page.locator(".lines path").count()) > 0);
  assert.ok((await page.locator(".fate").count()) > 0);
  await inspect(page, screen, "combat");

  await press(page.locator(".plot button").first(), screen);
  await shows(page, verdict, "Your block");
});

pageTest("the answer follows the text, and Back and links bring a board back", [desktop], async (page) => {
  await open(page, "combat", { board: "6/6 vs 1/1, at 9 life" });
  await shows(page, "#your-after", "9");
  await page.fill("#combat-text", golf);
  await shows(page, details, /This block−1With no block−4\.5/);
  assert.deepEqual(await cards(page), [
    "2/2 dies, blocked by 1/4 and 1/1",
    "1/4, blocks 2/2",
    "1/1 dies, blocks 2/2",
    "3/3, blocked by 0/1",
    "0/1 dies, blocks 3/3",
  ]);
  await page.reload();
  await shows(page, details, "This block−1");
  await page.goBack();
  await shows(page, verdict, "You survive at 9 life");
  assert.equal(await page.inputValue("#combat-text"), "6/6 vs 1/1, at 9 life");
});

pageTest("a block made by pressing is graded", [desktop, phone], async (page, screen) => {
  await open(page, "combat", { board: golf });
  await press(page.getByRole("radio", { name: "Your block" }), screen);
  await shows(page, verdict, "3.5 short of the best");
  for (const [defender, attacker] of [
    ["1/4", "2/2"],
    ["1/1", "2/2"],
    ["0/1", "3/3"],
  ]) {
    await press(card(page, defender), screen);
    await press(card(page, attacker), screen);
    await card(page, `${defender}( dies)?, blocks ${attacker}`).waitFor();
  }
  await shows(page, verdict, "A best block");
  await press(card(page, "0/1"), screen);
  await press(card(page, "0/1"), screen);
  await shows(page, verdict, "0.5 short of the best");
});

pageTest("dragging and the keyboard make blocks, and an illegal one is explained", [desktop], async (page, screen) => {
  await open(page, "combat", { board: "Drake (3/3 flying), 2/2 vs 1/4, at 4 life", block: "" });
  await shows(page, verdict, "You lose the game");
  await card(page, "1/4").dragTo(card(page, "Drake"));
  await shows(page, verdict, /not legal.*flying/);
  await inspect(page, screen, "combat-illegal");
  await card(page, "1/4").press("Enter");
  await card(page, "2/2").press("Space");
  await shows(page, verdict, "A best block");
  assert.match(await page.evaluate(() => document.activeElement.textContent), /2\/2, blocked/);
});

pageTest("an error stands beside its text, until it is mended", [phone], async (page, screen) => {
  await open(page, "combat", { board: golf });
  await page.fill("#combat-text", "Bär (2/2) vs 1/1 deathtuoch, 0/4");
  await shows(page, ".position .error", "deathtouch");
  assert.equal(await page.textContent(".error mark"), "deathtuoch");
  await inspect(page, screen, "combat-error");
  await page.fill("#combat-text", golf);
  await page.locator(".error").waitFor({ state: "detached" });
});

pageTest("equal creatures are stacked, and long words and numbers fit", [desktop, phone], async (page, screen) => {
  const giant = '"Xanthoparmelia, the Never-Resting Colossus" 1000000/1000000 indestructible';
  await open(page, "combat", {
    board: `500x 1/1 flying, ${giant}, 21/21 vs 30x 2/4 reach, 1/1, 2/2, 3/3, 4/4, 5/5, 6/6`,
  });
  await card(page, "×471 1/1 flying.*, not blocked").waitFor();
  assert.ok((await cards(page)).length < 16);
  await inspect(page, screen, "combat-large");
});

pageTest("an attack is planned and graded", [desktop, phone], async (page, screen) => {
  await open(page, "combat", {
    question: "attack",
    board: "Drake (3/3 flying), Squire (1/1) vs 5/5 lifelink, at 3 life",
  });
  await shows(page, verdict, /forced win.*Attack with Drake\./);
  await press(card(page, "Squire"), screen);
  await shows(page, verdict, "misses a forced win");
  await card(page, "5/5 lifelink, blocks Squire").waitFor();

  await page.selectOption("#combat-examples", "Attack: mind the swing back");
  await shows(page, "#combat-story", "Then their best attack back");
  await shows(page, details, "All inLoses");
  await shows(page, verdict, "No lethal this turn");
  assert.deepEqual(await page.locator("#combat-story .you.tapped .name").allTextContents(), ["Rogue "]);
  await inspect(page, screen, "attack");
});

pageTest("you stay you when the question changes, and so do your words", [desktop, phone], async (page, screen) => {
  const board =
    "I have Dragon (5/5 flying) and Elf (1/1). They have Ogre (4/4) and Bear (2/2). I'm at 12, opponent at 5";
  await open(page, "combat", { board });
  await choose(page, screen, "How to attack");
  await shows(page, verdict, "Best attack");
  await choose(page, screen, "Swing back");
  await settled(page);
  await shows(page, verdict, /Proven.*You have a forced win/);
  assert.deepEqual(await names(page, ".you"), ["Dragon", "Elf"]);
  assert.deepEqual(await lives(page), ["12", "5"]);
  assert.equal(await page.inputValue("#combat-text"), board);
});

pageTest("you stay you on a board that names no one, until you swap sides", [desktop], async (page, screen) => {
  const board = "Ogre (4/4) vs Elf (1/1), Wall (0/4 defender), I'm at 7";
  await open(page, "combat", { board });
  await choose(page, screen, "How to attack");
  await shows(page, verdict, "Best attack");
  assert.deepEqual(
    [await names(page, ".you"), await lives(page)],
    [
      ["Elf", "Wall"],
      ["7", ""],
    ],
  );
  await choose(page, screen, "How to block");
  await shows(page, verdict, "Best block");
  assert.equal(await page.inputValue("#combat-text"), board);

  await pressButton(page, screen, "Swap sides");
  await shows(page, "#their-zones", "Wall");
  assert.deepEqual(
    [await names(page, ".you"), await names(page, ".them"), await lives(page)],
    [["Ogre"], ["Elf"], ["", "7"]],
  );

  await page.fill("#combat-text", "I attack with a Drake (3/3 flying). They have a Bear (2/2).");
  await shows(page, "#combat-best", "Best attack");
  await card(page, "Drake").waitFor();
  assert.deepEqual(await names(page, ".you"), ["Drake"]);
});

pageTest("a look at the best block keeps your own", [desktop], async (page, screen) => {
  await open(page, "combat", { board: golf, block: "0-1" });
  await choose(page, screen, "Best block");
  await card(page, "1/4, blocks 2/2").waitFor();
  await choose(page, screen, "Your block");
  await card(page, "1/4, blocks 3/3").waitFor();
});

pageTest("a typed life total is one step for Back", [desktop], async (page) => {
  await open(page, "combat", { board: "3/3 vs nothing, at 9 life" });
  await page.locator("#your-life").selectText();
  for (const [digit, after] of [
    ["4", "1"],
    ["5", "42"],
    ["6", "453"],
  ]) {
    await page.keyboard.press(digit);
    await shows(page, verdict, `You survive at ${after} life`);
  }
  await page.goBack();
  await shows(page, verdict, "You survive at 6 life");
  assert.deepEqual(await lives(page), ["9", ""]);
  await page.fill("#your-life", "x");
  await shows(page, "#your-player .error", "life");
  await page.fill("#your-life", "");
  await shows(page, verdict, "Lose 3 life");
});

pageTest("a reason names creatures as their cards do", [desktop], async (page) => {
  await open(page, "combat", { board: "Ogre (4/4 menace), Ogre (5/5 menace) vs Elf (1/1)", block: "0-1" });
  await shows(page, verdict, /not legal.*Ogre #2/);
  await card(page, "Ogre 5/5 menace #2").waitFor();
  await open(page, "combat", { board: "Bear (2/2), Ogre (4/4 menace) vs Elf (1/1)", block: "0-1" });
  await shows(page, verdict, /not legal[^#]*Ogre[^#]*$/);
  await open(page, "combat", { board: "Bear (2/2), Siren (1/1 lure) vs Elf (1/1)", block: "0-0" });
  await shows(page, verdict, /not legal(?=.*Siren).*Elf/);
});

pageTest(
  "on a phone a swipe scrolls, the verdict stays in view, and words and pencils are whole",
  [phone],
  async (page) => {
    const board = '"Thundermare Swiftspear" 3/3 flying, 2/2, 3/3, 4/4, 5/5, 6/6 vs 1/4, 1/1, 0/1, 2/3, 3/4';
    await open(page, "combat", { board, block: "0-0" });
    await card(page, "3/4").scrollIntoViewIfNeeded();
    const [{ x, y }, scrolled] = [await card(page, "3/4").boundingBox(), await page.evaluate(() => scrollY)];
    const touch = await page.context().newCDPSession(page);
    for (const [at, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: at < 4 ? [{ x: x + 20, y: y + 30 - 40 * at }] : [],
      });
    }
    await page.waitForFunction((scrolled) => scrollY > scrolled, scrolled);
    assert.match(page.url(), /block=0-0$/);
    await shows(page, verdict, /not legal.*flying/);
    await assertInView(page, verdict);

    const linesOfFirstWord = await card(page, "Thundermare")
      .locator("bdi")
      .evaluate((name) => {
        const word = new Range();
        word.setStart(name.firstChild, 0);
        word.setEnd(name.firstChild, "Thundermare".length);
        return name.scrollWidth > name.clientWidth ? 0 : new Set([...word.getClientRects()].map(({ top }) => top)).size;
      });
    assert.equal(linesOfFirstWord, 1);
    const pencil = await page.getByLabel("Edit 3/4").boundingBox();
    assert.ok(pencil.width >= 44 && pencil.height >= 44);
  },
);

pageTest("the answer can be hidden until you have made your own move", [phone], async (page, screen) => {
  await open(page, "combat", { board: "3/3 vs 1/4, at 3 life", hidden: "on" });
  await press(card(page, "1/4"), screen);
  await press(card(page, "3/3"), screen);
  await card(page, "1/4, blocks 3/3").waitFor();
  await shows(page, verdict, "The answer is hidden");
  await pressButton(page, screen, "Check my block");
  await shows(page, verdict, "A best block");
});

pageTest("an estimate is told apart from a proof", [desktop, phone], async (page, screen) => {
  await open(page, "combat", { question: "attack", board: "3/3, 2/2 flying vs 2/4, 3/2; I'm at 20, opponent at 20" });
  await shows(page, verdict, "≈ Estimate");
  assert.doesNotMatch(await page.textContent(verdict), /Proven/);
  await shows(page, details, /Proven Neither player can force a win.*Estimate From there, you win about \d+%/);
  await inspect(page, screen, "estimate");
  await choose(page, screen, "One turn");
  await shows(page, verdict, "✓ Proven");
});

pageTest("dark is kept over a reload", [desktop], async (page, screen) => {
  await open(page, "combat", { board: golf });
  await page.getByRole("button", { name: "Dark" }).click();
  await page.reload();
  await page.locator('html[data-theme="dark"]').waitFor();
  await pressButton(page, screen, "Dark");
  await page.locator('html[data-theme="light"]').waitFor();
});

/** Addresses as the released page wrote them, with your cards, theirs, the life totals and the verdict. */
const releasedLinks = [
  ["#combat?", 5, 4, ["7", ""], /Best block/],
  ["#combat?board=2/2,+3/3+vs+1/4,+1/1,+0/1&block=0-0,1-0,2-1", 3, 2, ["", ""], /A best block/],
  ["#combat?board=2/2,+3/3+vs+1/4,+1/1,+0/1&block=", 3, 2, ["", ""], /3\.5 short/],
  ["#combat?turns=2&question=block&board=3/3+vs+1/1%3B+defender+at+4+life", 1, 1, ["4", ""], /You survive at 1 life/],
  [
    "#combat?question=attack&board=Drake+%283/3+flying%29,+Squire+%281/1%29+vs+Cleric+%285/5+lifelink%29,+opponent+at+3+life&attack=0,1",
    2,
    1,
    ["", "3"],
    /misses a forced win/,
  ],
  [
    "#combat?question=attack&turns=2&board=%22Ogre%22+5/4+trample+vs+%22Giant%22+6/6%3B+defender+at+10+life%3B+attacker+at+6+life",
    1,
    1,
    ["6", "10"],
    /Stay home/,
  ],
];

pageTest("links of the released page open the same position", [desktop], async (page) => {
  for (const [link, yours, theirs, totals, said] of releasedLinks) {
    await page.goto(`./${link}`);
    await shows(page, verdict, said);
    await settled(page);
    const stacks = async (owner) => new Set(await names(page, owner)).size;
    const counts =
      link === "#combat?"
        ? [await stacks(".you"), await stacks(".them")]
        : [(await cards(page, ".you")).length, (await cards(page, ".them")).length];
    assert.deepEqual([counts, await lives(page)], [[yours, theirs], totals], link);
  }
  await page.goto("./#coins?you=bottom&first=engine&values=on&board=1+3+2+%7C+5+4+6+%7C+8+7&moves=2,1,1");
  await shows(page, "#coins-moves", /Engine8 from stack 3.*You6 from stack 2.*Engine5 from stack 2/);
  await page.goto("./#rectangle?hints=on&map=off&board=16+x+10&moves=v6,h5");
  await shows(page, ".size", "10 × 5");
});
