import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "speed.ts",
  outputDir: "../test-results",
  reporter: "dot",
  timeout: 20 * 60_000,
  use: {
    ...tests.use,
    actionTimeout: 60_000,
    launchOptions: {
      ...tests.use?.launchOptions,
      args: [
        // A frame is painted when it is ready, so that no figure holds a wait for the screen.
        "--disable-frame-rate-limit",
        "--disable-gpu-vsync",
        "--enable-blink-features=ForceEagerMeasureMemory",
      ],
    },
  },
});
