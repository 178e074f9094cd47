import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { markdown } from "./build/markdown.ts";
import { offline } from "./build/offline.ts";
import { oneFile } from "./build/one-file.ts";
import { sitePolicy } from "./build/policy.ts";

export default defineConfig({
  // Relative, so that the site works under any path.
  base: "./",
  appType: "mpa",
  plugins: [markdown(), sitePolicy(), offline(), oneFile()],
  resolve: { alias: { "@pkg": fileURLToPath(new URL("pkg", import.meta.url)) } },
  server: { fs: { allow: [".."] } },
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    // meada.html can hold only one script.
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
