import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules", "**/test-results"] },
  js.configs.recommended,
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["scripts/site/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["public/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, lunchRush: "readonly" } },
  },
  { files: ["public/boot.js", "public/language.js"], languageOptions: { ecmaVersion: 5 } },
];
