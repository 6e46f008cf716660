// What the tests of combat share.
export const golf = "2/2, 3/3 vs 1/4, 1/1, 0/1";
export const verdict = "#combat-verdict";
export const details = "#combat-details";

export const card = (page, label) => page.locator("#combat-table .card", { hasText: new RegExp(`^ ?${label}`) });

/** What each card says, of `owner` if that is ".you" or ".them". */
export const cards = (page, owner = "") =>
  page.locator(`#combat-table .slot${owner} .card`).evaluateAll((all) => all.map((one) => one.textContent.trim()));

export const names = async (page, owner) =>
  (await page.locator(`#combat-table .slot${owner} .name`).allTextContents()).map((name) => name.trim()).sort();

export const lives = async (page) => [await page.inputValue("#your-life"), await page.inputValue("#their-life")];

const army = (seed) =>
  Array.from({ length: 16 }, (_, at) => `${1 + ((at * seed) % 7)}/${1 + ((at * 3 + seed) % 8)}`).join(", ");

/** No search proves nine turns on it in seconds. */
export const hardBoard = `${army(2)} vs ${army(5)}`;
