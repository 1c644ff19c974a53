// Stands in for the packages chalk and colors, which a submission comes without.
"use strict";

const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const UNSEEN = ["bold", "dim", "italic", "underline", "inverse", "gray", "grey", "reset"];

/** @type {Record<string, string>} */
const codes = Object.fromEntries([
  ...UNSEEN.map((name) => [name, ""]),
  ...COLOURS.flatMap((name, at) => {
    const behind = `bg${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    return [
      [name, `\x1b[${30 + at}m`],
      [`${name}Bright`, `\x1b[${90 + at}m`],
      [behind, `\x1b[${40 + at}m`],
      [`${behind}Bright`, `\x1b[${100 + at}m`],
    ];
  }),
]);

/** @type {(opening: string) => (...parts: any[]) => string} */
function style(opening) {
  const paint = (/** @type {any[]} */ ...parts) => `${opening}${parts.join(" ")}\x1b[0m`;
  for (const [name, code] of Object.entries(codes)) {
    Object.defineProperty(paint, name, { get: () => style(opening + code) });
  }
  return paint;
}

// With colors, a text is painted as in "O".red.
for (const [name, code] of Object.entries(codes).filter(([name]) => !(name in String.prototype))) {
  Object.defineProperty(String.prototype, name, {
    get() {
      return style(code)(this);
    },
  });
}

module.exports = style("");
