// Rule books, as files and in print.

import assert from "node:assert/strict";
import { claim } from "./browser.mjs";
import { A4, fitsThePage, open, PHONE } from "./paper.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {import("./browser.mjs").Folder} folder @param {string[]} flags */
async function openBook(page, folder, ...flags) {
  const made = folder.gamespec("book", "--out", "book.html", ...flags);
  assert.equal(made.status, 0, made.stderr);
  await open(page, folder, "book.html");
}

/** @param {Page} page @param {string} name */
const example = (page, name) => page.locator("section").filter({ has: page.locator("h3", { hasText: new RegExp(`\\d ${name}$`) }) });

/** Where the middle of each mark is, from 0 to 1 across its board. @param {import("playwright-core").Locator} marks */
const across = (marks) => marks.evaluateAll((all) => all.map((mark) => {
  const [own, board] = [mark.getBoundingClientRect(), mark.closest(".board")?.getBoundingClientRect() ?? new DOMRect()];
  return (own.x + own.width / 2 - board.x) / board.width;
}));

claim("War's book states refusals as rules, says who won, and shows the decks", async (page, folder) => {
  await openBook(page, folder, "--game", "war");
  assert.doesNotMatch(await page.innerText("main"), /[`[{]/);
  const refused = page.locator("section", { hasText: "Refused" });
  assert.ok((await refused.count()) >= 5);
  assert.doesNotMatch((await refused.allInnerTexts()).join(), /leave a choice/);
  assert.match(await example(page, "A fifth player is refused").innerText(), /Ann, Bob, Cy, Dee, Eve\s+A game has at most four players\./);
  assert.match(await example(page, "Two players get 26 cards each").innerText(), /leave a choice/);
  assert.match(await example(page, "The second player can win too").innerText(), /Bob turns up 4♣\. Bob takes 2 cards\./);
  assert.equal(await example(page, "A given deck is dealt one card at a time").locator(".deck :is(u, s)").count(), 52);
  for (const medium of [PHONE, A4]) {
    await open(page, folder, "book.html", medium);
    await fitsThePage(page);
  }
});

claim("Cannon's book has left on the left, marks refused moves, and prints small", async (page, folder) => {
  await openBook(page, folder, "--game", "cannon");
  for (const [side, sign] of Object.entries({ left: -1, right: 1 })) {
    const [corner] = await across(example(page, `The city may not stand in the ${side} corner`).locator(".refused"));
    assert.ok((corner - 0.5) * sign > 0.35, side);
    const step = example(page, `A soldier steps forward and to the ${side}`);
    const [[from], [to]] = [await across(step.locator(".differs:not(.first, .second)")), await across(step.locator(".differs:is(.first, .second)"))];
    assert.equal(Math.sign(to - from), sign);
  }
  assert.deepEqual(await example(page, "White's city may not stand in a corner").locator(".refused").allTextContents(), ["✗1", "✗2"]);
  assert.ok((await page.locator(".tried").count()) > 100);
  await page.emulateMedia(A4);
  const pdf = await page.pdf({ format: "A4" });
  const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? NaN;
  assert.ok(pages <= 40 && pdf.length < 3e6, `${pages} pages, ${pdf.length} bytes`);
});

claim("a refused pit is crossed on the mover's side", async (page, folder) => {
  folder.write("a.yaml", "game: mancala\nrule: invalid-move\nscenarios:\n  - {name: early, given: start, when: {move: 2, by: north, legal: false}, then: {turn: south}}\n");
  await openBook(page, folder, "a.yaml");
  assert.deepEqual(await page.locator(".board > :has(.refused)").evaluateAll((pits) => pits.map((pit) => [pit.className, [...(pit.parentNode?.children ?? [])].indexOf(pit)])), [["far", 5]]);
});
