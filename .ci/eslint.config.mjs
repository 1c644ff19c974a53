import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**", "tests/toolchains/web/**", "benches/*.mjs"], languageOptions: { globals: globals.browser } },
  { ignores: ["src/**/*.js"], languageOptions: { globals: globals.node } },
  // A skeleton's parameters wait for the student.
  { files: ["kits/javascript/*/engine.cjs"], rules: { "no-unused-vars": ["error", { args: "none" }] } },
];
