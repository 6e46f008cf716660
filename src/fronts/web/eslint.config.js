import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["page/**/*.js", "package/*.js", "site/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Names and messages must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["tests/**/*.js", "site/build.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
