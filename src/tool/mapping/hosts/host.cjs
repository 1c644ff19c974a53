// Loads a project's JavaScript, calls what gamespec asks for, and lists the values it reaches.
"use strict";

const fs = require("fs");
const Module = require("module");
const { dirname, resolve, relative } = require("path");
const { pathToFileURL } = require("url");
const { format } = require("util");

// Below each result.
const MOST_VALUES = 800;
const MOST_ITEMS = 100;
const MOST_TEXT = 2000;
// An object is listed again under a second path, such as that of the player to move.
const MOST_PATHS = 3;

/** @type {Map<string, any>} */
const results = new Map();
/** @type {Map<string, any>} */
const modules = new Map();
/** @type {Map<any, number>} */
const identities = new Map();
let printed = "";
let resets = 0;

/**
 * The source with its private fields opened, and a way to its top-level names, exported or not.
 * It also runs in the loader of ES modules, so it uses nothing else from this file.
 * @param {string} source
 * @param {string} target
 */
function opened(source, target) {
  const declarations =
    /^(?:export (?:default )?)?(?:async )?(?:class|function|const|let|var) +([\w$]+)/gm;
  const names = [...source.matchAll(declarations)].map((match) => match[1]);
  const getters = names.map(
    (name) => `get ${name}() { try { return ${name}; } catch { return undefined; } }`,
  );
  const unhidden = source.replace(/(^[ \t]*(?:static |get |set )*|\.)#(?=[A-Za-z_])/gm, "$1_$$");
  return `${unhidden}\n;${target} = {${getters.join(",")}};`;
}

const loader = /** @type {any} */ (Module);
const compile = loader.prototype._compile;
loader.prototype._compile = function (/** @type {string} */ source, /** @type {string} */ file) {
  return compile.call(this, opened(source, "module.gamespecNames"), file);
};
/** What the project has required of Node or of a package, and so is none of its own. */
const libraries = new Set();
const requireOwn = loader.prototype.require;
loader.prototype.require = function (/** @type {string} */ name) {
  const exported = requireOwn.call(this, name);
  if (!/^[./]/.test(name)) libraries.add(exported);
  return exported;
};
// Code that was written for a bundler leaves the ending off its imports.
const hook = `${opened}
export const resolve = (name, context, next) =>
  next(name, context).catch((error) =>
    next(name + ".js", context).catch(() =>
      next(name + "/index.js", context).catch(() => Promise.reject(error))));
export async function load(url, context, next) {
  if (url.endsWith(".css")) return { format: "module", source: "", shortCircuit: true };
  if (!url.startsWith("file:") || !/\\.m?js(\\?|$)/.test(url)) return next(url, context);
  const found = await next(url, { ...context, format: "module" });
  return { ...found, source: opened(String(found.source), "export const gamespecNames") };
}`;
let isHooked = false;

const fileOf = (/** @type {string} */ name) =>
  [".js", ".cjs", ".mjs"].map((it) => name + it).find(fs.existsSync);

/**
 * The scripts of a web page import nothing, and see each other's classes and functions.
 * @param {string} folder
 */
function shareNames(folder) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = resolve(folder, entry.name);
    const source = entry.isFile() && file.endsWith(".js") ? fs.readFileSync(file, "utf8") : "";
    if (/\brequire\(|\bexports\b|^(import|export)\b/m.test(source)) continue;
    for (const [, name = ""] of source.matchAll(/^(?:class|function|const) +([\w$]+)/gm)) {
      const get = () => {
        require(file);
        return /** @type {any} */ (require.cache[file]).gamespecNames[name];
      };
      if (!(name in globalThis)) Object.defineProperty(globalThis, name, { get });
    }
  }
}

