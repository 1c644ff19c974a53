// Times the class page in Chromium, for a graded class that is copied until it has 1,000 students.
// Usage: node benches/class_page.mjs GAMESPEC RESULTS

import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import { pathToFileURL } from "node:url";

const [STUDENTS, RUNS] = [1000, 7];
const [gamespec, results] = process.argv.slice(2);
const scratch = fs.mkdtempSync(`${os.tmpdir()}/class-page-`);
const read = (/** @type {string} */ file) => JSON.parse(fs.readFileSync(`${results}/${file}`, "utf8"));

const list = read("class.json");
["results", "reports"].forEach((folder) => fs.mkdirSync(`${scratch}/${folder}`));
const submissions = Array.from({ length: STUDENTS }, (_, at) => {
  const grade = read(`results/${list.submissions[at % list.submissions.length].name}.json`);
  const identity = { ...grade.identity, name: `${grade.submission}-${at}` };
  fs.writeFileSync(`${scratch}/results/${identity.name}.json`, JSON.stringify({ ...grade, identity, submission: identity.name }));
  fs.writeFileSync(`${scratch}/reports/${identity.name}.html`, "");
  return identity;
});
fs.writeFileSync(`${scratch}/class.json`, JSON.stringify({ ...list, submissions }));
execFileSync(gamespec, ["merge", scratch, "--out", `${scratch}/all`]);

/** @type {typeof import("playwright-core")} */
const { chromium } = createRequire(new URL("../.ci/package.json", import.meta.url))("playwright-core");
const browser = await chromium.launch({ executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim() });
const page = await browser.newPage();

/** Until the next frame is drawn, from a click on `selector` or else from the page's request. @param {string} selector */
const time = (selector) => page.evaluate(async (selector) => {
  const began = selector ? performance.now() : 0;
  if (selector) /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - began;
}, selector);

const deeds = { open: "", "sort by name": "thead .who", "sort by score": "thead .total", filter: "#mistakes button" };
const times = Object.values(deeds).map(() => /** @type {number[]} */ ([]));
for (let run = 0; run < RUNS; run++) {
  await page.goto("about:blank");
  await page.goto(pathToFileURL(`${scratch}/all/class.html`).href);
  for (const [at, selector] of Object.values(deeds).entries()) {
    times[at].push(await time(selector));
    await page.evaluate(() => document.getElementById("students")?.scrollIntoView());
  }
}
Object.keys(deeds).forEach((deed, at) => console.log(`${deed}: ${times[at].sort((a, b) => a - b)[RUNS >> 1].toFixed(0)} ms`));
await browser.close();
fs.rmSync(scratch, { recursive: true });
