import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/src/dist/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand some functions to a page.
  {
    files: ["**/src/test/js/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["static/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A site's text must stay text: use el().",
        })),
      ],
    },
  },
];
