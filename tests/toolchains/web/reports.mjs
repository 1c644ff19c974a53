// The class page and the students' reports, as files.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { claim, Folder } from "./browser.mjs";
import { A4, fitsThePage, open, PHONE } from "./paper.mjs";

/** @typedef {import("playwright-core").Page} Page */

const LONG = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwar";
const MARKUP = "<img src=x onerror=alert(1)> & \"co\"";
const ENGINE = "engine: {run: sh run.sh gamespec engine}\n";
const faulty = (/** @type {string} */ fault) => `gamespec engine mancala --fault ${fault}`;
const CAPTURES = `game: mancala
rule: capture
both_seats: true
scenarios:
  - name: it's left alone
    given: {south: [1, 0, 4, 4, 4, 4], north: [4, 4, 4, 4, 0, 4], south_store: 7, north_store: 4, turn: south}
    when: 1
    then: {south_store: 7}
`;
const SOWING = "game: mancala\nrule: sow\nscenarios:\n  - {name: plain, given: start, when: 1, then: {south: [0, 5, 5, 5, 5, 4]}}\n";

/** @param {Folder} folder @param {string} assignment @param {Record<string, string>} scripts */
function grade(folder, assignment, scripts) {
  folder.write("a.yaml", `game: mancala\n${ENGINE}${assignment}`);
  for (const [name, script] of Object.entries(scripts)) folder.write(`class/${name}/run.sh`, script);
  const graded = folder.gamespec("grade", "a.yaml", "class", "--out", "out", "--uncontained");
  assert.equal(graded.status, 0, graded.stderr);
}

/** Five real results, and copies of `ana`'s with other names, scores and mistakes. */
const course = new Folder();
{
  const upTo = (/** @type {string} */ action) => `while read -r line; do case $line in *'"move":2'*) ${action};; esac; echo "$line"; done | gamespec engine mancala`;
  course.write("specs/a.yaml", `${CAPTURES}---\n${SOWING}  - {name: second, given: start, when: 2, then: {turn: north}}\n`);
  grade(course, "specs: [specs]\ntimeout: 3\nchecks: [a, b, c, d, e, f, g, h, i, j]".replace(/\b[a-j]\b/g, "{name: complexity-$&, points: 10, run: 'true'}"), {
    ana: faulty("empty-capture"),
    crasher: upTo("echo 'IndexError: no such pit' >&2; exit"),
    hanger: upTo("sleep 600"),
    mute: "echo 'SyntaxError: bad input' >&2; exit 1",
    right: "gamespec engine mancala",
  });
  const read = (/** @type {string} */ file) => JSON.parse(fs.readFileSync(path.join(course.path, "out", file), "utf8"));
  const [list, ana] = [read("class.json"), read("results/ana.json")];
  const names = ["Zhang", "Çelik", "Dunn", LONG, MARKUP, ...Array.from({ length: 110 }, (_, at) => `student${at + 1}`)];
  names.forEach((name, at) => {
    const mistakes = [{ ...ana.mistakes[0], id: `slip-${at % 22}`, symptom: `You make slip ${at % 22}.` }];
    let left = 190 - at;
    const parts = ana.parts.map((/** @type {{max_score: number}} */ part) => {
      const score = Math.min(left, part.max_score);
      left -= score;
      return { ...part, score };
    });
    const identity = { ...ana.identity, name };
    list.submissions.push(identity);
    // This one is left without a result.
    if (name === MARKUP) return;
    course.write(`out/results/${name}.json`, JSON.stringify({ ...ana, submission: name, identity, mistakes, parts, score: 190 - at }));
    course.write(`out/reports/${name}.html`, "");
  });
  course.write("out/class.json", JSON.stringify(list));
  course.gamespec("merge", "out", "--out", "all");
}

/** @param {Page} page */
const shown = (page) => page.locator(".heat tbody tr:not([hidden]) > th").allTextContents();
/** @param {Page} page @param {string} name */
const row = (page, name) => page.locator(".heat tbody tr", { has: page.getByText(name, { exact: true }) });
/** @param {Page} page @param {string} heading */
const sortBy = (page, heading) => page.locator(".heat thead").getByRole("button", { name: heading }).click();

claim("the class is listed from the lowest score, and sorts and filters under headings that stay", async (page) => {
  await open(page, course, "all/class.html");
  assert.deepEqual((await shown(page)).slice(0, 3), [MARKUP, "student110", "student109"]);
  assert.match(await page.innerText(".lowest"), /ran: student110\s76, student109\s77/);
  await sortBy(page, "Score");
  assert.equal((await shown(page))[0], "right");
  await sortBy(page, "Submission");
  const names = (await shown(page)).filter((name) => name !== MARKUP);
  assert.deepEqual([...names.slice(0, 4), ...names.slice(-3)], ["ana", "Çelik", "crasher", "Dunn", "student110", LONG, "Zhang"]);
  await row(page, "Zhang").scrollIntoViewIfNeeded();
  assert.equal(Math.round((await page.locator(".heat thead").boundingBox())?.y ?? NaN), 0);

  await page.fill("#search", "celik");
  assert.deepEqual(await shown(page), ["Çelik"]);
  await page.fill("#search", "opposite empty");
  await row(page, "ana").getByRole("link").click();
  await page.getByText("What went wrong").waitFor();
  await page.goBack();
  assert.deepEqual(await shown(page), ["ana"]);
  await page.getByText("Show everybody").click();
  assert.equal((await shown(page)).length, 120);
});

