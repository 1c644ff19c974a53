// Stands in for the packages prompt-sync and readline-sync, which a submission comes without.
// Loaded with `node -r`, it answers to both names.
"use strict";

const fs = require("fs");
const { isatty } = require("tty");
const { pathToFileURL } = require("url");

const PACKAGES = ["prompt-sync", "readline-sync"];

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
  return PACKAGES.includes(name) ? __filename : find.call(this, name, ...rest);
};
// The hook for ES modules runs in a thread, which loads this file too.
if (require("worker_threads").isMainThread) {
  const url = JSON.stringify(pathToFileURL(__filename));
  const hook = `export const resolve = (name, context, next) =>
    next(${JSON.stringify(PACKAGES)}.includes(name) ? ${url} : name, context);`;
  loader.register?.(`data:text/javascript,${encodeURIComponent(hook)}`);
}
