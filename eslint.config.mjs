// @ts-check
import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

/** @type {{exclude: string[]}} The scripts that are exempt from both checks. Add none. */
const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: [".*/", ...exclude] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
