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

/** @returns {number} */
function questionInt(prompt = "") {
  const number = parseInt(question(prompt), 10);
  return Number.isNaN(number) ? questionInt(`Invalid number.\n${prompt}`) : number;
}

const keyInYN = (prompt = "") => /^y/i.test(question(`${prompt} [y/n]: `));

module.exports = () => question;
module.exports.question = question;
module.exports.questionInt = questionInt;
module.exports.prompt = () => question("> ");
module.exports.keyIn = question;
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
