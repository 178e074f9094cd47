import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/programs.ts";

const port = Number(process.env.PORT ?? 4179);

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 1,
  use: {
    // Under a sub-path, as on GitHub Pages.
    baseURL: `http://localhost:${port}/meada/`,
    locale: "pt-BR",
    serviceWorkers: "block",
    launchOptions: { executablePath: findProgram("chromium", "chromium-browser", "google-chrome") },
  },
  webServer: { command: `npm run preview -- --base /meada/ --strictPort --port ${port}`, port },
});
