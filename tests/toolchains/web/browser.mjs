// Gives each test a folder, servers and a browser tab. `gamespec` and `chromium` are on PATH.

import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

/** @typedef {import("playwright-core").Page} Page */

const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
const PATIENCE = 120_000;

/** @type {typeof import("playwright-core")} */
const { chromium } = createRequire(path.join(REPOSITORY, ".ci/package.json"))("playwright-core");
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(() => browser.close());

export class Folder {
  path = fs.mkdtempSync(path.resolve("test-"));
  /** @type {import("node:child_process").ChildProcess[]} */
  servers = [];

  /** @param {string} file @param {string} text */
  write(file, text) {
    fs.mkdirSync(path.dirname(path.join(this.path, file)), { recursive: true });
    fs.writeFileSync(path.join(this.path, file), text);
  }

  /** @param {string} from in the repository @param {string} to */
  copy(from, to) {
    fs.cpSync(path.join(REPOSITORY, from), path.join(this.path, to), { recursive: true });
  }

  /** @param {string} file */
  read(file) {
    return fs.readFileSync(path.join(this.path, file), "utf8");
  }

  /** @param {string} file */
  has(file) {
    return fs.existsSync(path.join(this.path, file));
  }

  /**
   * Writes the Python example engine into `folder`, with `right` replaced by `wrong`.
   * @param {string} folder
   * @returns {string} the command that starts it
   */
  pythonEngine(folder, right = "", wrong = "") {
    const read = (/** @type {string} */ file) => fs.readFileSync(path.join(REPOSITORY, file), "utf8");
    const engine = read("examples/engines/python/kalah.py");
    assert.ok(engine.includes(right));
    this.write(`${folder}/kalah.py`, engine.replace(right, wrong));
    this.write(`${folder}/adapter.py`, read("examples/engines/python/adapter.py"));
    this.write(`${folder}/gamespec_kit.py`, read("kits/python/gamespec_kit.py"));
    return `python3 -B ${folder}/adapter.py`;
  }

  /** @param {string[]} words */
  gamespec(...words) {
    return spawnSync("gamespec", words, { cwd: this.path, encoding: "utf8" });
  }

  /** @param {string[]} flags @returns {Promise<string>} the URL */
  async serve(...flags) {
    const port = flags.includes("--port") ? [] : ["--port", "0"];
    const server = spawn("gamespec", ["serve", ...port, ...flags], { cwd: this.path, stdio: ["ignore", "pipe", "inherit"] });
    this.servers.push(server);
    for await (const url of server.stdout) return String(url).trim();
    throw new Error("the server did not start");
  }

  async stopServers() {
    for (const server of this.servers.splice(0)) {
      if (server.kill()) await once(server, "exit");
    }
  }
}

/**
 * A test that also fails on any error in the page's script.
 * @param {string} name
 * @param {(page: Page, folder: Folder) => Promise<void>} body
 */
export function claim(name, body) {
  test(name, async () => {
    const [context, folder] = [await browser.newContext({ reducedMotion: "reduce" }), new Folder()];
    /** @type {Error[]} */
    const errors = [];
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (event) => errors.push(event.error()));
    try {
      await body(await context.newPage(), folder);
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
      await folder.stopServers();
    }
  });
}

/**
 * Does `action`, and waits for the next view.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
export async function changing(page, action) {
  const view = await page.evaluateHandle(() => document.getElementById("view"));
  await action();
  await page.waitForFunction((old) => !old?.isConnected, view, { polling: 10 });
}

/** Clicks a place of the board by its name, or a button or link by its text. @param {Page} page @param {string[]} names */
export async function click(page, ...names) {
  for (const name of names) {
    const text = page.locator("button, a").filter({ hasText: new RegExp(`^${name}$`) });
    await changing(page, () => page.locator(`button[aria-label^="${name}:"]`).or(text).click());
  }
}

/** @param {Page} page */
export const headline = async (page) => (await page.textContent("#headline")) ?? "";

/** What a place holds, as a screen reader hears it. @param {Page} page @param {string} place */
export const holds = async (page, place) =>
  (await page.getAttribute(`[aria-label^="${place}:"]`, "aria-label"))?.slice(place.length + 2);

/** The places that can be clicked. @param {Page} page */
export const clickable = (page, selector = "#board button") =>
  page.$$eval(selector, (buttons) => buttons.map((button) => button.ariaLabel?.split(":")[0]));