/** @param {string} name */
async function load(name) {
  const file = resolve(fileOf(name) ?? name);
  const source = fs.readFileSync(file, "utf8");
  // Code that looks for a window exports its names only where there is none.
  Object.assign(globalThis, { window: source.includes("typeof window") ? undefined : page });
  let names, exported;
  if (/^(import|export)\b(?!\()/m.test(source)) {
    if (!isHooked) loader.register?.(`data:text/javascript,${encodeURIComponent(hook)}`);
    isHooked = true;
    ({ gamespecNames: names, ...exported } = await import(`${pathToFileURL(file)}?${resets}`));
  } else {
    shareNames(dirname(file));
    exported = require(file);
    names = /** @type {any} */ (require.cache[file]).gamespecNames;
  }
  const offered =
    typeof exported === "function" ? { [exported.name || "default"]: exported } : exported;
  const all = Object.defineProperties({}, Object.getOwnPropertyDescriptors(names ?? {}));
  for (const key of Object.keys(offered).filter((it) => !(it in all))) {
    Object.defineProperty(all, key, { enumerable: true, get: () => offered[key] });
  }
  // A function that is not exported is a helper, unless nothing is.
  const isPublic = (/** @type {any} */ it) =>
    Object.keys(offered).length === 0 || Object.values(offered).includes(it);
  return Object.defineProperty(all, "gamespecOffers", { value: isPublic });
}

/**
 * Its own, and those of its classes.
 * @param {any} thing
 * @returns {[string, any][]}
 */
function properties(thing) {
  const names = new Set(Object.keys(thing));
  const builtIn = [null, Object.prototype, Function.prototype, Array.prototype];
  for (
    let kind = typeof thing === "function" ? thing : Object.getPrototypeOf(thing);
    !builtIn.includes(kind);
    kind = Object.getPrototypeOf(kind)
  ) {
    Object.getOwnPropertyNames(kind).forEach((name) => names.add(name));
  }
  return [...names].flatMap((name) => {
    try {
      return ["constructor", "prototype"].includes(name) ? [] : [[name, thing[name]]];
    } catch {
      return [];
    }
  });
}

/** @returns {boolean} */
const isList = (/** @type {any} */ it) =>
  Array.isArray(it) || ArrayBuffer.isView(it) || it instanceof Set;

/**
 * @param {any} thing
 * @returns {[string, any][]}
 */
function children(thing) {
  if (typeof thing !== "object" || thing === null) return [];
  if (thing instanceof Map) return [...thing].map(([key, item]) => [String(key), item]);
  if (isList(thing)) return [...thing].map((item, at) => [String(at), item]);
  return properties(thing).filter(([, item]) => typeof item !== "function");
}

/** @type {(rows: number, columns: number, empty: any) => any[][]} */
const grid = (rows, columns, empty) =>
  Array.from({ length: rows }, () => Array(columns).fill(empty));

/** @type {(path: string, value: any) => Promise<void>} */
const assign = async (path, value) => {
  const dot = path.lastIndexOf(".");
  (await find(path.slice(0, dot)))[path.slice(dot + 1)] = value;
};

/** @param {string} path */
async function find(path) {
  const [first = "", ...rest] = path.split(".");
  const follow = (/** @type {any} */ root) =>
    rest.reduce((thing, name) => thing?.[name] ?? new Map(children(thing)).get(name), root);
  if (first === "gamespec") return follow({ grid, assign, list: Array.of.bind(Array) });
  // What the result `game` lacks may be in game.js.
  const own = follow(results.get(first));
  if (results.has(first) && (own !== undefined || !fileOf(first))) return own;
  if (!modules.has(first)) modules.set(first, await load(first));
  return follow(modules.get(first));
}

/** @param {[string, any]} root */
function look(root) {
  const leaves = [];
  const paths = new Map();
  const queue = [root];
  for (const [path, thing] of queue) {
    if (leaves.length >= MOST_VALUES) break;
    if (typeof thing !== "object" || thing === null) {
      const isPlain =
        typeof thing === "boolean" || Number.isInteger(thing) || (thing ?? null) === null;
      leaves.push([path, isPlain ? (thing ?? null) : String(thing).slice(0, MOST_TEXT)]);
      continue;
    }
    const items = children(thing);
    if (!identities.has(thing)) identities.set(thing, identities.size);
    if (isList(thing)) leaves.push([`${path}.length`, items.length]);
    leaves.push([path, `@${identities.get(thing)}`]);
    paths.set(thing, (paths.get(thing) ?? 0) + 1);
    if (paths.get(thing) > MOST_PATHS) continue;
    for (const [name, item] of items.slice(0, MOST_ITEMS)) queue.push([`${path}.${name}`, item]);
  }
  return leaves;
}

const isClass = (/** @type {Function} */ it) =>
  /^class\b/.test(String(it)) ||
  Object.keys(it.prototype ?? {}).length > 0 ||
  (/^[A-Z]/.test(it.name) && /\bthis\./.test(String(it)));

/**
 * @param {string} path
 * @param {any} owner
 * @returns {object[]}
 */
function callables(path, owner, depth = 0) {
  return properties(owner).flatMap(([name, member]) => {
    if (member === page || libraries.has(member)) return [];
    const isNamespace =
      depth === 0 && modules.has(path) && Object(member) === member && !isList(member);
    const inner = isNamespace ? callables(`${path}.${name}`, member, 1) : [];
    if (typeof member !== "function" || String(member).includes("[native code]")) return inner;
    const heading = /^class\b/.test(String(member))
      ? /constructor\s*\(([^)]*)/
      : /^(?:[^(=]*\(|)([^)]*?)(?:\)|=>)/;
    const listed = heading.exec(String(member))?.[1] ?? "";
    // A pair or an object that is taken apart is one parameter.
    const names = listed.replace(/[[{][^\]}]+[\]}]/g, "cell").split(/\s*,\s*/);
    const parameters = Array.from({ length: member.length }, (_, at) => [names[at] ?? "", ""]);
    const isPublic = !name.startsWith("_") && (owner.gamespecOffers?.(member) ?? true);
    return [
      { path: `${path}.${name}`, is_public: isPublic, is_class: isClass(member), parameters },
      ...inner,
    ];
  });
}

