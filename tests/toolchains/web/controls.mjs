// Controls act on the game as it is by then, and neither they nor an error lose anything.

import assert from "node:assert/strict";
import { claim, click, headline, holds } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** @param {Page} page @param {string} name */
const inLink = (page, name) => new URL(page.url()).searchParams.get(name);

/** Clicks all at once, before the server can answer the first. @param {Page} page @param {string[]} selectors */
const burst = (page, ...selectors) =>
  page.evaluate((all) => all.forEach((one) => /** @type {HTMLElement} */ (document.querySelector(one)).click()), selectors);

/** @param {string} name */
const place = (name) => `#board [aria-label^="${name}:"]`;

claim("a control that is pressed during an animation acts on the new position", async (page, folder) => {
  const url = await folder.serve("--engine", "gamespec engine mancala");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  /** @param {string} control @param {string} outcome */
  const during = async (control, outcome) => {
    await page.goto(`${url}?moves=1,2`);
    await page.click(place("south pit 4"));
    await page.waitForSelector("#board.moving");
    const old = await page.evaluateHandle(() => document.getElementById("view"));
    await burst(page, control);
    await page.waitForFunction(([old, outcome]) => !old?.isConnected && document.querySelector(outcome), /** @type {const} */ ([old, outcome]));
    return [inLink(page, "moves"), inLink(page, "at")];
  };
  assert.deepEqual(await during("#undo", "#turn-2[aria-current]"), ["1,2", null]);
  assert.deepEqual(await during("#back", "#turn-2[aria-current]"), ["1,2,4", "2"]);
  assert.deepEqual(await during(place("north pit 3"), "#turn-4"), ["1,2,4,3", null]);
  assert.deepEqual(await during("#restart", "#news"), ["1,2,4", null]);
  await during("#save", "#saved");
  assert.match(await page.innerText("#view pre"), /when: \[1, 2, 4\]/);
});

claim("a slow click on the board counts, though the frames change under it", async (page, folder) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(await folder.serve());
  const pit = await page.locator(place("north pit 2")).boundingBox();
  assert.ok(pit);
  await page.click(place("south pit 1"));
  await page.waitForSelector("#board.moving");
  await page.mouse.click(pit.x + pit.width / 2, pit.y + pit.height / 2, { delay: 250 });
  assert.match(await page.innerText("#turn-2"), /north 2/);
});

claim("quick clicks all count, and what is being typed stays", async (page, folder) => {
  await page.goto(await folder.serve());
  await page.fill("#field-seeds", "7");
  await burst(page, place("south pit 1"), place("north pit 2"), place("south pit 4"));
  await page.keyboard.type("2");
  await page.waitForSelector("#turn-3");
  await page.keyboard.type("1");
  assert.deepEqual([inLink(page, "moves"), await page.inputValue("#field-seeds")], ["1,2,4", "721"]);
});

claim("a bot that moves first opens, after Enter in a field too", async (page, folder) => {
  await page.goto(await folder.serve());
  await page.selectOption("#bot", "south");
  await page.fill("#field-seeds", "3");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#turn-1"), /south/);
  assert.equal(inLink(page, "seeds"), "3");
});

claim("a mistake gets a message beside its field, and the game stays", async (page, folder) => {
  const url = await folder.serve();
  await page.goto(`${url}?moves=1,2&illegal=on`);
  await page.fill("#typed", "abc");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText(".extras + #complaint"), /a move is a pit number/);
  await page.fill("#field-seeds", "0");
  await page.click("#start");
  assert.match(await page.innerText(".fields + #complaint"), /seeds/);
  assert.equal(await page.getAttribute("#field-seeds", "aria-invalid"), "true");
  assert.deepEqual([inLink(page, "moves"), await page.inputValue("#typed")], ["1,2", "abc"]);
  await click(page, "south pit 4");
  assert.deepEqual([inLink(page, "moves"), await page.locator("#complaint").count()], ["1,2,4", 0]);

  await page.goto(`${url}?game=war&moves=play`);
  await page.fill("#field-players", "Ann");
  await page.click("#start");
  assert.match(await page.innerText(".fields + #complaint"), /at least two players/);
  assert.equal(await headline(page), "After move 1");
});

claim("the game goes on after a look at the other views and games", async (page, folder) => {
  folder.write("a.yaml", "game: mancala\nrule: sow\nscenarios: [{name: one, given: start, when: 1, then: {turn: north}}]");
  await page.goto(`${await folder.serve("a.yaml")}?seeds=3`);
  await click(page, "south pit 1", "Scenarios", "Play", "north pit 1", "Editor", "Snapshots", "Play", "war", "mancala");
  assert.deepEqual([inLink(page, "seeds"), inLink(page, "moves")], ["3", "1,1"]);
});

claim("War for three keeps its button in place, its winner in view and its cards legible", async (page, folder) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const deck = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank.replace("T", "10") + suit));
  // Ann and Bob tie at once, and Cy stands by.
  const dealt = ["AS", "AH", "2D", ...deck.filter((card) => !["AS", "AH", "2D"].includes(card))];
  await page.goto(`${await folder.serve()}?game=war&players=Ann,Bob,Cy&deck=${dealt}`);
  const box = await page.locator("#move-play").boundingBox();
  await click(page, "play");
  assert.match((await holds(page, "seat 3")) ?? "", /bystander/);
  const look = await page.locator(".aside s").first().evaluate((card) => {
    const { color, backgroundColor } = getComputedStyle(card);
    return { colours: [color, backgroundColor], opacity: getComputedStyle(card.parentElement ?? card).opacity };
  });
  const [ink, paper] = look.colours.map(luminance);
  assert.ok(look.opacity === "1" && (paper + 0.05) / (ink + 0.05) >= 7);
  for (let made = 1; made < 6; made++) {
    assert.deepEqual([await headline(page), await page.locator("#move-play").boundingBox()], [`After move ${made}`, box]);
    await click(page, "play");
  }
  await click(page, "Play to the end");
  assert.match(await headline(page), / wins$/);
  const story = await page.locator("#story").boundingBox();
  assert.ok(story && story.y + story.height <= 800 && (await page.evaluate(() => scrollY)) === 0);
});

/** As WCAG defines it. @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = (colour.match(/\d+/g) ?? []).map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
