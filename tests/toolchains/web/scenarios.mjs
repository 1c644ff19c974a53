// Running, editing and reviewing scenarios.

import assert from "node:assert/strict";
import { changing, claim, click, headline, holds } from "./browser.mjs";

const FAULTY = "gamespec engine mancala --fault no-extra-turn";
const HEADER = "game: mancala\nrule: extra-turn\nscenarios:\n";

claim("results are listed by rule, and a scenario is stepped through to its failure", async (page, folder) => {
  folder.write("a.yaml", `${HEADER}  - {name: late, given: start, when: [1, 1, 2], then: {turn: south}}\n`);
  folder.write("b.yaml", "game: mancala\nrule: sow\nscenarios:\n  - {name: plain, given: start, when: 1, then: {turn: north}}\n");
  await page.goto(await folder.serve("a.yaml", "b.yaml", "--engine", FAULTY));
  await click(page, "Scenarios");
  assert.equal(await headline(page), "1 of 2 scenarios pass");
  assert.deepEqual(await page.locator(".results > summary b").allTextContents(), ["sow", "extra-turn"]);
  await click(page, "late");
  for (const expected of ["north to move", "south to move", "The engine and the reference disagree"]) {
    await changing(page, () => page.keyboard.press("ArrowRight"));
    assert.equal(await headline(page), expected);
  }
});

claim("a tournament's games can be stepped through", async (page, folder) => {
  const played = folder.gamespec("tournament", "--game", "mancala", "--bot", "a=random", "--bot", "b=random", "--seed", "1", "--out", "cup");
  assert.equal(played.status, 0, played.stderr);
  await page.goto(`${await folder.serve("cup/games")}scenarios`);
  await page.locator(".results summary").first().click();
  await changing(page, () => page.locator(".results a").first().click());
  await changing(page, () => page.locator("#moves button").last().click());
  assert.match(await headline(page), /wins|a draw/);
});

claim("the editor writes the scenario as the position is set up", async (page, folder) => {
  await page.goto(`${await folder.serve()}editor`);
  await page.fill("#field-south", "1,0,4");
  await page.getByText("expected 6 numbers, found 3").waitFor();
  await page.fill("#field-south", "1,1,4,4,4,4");
  await page.getByText("south: [1, 1, 4, 4, 4, 4]").waitFor();
  await click(page, "north pit 5");
  await page.getByLabel("take a seed").check();
  await click(page, "south pit 2");
  assert.deepEqual([await holds(page, "north pit 5"), await holds(page, "south pit 2")], ["5 seeds", "0 seeds"]);
  await page.fill("#name", "five and one");
  await page.fill("#when", "1");
  await page.getByText("south_store: 6").waitFor();
  await click(page, "Save as a scenario");
  assert.equal(folder.gamespec("check", "scenarios/capture-five-and-one.yaml").status, 0);
});

claim("in the editor, a second city replaces the first", async (page, folder) => {
  await page.goto(`${await folder.serve()}editor?game=cannon&board=5W4/////////4B5`);
  await page.getByRole("radio", { name: "white city" }).check();
  await click(page, "b9");
  assert.equal(await page.inputValue("#field-board"), "1W8/////////4B5");
});

claim("one pending snapshot is accepted and another rejected", async (page, folder) => {
  folder.write("a.yaml", `${HEADER}  - {name: one, given: start, when: 3}\n  - {name: two, given: {start: {seeds: 3}}, when: 4}\n`);
  folder.gamespec("run", "a.yaml", "--accept");
  folder.gamespec("run", "a.yaml", "--review", "--engine", FAULTY);
  await page.goto(`${await folder.serve("a.yaml")}snapshots`);
  assert.deepEqual(await page.locator("section").first().locator("mark").allTextContents(), ["turn: south", "turn: north"]);
  await changing(page, () => page.getByText("Accept").first().click());
  await click(page, "Reject");
  assert.equal(await headline(page), "0 pending snapshots");
  const { scenarios } = JSON.parse(folder.gamespec("run", "a.yaml", "--format", "json").stdout);
  assert.deepEqual(scenarios.map((/** @type {{status: string}} */ one) => one.status), ["failed", "passed"]);
});