/** @param {any} value */
async function argument(value) {
  // A square may be wanted as a pair or as an object.
  if (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)) {
    const [row, col] = value;
    return Object.assign(value, { row, col, column: col, x: row, y: col });
  }
  if (typeof value !== "string" || !value.startsWith("$")) return value;
  if (value.endsWith("()"))
    return (/** @type {any[]} */ ...told) => void results.set(value.slice(1), told);
  return find(value.slice(1));
}

/** @param {any} thing */
function isAGame(thing) {
  const shape = (/** @type {any} */ it) => children(it).map(([name]) => name);
  const [game, names] = [results.get("game"), shape(thing)];
  const isAsLong = !isList(game) || names.length === shape(game).length;
  return (
    shape(game).length > 0 &&
    thing?.constructor === game.constructor &&
    isAsLong &&
    shape(game).every((name) => names.includes(name))
  );
}

/**
 * @param {any[]} call
 * @param {string} name
 */
async function call([path, ...given], name) {
  results.delete(name);
  try {
    const callee = await find(path);
    const owner = await find(path.replace(/\.[^.]*$/, ""));
    const values = await Promise.all(given.map(argument));
    printed = "";
    let result = callee;
    if (typeof callee === "function")
      result = isClass(callee) ? new callee(...values) : await callee.apply(owner, values);
    results.set(name, result);
    const parts = name === "result" ? [result, ...children(result).map(([, part]) => part)] : [];
    results.set("game", parts.find(isAGame) ?? results.get("game"));
    return { printed, raised: null, is_deliberate: false };
  } catch (/** @type {any} */ error) {
    const slip =
      /Cannot (read|set|assign|destructure|access|add)|is not (a |defined|iterable)|call stack|Invalid array length|keyboard/;
    const isDeliberate = !slip.test(String(error));
    const places = String(error?.stack)
      .split("\n")
      .filter((line) => line.includes(process.cwd()) && !line.includes(__filename));
    const lines = isDeliberate
      ? []
      : places.slice(0, 5).map((line) => line.replace(`${process.cwd()}/`, ""));
    return {
      printed,
      raised: [String(error).slice(0, MOST_TEXT), ...lines].join("\n"),
      is_deliberate: isDeliberate,
    };
  }
}

/** @param {any} request */
async function answer(request) {
  if (request.op === "call") return call(request.call, request.name);
  if (request.op === "look") return [...results].flatMap(look);
  if (request.op === "members") {
    const found = find(request.path).then((it) => ({
      callables: callables(request.path, it),
      enums: [],
    }));
    return found.catch((error) => ({ callables: [], enums: [], error: String(error) }));
  }
  resets += 1;
  [results, modules, identities].forEach((kept) => kept.clear());
  Object.keys(require.cache)
    .filter((file) => !relative(".", file).startsWith("."))
    .forEach((file) => delete require.cache[file]);
  return null;
}

/**
 * Stands in for every part of a web page: it takes any call, and is empty.
 * @type {any}
 */
const page = new Proxy(function () {}, {
  get(_, name) {
    if (name === Symbol.toPrimitive) return () => "";
    if (name === Symbol.iterator) return () => [].values();
    if (name === "hasChildNodes") return () => false;
    return /^then$|^(first|last)(Element)?Child$/.test(String(name)) ? undefined : page;
  },
  set: () => true,
  apply: () => page,
});

async function main() {
  const alert = (/** @type {any} */ text) => console.log(text);
  const localStorage = { getItem: () => null, setItem: page, removeItem: page, clear: page };
  Object.defineProperty(globalThis, "localStorage", { value: localStorage });
  Object.assign(globalThis, { document: page, alert });
  const requests = require("readline").createInterface({ input: process.stdin });
  const reply = process.stdout.write.bind(process.stdout);
  const keep = (/** @type {any} */ text) =>
    Boolean((printed = (printed + text).slice(0, MOST_TEXT)));
  Object.defineProperty(process, "stdin", { value: new (require("stream").PassThrough)() });
  process.stdout.write = keep;
  for (const level of /** @type {const} */ (["log", "info", "warn", "error"])) {
    console[level] = (...parts) => keep(`${format(...parts)}\n`);
  }
  for await (const line of requests) {
    const request = JSON.parse(line);
    reply(`${JSON.stringify({ id: request.id, value: await answer(request) })}\n`);
  }
  process.exit();
}

main();
