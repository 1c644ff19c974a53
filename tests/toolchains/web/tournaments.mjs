// A tournament's page, its replays, and the command that it prints.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { claim } from "./browser.mjs";
import { A4, fitsThePage, open, PHONE } from "./paper.mjs";

/** @param {import("./browser.mjs").Folder} folder @param {string[]} bots @param {string[]} flags */
function play(folder, bots, ...flags) {
  const played = folder.gamespec("tournament", "--out", "cup", "--timeout", "60", ...flags, "--bot", ...bots);
  assert.equal(played.status, 0, played.stderr);
  return { ...played, games: JSON.parse(fs.readFileSync(path.join(folder.path, "cup/tournament.json"), "utf8")).games };
}

claim("the command that a tournament prints serves its games, under any rules", async (page, folder) => {
  const { stderr } = play(folder, ["a=random", "b=random"], "--rules", "forfeit");
  const flags = stderr.match(/gamespec serve (.*)/)?.[1].split(" ") ?? [];
  await page.goto(`${await folder.serve(...flags)}scenarios`);
  await page.getByRole("heading", { name: "2 of 2 scenarios pass" }).waitFor();
});

claim("a click on a game replays it", async (page, folder) => {
  const { games } = play(folder, ["<i>a=random", "b=random", "c=random"], "--rounds", "2");
  await open(page, folder, "cup/tournament.html");
  await page.locator(".games").getByRole("link", { name: "2", exact: true }).click();
  assert.equal(await page.innerText("h1"), "Game 2: b against <i>a");
  await page.getByRole("img", { name: "south 4 4 4 4 4 4, store 0; north 4 4 4 4 4 4, store 0" }).waitFor();
  await page.keyboard.press("ArrowRight");
  const pit = Number((await page.getByText(/^Move 1 of \d+: south plays/).innerText()).at(-1));
  assert.equal((await page.getByRole("img").getAttribute("aria-label"))?.split(/[ ,]/)[pit], "0");
  await page.getByRole("button", { name: "Last" }).click();
  await page.getByText(`Move ${games[1].moves} of ${games[1].moves}`).waitFor();
  assert.match(await page.innerText("#board"), games[1].winner === null ? /draw/ : games[1].winner === "b" ? /south wins/ : /north wins/);
  for (const next of ["7: <i>a against b", "8: b against <i>a", "1: <i>a against b"]) {
    await page.getByText("This pair's next game").click();
    await page.getByRole("heading", { name: `Game ${next}` }).waitFor();
  }
  await open(page, folder, "cup/replays/0001.html", PHONE);
  await fitsThePage(page);
});

claim("with 24 bots the names stay in view, and the table prints whole", async (page, folder) => {
  play(folder, Array.from({ length: 24 }, (_, at) => `a-bot-with-a-long-name-${at}=random`), "--max-moves", "3");
  await open(page, folder, "cup/tournament.html", PHONE);
  await page.locator(".cross tbody tr:last-child td").nth(22).evaluate((cell) => cell.scrollIntoView({ block: "end" }));
  for (const name of [".cross tbody tr:last-child th", ".cross thead th:nth-last-child(2)"]) {
    const box = await page.locator(name).boundingBox();
    assert.ok(box && box.x >= 0 && box.y >= 0 && box.x + box.width <= PHONE.width, JSON.stringify(box));
  }
  await open(page, folder, "cup/tournament.html", A4);
  await fitsThePage(page);
});

claim("a forfeit blames the loser, and a missing operation is no crash", async (page, folder) => {
  const { games } = play(folder, ["random", "broken=false", `engine=${folder.pythonEngine("engine")}`]);
  await open(page, folder, "cup/tournament.html");
  const results = await page.innerText(".games");
  assert.match(results, /random wins, because broken crashed/);
  assert.match(results, /random wins, because engine is not a bot/);
  assert.deepEqual(games.slice(-2).map((/** @type {{ending: string}} */ game) => game.ending), ["unsupported", "unsupported"]);
});
