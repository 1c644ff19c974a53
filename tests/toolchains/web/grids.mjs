// Games in which a piece is put on a cell.

import assert from "node:assert/strict";
import { claim, click, clickable, headline, holds } from "./browser.mjs";

/** @param {number[]} numbers */
const cells = (...numbers) => numbers.map((number) => `cell ${number}`);

claim("tic-tac-toe is won, saved, and played against the bot", async (page, folder) => {
  await page.goto(await folder.serve("--game", "tic-tac-toe"));
  await click(page, ...cells(1, 4, 2, 5));
  assert.deepEqual(await clickable(page), cells(3, 6, 7, 8, 9));
  await click(page, "cell 3");
  assert.deepEqual([await headline(page), await clickable(page)], ["x wins", []]);
  await click(page, "Save as a scenario");
  assert.match(folder.read(await page.innerText("#saved")), /rule: end-game[^]*winner: x/);

  await click(page, "Back to the game");
  await page.selectOption("#bot", "o");
  await click(page, "Start", "cell 1");
  // Any other answer to a corner loses.
  assert.match(await page.innerText("#turn-2"), /o 5/);
});

claim("Othello is played on a phone, and a wrong flip is saved", async (page, folder) => {
  const engine = "gamespec engine othello --fault no-diagonals";
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(await folder.serve("--game", "othello"));
  assert.deepEqual(await clickable(page), ["d3", "c4", "f5", "e6"]);
  await click(page, "d3");
  assert.deepEqual([await holds(page, "d4"), await clickable(page)], ["black disc", ["c3", "e3", "c5"]]);
  assert.match(await page.innerText("#turn-1"), /flip/);
  assert.deepEqual(await clickable(page, "#board .active"), ["d3", "d4"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await page.goto(`${await folder.serve("--game", "othello", "--engine", engine)}?moves=d3`);
  await click(page, "c3");
  assert.match(await page.innerText("#dispute .rule"), /^flip: /);
  await click(page, "Save as a scenario");
  const file = await page.innerText("#saved");
  assert.deepEqual([[], ["--engine", engine]].map((flags) => folder.gamespec("run", file, ...flags).status), [0, 1]);
});

claim("an Othello position is painted in the editor, and played against the bot", async (page, folder) => {
  await page.goto(`${await folder.serve()}editor?game=othello`);
  await page.getByRole("radio", { name: "white disc" }).check();
  await click(page, "c4");
  const rows = (await page.inputValue("#field-board")).split("\n");
  assert.equal(rows[3], "..WWB...");
  await page.fill("#field-board", ["W.......", ...rows.slice(1)].join("\n"));
  await page.fill("#when", "b4");
  await page.locator("#yaml", { hasText: /when: b4[^]*\.BBBB\.\.\./ }).waitFor();
  await click(page, "Play from here");
  assert.deepEqual([await holds(page, "a1"), await holds(page, "c4")], ["white disc", "black disc"]);
  await page.selectOption("#bot", "black");
  await click(page, "Start");
  assert.match(await page.innerText("#turn-1"), /black (d3|c4|f5|e6)/);
});
