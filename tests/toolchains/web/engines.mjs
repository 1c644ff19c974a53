// Students' engines under the referee.

import assert from "node:assert/strict";
import { claim, click, headline, holds } from "./browser.mjs";

/** The capturing seed stays in its pit. @type {[string, string]} */
const WRONG_CAPTURE = ["row[at].take() + facing", "facing"];
const SOWING = "        at = number - 1\n";

claim("a wrong capture is caught and saved, and `gamespec run` fails the engine on the file", async (page, folder) => {
  const engine = folder.pythonEngine("wrong", ...WRONG_CAPTURE);
  await page.goto(`${await folder.serve("--engine", engine)}?seeds=1`);
  await click(page, "south pit 6", "south pit 5");
  assert.equal(await headline(page), "The engine and the reference disagree");
  assert.match(await page.innerText("#dispute .rule"), /^capture: /);
  assert.deepEqual(await page.locator("#dispute .differs").allTextContents(), ["0", "3", "1", "2"]);

  await click(page, "Save as a scenario");
  const file = await page.innerText("#saved");
  const wrong = folder.gamespec("run", file, "--engine", engine);
  assert.equal(wrong.status, 1, wrong.stderr);
  assert.match(wrong.stdout, /south's store has 2, expected 3/);
  assert.equal(folder.gamespec("run", file, "--engine", folder.pythonEngine("right")).status, 0);

  await click(page, "Back to the game", "Go on from the reference's board");
  assert.deepEqual([await headline(page), await holds(page, "south store")], ["north to move", "3 seeds"]);
});

claim("a crash shows its message, and a restart runs the mended code", async (page, folder) => {
  const engine = folder.pythonEngine("engine", SOWING, `${SOWING}        assert number != 6, "pit six"\n`);
  await page.goto(await folder.serve("--engine", engine));
  await click(page, "south pit 3", "south pit 6");
  assert.match(await page.innerText("#dispute"), /AssertionError: pit six/);
  await click(page, "Restart the engine");
  assert.match(await page.innerText("#news"), /was restarted/);
  folder.pythonEngine("engine");
  await click(page, "Restart and undo", "south pit 6");
  assert.deepEqual([await headline(page), await holds(page, "south store")], ["north to move", "2 seeds"]);
});

claim("an engine that hangs in one tab leaves another's game alone", async (page, folder) => {
  const engine = folder.pythonEngine("engine", SOWING, `${SOWING}        if number == 6:\n            __import__("time").sleep(600)\n`);
  const [url, other] = [await folder.serve("--engine", engine, "--timeout", "5"), await page.context().newPage()];
  await Promise.all([page.goto(url), other.goto(url)]);
  await Promise.all([click(page, "south pit 6"), click(other, "south pit 3")]);
  assert.match(await page.innerText("#dispute"), /did not answer within 5 s/);
  await click(page, "Restart and undo");
  assert.match(await page.innerText("#news"), /was restarted/);
  await click(other, "south pit 4");
  assert.deepEqual([await holds(page, "south store"), await holds(other, "south store")], ["0 seeds", "2 seeds"]);
});

claim("a class's engines are picked by name, and contained", async (page, folder) => {
  folder.write("assignment.yaml", "game: mancala\nengine: {build: python3 -m py_compile kalah.py, run: python3 adapter.py}\n");
  folder.pythonEngine("class/right");
  folder.pythonEngine("class/wrong", ...WRONG_CAPTURE);
  folder.pythonEngine("class/unfinished", "class Pit:", "class Pit");
  folder.pythonEngine("class/nosy", SOWING, `${SOWING}        open("${folder.path}/class/right/kalah.py")\n`);
  await page.goto(`${await folder.serve("--class", "class", "--assignment", "assignment.yaml")}?seeds=1&moves=6,5`);
  const expected = { wrong: /disagree/, unfinished: /SyntaxError/, nosy: /PermissionError/, right: /north to move/i };
  for (const [name, shown] of Object.entries(expected)) {
    await page.selectOption("#submission", name);
    await click(page, "Load");
    assert.match(await page.innerText("#view .card"), shown);
  }
});

claim("a draft and its student stay through Load and the tabs, and Save needs no build", async (page, folder) => {
  folder.write("assignment.yaml", "game: mancala\nengine: {build: python3 -m py_compile kalah.py, run: python3 adapter.py}\n");
  folder.pythonEngine("class/unfinished", "class Pit:", "class Pit");
  await page.goto(`${await folder.serve("--class", "class", "--assignment", "assignment.yaml")}editor`);
  await page.selectOption("#submission", "unfinished");
  await page.fill("#field-south", "1,0,4,4,4,4");
  await page.fill("#name", "my draft");
  await click(page, "Load", "mancala", "Play", "Editor");
  const values = await Promise.all(["#field-south", "#name", "#submission"].map((field) => page.inputValue(field)));
  assert.deepEqual(values, ["1,0,4,4,4,4", "my draft", "unfinished"]);
  await click(page, "Save as a scenario");
  assert.match(await page.innerText("#saved"), /my-draft/);
});

claim("Run again builds the engine again", async (page, folder) => {
  folder.write("gamespec.yaml", "game: mancala\nspecs: [a.yaml]\nengine: {build: cp source built, run: sh built}\n");
  folder.write("a.yaml", "game: mancala\nrule: extra-turn\nscenarios: [{name: one, given: start, when: 3, then: {turn: south}}]");
  folder.write("source", "exec gamespec engine mancala --fault no-extra-turn");
  await page.goto(`${await folder.serve()}scenarios`);
  assert.equal(await headline(page), "0 of 1 scenarios pass");
  folder.write("source", "exec gamespec engine mancala");
  await click(page, "Run again");
  assert.equal(await headline(page), "1 of 1 scenarios pass");
});

claim("a connected submission is not asked what its interface lacks", async (page, folder) => {
  folder.write("assignment.yaml", "game: mancala\nengine: auto\n");
  folder.copy("examples/no-adapter/submissions/mei", "class/mei");
  await page.goto(`${await folder.serve("--class", "class", "--assignment", "assignment.yaml")}?submission=mei&moves=3,{move: 1, by: north}`);
  assert.deepEqual([await headline(page), await page.locator("#field-seeds").count()], ["south to move", 0]);
  await click(page, "Scenarios");
  assert.match(await headline(page), /^(\d+) of \1 scenarios pass$/);
});