claim("a row says why it is red, and every count has its names", async (page) => {
  await open(page, course, "all/class.html");
  const reasons = { ana: /You capture even when/, crasher: /crashed in 1 scenario/, hanger: /timed out in 1 scenario/, mute: /did not start.*SyntaxError: bad input/ };
  for (const [name, reason] of Object.entries(reasons)) assert.match((await row(page, name).textContent()) ?? "", reason);
  assert.equal(await page.locator("#mistakes tr", { hasText: "You make slip" }).count(), 22);
  await page.locator("#mistakes tr", { hasText: "slip 1." }).getByRole("button").click();
  assert.deepEqual(await shown(page), ["student107", "student85", "student63", "student41", "student19", "Çelik"]);
  await page.getByTitle("30–40%").click();
  assert.deepEqual(await shown(page), ["student110", "student109", "student108", "student107"]);
  await page.locator("#scenarios tr", { hasText: "second" }).getByRole("button").click();
  assert.deepEqual(await shown(page), ["crasher", "hanger"]);
  const counts = await page.$$eval("button[data-rows]:enabled", (buttons) => buttons.map((button) => {
    /** @type {HTMLElement} */ (button).click();
    return [Number(button.textContent?.match(/\d+/)), document.querySelectorAll(".heat tbody tr:not([hidden])").length];
  }));
  assert.ok(counts.length > 35);
  for (const [said, listed] of counts) assert.equal(listed, said);
  assert.equal(await page.locator("img").count(), 0);
});

claim("every column fits a phone and a sheet of A4, whatever the names", async (page) => {
  for (const file of ["all/class.html", "out/reports/ana.html"]) {
    for (const medium of [PHONE, A4]) {
      await open(page, course, file, medium);
      await fitsThePage(page);
    }
  }
  await open(page, course, "all/class.html", A4);
  const widths = (/** @type {string} */ name) => row(page, name).locator("> *").evaluateAll((cells) => cells.map((cell) => cell.clientWidth));
  assert.deepEqual(await widths(LONG), await widths("Dunn"));
  assert.equal(await page.$eval(".heat thead button", (button) => getComputedStyle(button).display), "contents");
  assert.equal(await page.$eval(".key .shade4", (key) => getComputedStyle(key).printColorAdjust), "exact");
});

/** Does as the first failure's card says, in a project whose engine is `engine`. @param {Page} page @param {string} engine */
async function repeat(page, engine) {
  const [project, card] = [new Folder(), page.locator("section:has(.command)").first()];
  project.write("gamespec.yaml", `game: mancala\nengine: {run: ${engine}}\n`);
  for (const file of await card.locator(".file").allTextContents()) project.write("failure.yaml", file);
  const ran = spawnSync(`${await card.locator(".command").textContent()} --format json`, { cwd: project.path, shell: true, encoding: "utf8" });
  assert.equal(ran.stderr, "");
  const { total, failed } = JSON.parse(ran.stdout).summary;
  return { total, failed };
}

claim("a report names the bug and no path, and its command repeats one failure", async (page, folder) => {
  grade(folder, "rules: forfeit,capture=needs-opposite\nwaive: [moves]\n", { bruno: faulty("empty-capture") });
  for (const [place, file] of /** @type {const} */ ([[folder, "bruno"], [course, "ana"]])) {
    await open(page, place, `out/reports/${file}.html`);
    const text = await page.innerText("main");
    assert.match(text, /You capture even when the opposite pit is empty/);
    assert.doesNotMatch(text, /use .?--rules|specs\/|`/);
    assert.deepEqual(await repeat(page, faulty("empty-capture")), { total: 1, failed: 1 });
    assert.deepEqual(await repeat(page, "gamespec engine mancala"), { total: 1, failed: 0 });
  }
});

for (const scoring of ["explore: {points: 10, requests: 400}", "scoring: cause"]) {
  claim(`with ${scoring}, what only a search finds is shown as boards`, async (page, folder) => {
    folder.write("specs/a.yaml", SOWING);
    folder.write("secret/a.yaml", CAPTURES.replace("it's left alone", "zebra"));
    grade(folder, `specs: [specs]\nhidden: [secret]\n${scoring}`, { lucky: faulty("no-extra-turn") });
    await open(page, folder, "out/reports/lucky.html");
    const card = page.locator(".boards").first();
    assert.deepEqual((await card.locator("figcaption").allTextContents()).slice(1), ["Expected", "The engine"]);
    assert.deepEqual(await card.locator("mark").allTextContents().then((turns) => turns.toSorted()), ["north to move", "south to move"]);
    assert.doesNotMatch(await page.content(), /zebra/);
    if (scoring.startsWith("explore")) assert.equal((await repeat(page, faulty("no-extra-turn"))).failed, 1);
  });
}

claim("a failure that nothing explains is told in sentences", async (page, folder) => {
  grade(folder, "", { odd: `gamespec engine mancala | sed -u 's/"south_store":1\\([0-9]\\)/"south_store":3\\1/'` });
  await open(page, folder, "out/reports/odd.html");
  const told = await page.locator("section", { hasText: "What went wrong" }).locator("> p").allInnerTexts();
  assert.ok(told.length > 0);
  for (const sentence of told) assert.match(sentence, /^[A-Z][^`;]*[.:]$/);
  assert.doesNotMatch(told.join(), /situation is/);
});
