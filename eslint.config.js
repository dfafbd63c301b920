import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["web/script/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "web/tsconfig.json" } },
  },
  {
    files: ["web/serve/*.js", "web/stepper/*.js"],
    rules: { "no-undef": "off" }, // tsc knows the browser's names
  },
  {
    files: ["tests/web/*.js", "bench/*.js"],
    languageOptions: { globals: { Buffer: "readonly", URL: "readonly", console: "readonly", process: "readonly", performance: "readonly", Event: "readonly", URLSearchParams: "readonly", document: "readonly", window: "readonly" } },
  },
);
