// Stands in for the packages prompt-sync and readline-sync, which a submission comes without.
// Loaded with `node -r`, it answers to both names, and leads to the other stand-ins.
"use strict";

const fs = require("fs");
const { isatty } = require("tty");
const { pathToFileURL } = require("url");

const COLOURS = require.resolve("./colours.cjs");
/** @type {Map<string, string>} */
const FILES = new Map([
  ["prompt-sync", __filename],
  ["readline-sync", __filename],
  ["chalk", COLOURS],
  ["colors", COLOURS],
  ["colors/safe", COLOURS],
]);

function question(prompt = "") {
  if (!isatty(0)) throw new Error("it reads the keyboard");
  process.stdout.write(String(prompt));
  // A terminal gives one line at a time.
  const line = Buffer.alloc(4096);
  return line.toString("utf8", 0, fs.readSync(0, line)).trim();
}

/** Whether a `limit` of readline-sync allows a line. A text may hold ranges, such as `$<1-9>`. */
function allows(/** @type {any} */ limit, /** @type {string} */ line) {
  if (typeof limit === "function") return limit(line);
  if (limit instanceof RegExp) return limit.test(line);
  const range = /^\$[<{](.-.)[>}]$/.exec(limit);
  return range
    ? RegExp(`^[${range[1]}]$`, "i").test(line)
    : String(limit).toLowerCase() === line.toLowerCase();
}

/** @returns {string} */
function limited(prompt = "", /** @type {{limit?: any}} */ { limit = () => true } = {}) {
  const line = question(prompt);
  if ([limit].flat().some((one) => allows(one, line))) return line;
  console.log("Not allowed, try again.");
  return limited(prompt, { limit });
}

/** There a text is a set of keys. */
function keyIn(prompt = "", /** @type {{limit?: any}} */ { limit = () => true } = {}) {
  const keys = typeof limit === "string" ? limit.match(/\$[<{].-.[>}]|./g) : limit;
  return limited(prompt, { limit: keys });
}

/** @returns {number} */
function questionInt(prompt = "") {
  const number = parseInt(question(prompt), 10);
  return Number.isNaN(number) ? questionInt(`Invalid number.\n${prompt}`) : number;
}

const keyInYN = (prompt = "") => /^y/i.test(question(`${prompt} [y/n]: `));

module.exports = () => question;
module.exports.question = limited;
module.exports.questionInt = questionInt;
module.exports.prompt = (options = {}) => limited("> ", options);
module.exports.keyIn = keyIn;
module.exports.keyInYN = keyInYN;
module.exports.keyInYNStrict = keyInYN;

const loader = /** @type {any} */ (require("module"));
const find = loader._resolveFilename;
loader._resolveFilename = function (/** @type {string} */ name, /** @type {any[]} */ ...rest) {
  return FILES.get(name) ?? find.call(this, name, ...rest);
};
// The hook for ES modules runs in a thread, which loads this file too.
if (require("worker_threads").isMainThread) {
  const urls = JSON.stringify([...FILES].map(([name, file]) => [name, pathToFileURL(file)]));
  // Code that was written for a bundler leaves the ending off its imports.
  const hook = `export const resolve = (name, context, next) =>
    next(new Map(${urls}).get(name) ?? name, context).catch((error) =>
      next(name + ".js", context).catch(() => Promise.reject(error)));`;
  loader.register?.(`data:text/javascript,${encodeURIComponent(hook)}`);
}
