// Running, editing and reviewing scenarios.

import assert from "node:assert/strict";
import { changing, claim, click, headline, holds } from "./browser.mjs";

const FAULTY = "gamespec engine mancala --fault no-extra-turn";
const HEADER = "game: mancala\nrule: extra-turn\nscenarios:\n";

claim("results are listed by rule, and a failure opens at its move", async (page, folder) => {
  folder.write("a.yaml", `${HEADER}  - {name: late, given: start, when: [1, 1, 2], then: {turn: south}}\n`);
  folder.write("b.yaml", "game: mancala\nrule: sow\nscenarios:\n  - {name: plain, given: start, when: 1, then: {turn: north}}\n");
  await page.goto(await folder.serve("a.yaml", "b.yaml", "--engine", FAULTY));
  await click(page, "Scenarios");
  assert.equal(await headline(page), "1 of 2 scenarios pass");
  assert.deepEqual(await page.locator(".results > summary b").allTextContents(), ["sow", "extra-turn"]);
  await click(page, "late");
  const disagree = "The engine and the reference disagree";
  assert.equal(await headline(page), disagree);
  for (const [key, expected] of [["Left", "south to move"], ["Left", "north to move"], ["Right", "south to move"], ["Right", disagree]]) {
    await changing(page, () => page.keyboard.press(`Arrow${key}`));
    assert.equal(await headline(page), expected);
  }
  await click(page, "Scenarios", "late", "Save as a scenario");
  assert.match(folder.read(await page.innerText("#saved")), /when: 2/);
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

claim("the editor saves what it shows, whatever the engine makes of it", async (page, folder) => {
  await page.goto(`${await folder.serve("--engine", "gamespec engine mancala --fault empty-capture")}editor`);
  await page.fill("#field-south", "1,0,4,4,4,4");
  await page.fill("#field-north", "4,4,4,4,0,4");
  await page.fill("#when", "1,1,3");
  await page.selectOption("#rule", "capture");
  const shown = await page.locator("#yaml pre", { hasText: /rule: capture[^]*when: \[1, 1, 3\]/ }).textContent();
  await click(page, "Save as a scenario");
  assert.equal(folder.read(await page.innerText("#saved")), shown);
  await click(page, "Back to the editor");
  assert.equal(await page.textContent("#yaml pre"), shown);
});

claim("in the editor, a pasted FEN may say whose turn it is", async (page, folder) => {
  await page.goto(`${await folder.serve()}editor?game=cannon`);
  await page.fill("#field-board", "5W4/////3wb5////4B5 b");
  await page.locator("#yaml", { hasText: "turn: black" }).waitFor();
  assert.deepEqual([await page.inputValue("#field-board"), await page.inputValue("#field-turn")], ["5W4/////3wb5////4B5", "black"]);
});

claim("a double click decides one snapshot, which keeps its place and can be undone", async (page, folder) => {
  folder.write("a.yaml", HEADER + [1, 2, 3].map((pit) => `  - {name: pit ${pit}, given: start, when: ${pit}}\n`).join(""));
  folder.gamespec("run", "a.yaml", "--review");
  const files = () => [1, 2, 3].map((pit) => [".snap", ".snap.new"].filter((end) => folder.has(`snapshots/a__pit-${pit}${end}`)).join());
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(`${await folder.serve("a.yaml")}snapshots`);
  const card = page.locator(".snapshot").nth(1);
  for (const [verdict, delay, left] of /** @type {const} */ ([["Accept", 0, ".snap"], ["Reject", 150, ""]])) {
    await card.getByText(verdict).scrollIntoViewIfNeeded();
    const box = await card.boundingBox();
    await card.getByText(verdict).dblclick({ delay });
    assert.match(await card.getByRole("status").innerText(), new RegExp(`${verdict}ed: pit 2`));
    assert.deepEqual([files(), await card.boundingBox()], [[".snap.new", left, ".snap.new"], box]);
    await click(page, "Undo");
    assert.deepEqual([files(), await headline(page)], [Array(3).fill(".snap.new"), "3 pending snapshots"]);
  }
});

claim("on a phone, a failure opens at its top, and the list is as it was left", async (page, folder) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(`${await folder.serve("--engine", FAULTY)}scenarios`);
  let runs = 0;
  page.on("request", (request) => (runs += Number(request.url().includes("/scenarios"))));
  const failure = page.locator(".results li:has(> .bad) > a").last();
  await failure.scrollIntoViewIfNeeded();
  const box = await failure.boundingBox();
  assert.ok((await page.evaluate(() => scrollY)) > 700);
  for (const back of [() => page.goBack(), () => page.click("#list"), () => page.click("#view-Scenarios")]) {
    await changing(page, () => failure.click());
    assert.equal(await page.evaluate(() => scrollY), 0);
    await changing(page, back);
    assert.deepEqual([await failure.boundingBox(), runs], [box, 0]);
  }
});
