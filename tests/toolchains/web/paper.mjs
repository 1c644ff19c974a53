// Opens the pages that are files, on a screen or as they print.

import assert from "node:assert/strict";
import path from "node:path";
import { pathToFileURL } from "node:url";

/** @typedef {{width: number, media: "screen" | "print"}} Medium */

/** @type {Medium} */ export const DESKTOP = { width: 1280, media: "screen" };
/** @type {Medium} */ export const PHONE = { width: 360, media: "screen" };
/** 182 mm, between the margins. @type {Medium} */ export const A4 = { width: 688, media: "print" };

/** @param {import("playwright-core").Page} page @param {{path: string}} folder @param {string} file */
export async function open(page, folder, file, { width, media } = DESKTOP) {
  await page.context().setOffline(true);
  await page.setViewportSize({ width, height: 800 });
  await page.emulateMedia({ media });
  await page.goto(pathToFileURL(path.join(folder.path, file)).href);
}

/** Nothing reaches past the edge, and no cell is cut. @param {import("playwright-core").Page} page */
export async function fitsThePage(page) {
  const cut = await page.$$eval("html, th, td, figure", (boxes) => boxes
    .filter((box) => box.getBoundingClientRect().right > innerWidth + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.outerHTML.slice(0, 200)));
  assert.deepEqual(cut.slice(0, 3), []);
}
