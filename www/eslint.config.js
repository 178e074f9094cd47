import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "pkg", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-restricted-globals": ["error", { name: "indexedDB", message: "Computers are shared." }],
    },
  },
);
