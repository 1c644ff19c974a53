// Playing each game.

import assert from "node:assert/strict";
import { changing, claim, click, clickable, headline, holds } from "./browser.mjs";

claim("Mancala is played to its end by keyboard", async (page, folder) => {
  await page.goto(`${await folder.serve("--engine", folder.pythonEngine("engine"))}?seeds=1`);
  await page.focus("#board button");
  while ((await headline(page)).endsWith("to move")) await changing(page, () => page.keyboard.press("Enter"));
  const [south, north] = (await page.locator(".scores dd").allTextContents()).map(Number);
  assert.equal(south + north, 12);
  assert.equal(await headline(page), south === north ? "a draw" : `${south > north ? "south" : "north"} wins`);
  assert.deepEqual(await clickable(page), []);
});

claim("only legal moves can be clicked, until the switch is on", async (page, folder) => {
  await page.goto(await folder.serve());
  await click(page, "south pit 3");
  assert.deepEqual(await clickable(page), [1, 2, 4, 5, 6].map((pit) => `south pit ${pit}`));
  await click(page, "Allow illegal moves", "north pit 1");
  assert.match(await page.innerText("#story"), /refused: it is the other side's turn/);
  await click(page, "Undo", "Undo");
  assert.equal(await holds(page, "south pit 3"), "4 seeds");
});

claim("sowing is shown seed by seed, unless motion is to be reduced", async (page, folder) => {
  const url = await folder.serve();
  /** @param {"reduce" | "no-preference"} reducedMotion */
  const placesShown = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(url);
    const shown = await page.evaluateHandle(() => {
      const seen = /** @type {unknown[]} */ ([]);
      const board = /** @type {Element} */ (document.getElementById("board"));
      new MutationObserver(() => seen.push(board.querySelector(".active")?.ariaLabel)).observe(board, { childList: true });
      return seen;
    });
    await click(page, "south pit 3");
    assert.match(await page.innerText("#story"), /south moves again/);
    return shown.jsonValue();
  };
  const sown = [4, 5, 6].map((pit) => `south pit ${pit}: 5 seeds`);
  assert.deepEqual(await placesShown("no-preference"), ["south pit 3: 0 seeds", ...sown, "south store: 1 seed", "south store: 1 seed"]);
  assert.deepEqual(await placesShown("reduce"), []);
});

claim("a bot answers, and undo takes back its move too", async (page, folder) => {
  await page.goto(await folder.serve());
  await page.selectOption("[name=bot]:visible", "north");
  await click(page, "Start", "south pit 1");
  await page.waitForSelector("#board button");
  assert.match(await page.innerText("#moves"), /north/);
  await click(page, "Undo");
  assert.equal(await page.locator("#moves li").count(), 0);
});

claim("Cannon is played from the start until a city is shot", async (page, folder) => {
  await page.goto(await folder.serve("--game", "cannon"));
  await click(page, "b9", "b0");
  // White slides its cannon on file b up to ranks 5 to 3, while black shuffles about on file i.
  await click(page, "b8", "b5", "i3", "i4", "b7", "b4", "i2", "i3", "b6", "b3", "i1", "i2", "b5");
  assert.ok((await clickable(page, "#board [name=move]")).includes("b0"));
  await click(page, "b0");
  assert.equal(await headline(page), "white wins");
  assert.match(await page.innerText("#story"), /shoots the city on b0/);
});

claim("a FEN link shows its position, and a bad one says why not", async (page, folder) => {
  const url = await folder.serve();
  await page.goto(`${url}?game=cannon&board=5W4/////3wb5////4B5&turn=black`);
  assert.deepEqual([await headline(page), await holds(page, "d4")], ["black to move", "white soldier"]);
  assert.deepEqual(await clickable(page), ["e4"]);
  await page.goto(`${url}?game=cannon&board=5W4/x`);
  assert.match(await page.innerText(".problem"), /`board`.*`x`/);
});

claim("War takes names, and is played through a war to its end", async (page, folder) => {
  await page.goto(await folder.serve("--game", "war"));
  await page.fill("#field-players", "Ada, Ben, Cy");
  await page.fill("#field-deck", "7S,7H,2C, 3D,4C,5D, AS,6H,8C");
  await click(page, "Start", "play");
  assert.equal(await holds(page, "table"), "7S 7H 2C");
  assert.match((await holds(page, "seat 3")) ?? "", /^Cy, bystander/);
  await click(page, "play");
  assert.match((await holds(page, "seat 2")) ?? "", /^Ben, viewer/);
  await click(page, "Play to the end");
  assert.match(await headline(page), /^(Ada|Cy) wins$/);
  assert.deepEqual((await page.locator(".scores dd").allTextContents()).sort(), ["0", "0", "9"]);
});

claim("a shuffled game survives a reload and a restart of the server", async (page, folder) => {
  const url = await folder.serve("--game", "war");
  await page.goto(url);
  await click(page, "play");
  const pile = await holds(page, "seat 1");
  await folder.stopServers();
  await page.click("#undo");
  await page.getByText("The server does not answer").waitFor();
  await folder.serve("--port", new URL(url).port);
  await page.reload();
  assert.equal(await holds(page, "seat 1"), pile);
});

claim("a game of the instructor's own has a button for each move", async (page, folder) => {
  folder.write("nim.py", `import json, sys
left, turn = 3, "one"
for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "start":
        left, turn = 3, "one"
    if request["op"] == "move":
        left, turn = left - request["move"], "two" if turn == "one" else "one"
    state = {"left": left, "turn": turn if left else None, "winner": None if left else turn}
    reply = {"protocol": 1, "ops": ["start", "move", "moves"], "legal": True, "moves": [1, 2][:left]}
    print(json.dumps({"id": request["id"], "state": state, **reply}), flush=True)
`);
  await page.goto(await folder.serve("--game", "nim", "--reference", "python3 nim.py"));
  await click(page, "2");
  assert.match(await page.innerText("#board"), /left: 1/);
  await click(page, "1");
  assert.equal(await headline(page), "one wins");
  await page.fill("#rule", "last stick");
  await click(page, "Save as a scenario");
  assert.match(folder.read(await page.innerText("#saved")), /rule: last stick/);
});

claim("every view fits a phone", async (page, folder) => {
  const url = await folder.serve("--engine", "gamespec engine mancala --fault no-extra-turn");
  const other = await folder.serve();
  await page.setViewportSize({ width: 360, height: 700 });
  for (const view of [url, `${url}?moves=3`, `${url}scenarios`, `${other}?game=war&moves=play`, `${other}editor?game=cannon`]) {
    await page.goto(view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
  }
});

claim("a game with a schema is played, and its first scenario saved and run", async (page, folder) => {
  folder.gamespec("init", "python", ".", "--new-game", "stones");
  folder.write("gamespec.yaml", "game: stones\nreference: python3 reference.py\n");
  await page.goto(await folder.serve());
  await click(page, "3", "Save as a scenario");
  assert.match(folder.read(await page.innerText("#saved")), /rule: take[^]*stones: 7/);
  await click(page, "Run the scenarios");
  assert.equal(await headline(page), "1 of 1 scenarios pass");
});
