// Playwright drives only its own build of Firefox. Puppeteer drives the real one, by WebDriver BiDi.

import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { launch, type Browser } from "puppeteer-core";
import { ABSTRACT, RETELLING } from "./fixtures.ts";
import { findProgram } from "./programs.ts";

let browser: Browser;

test.beforeAll(async () => {
  browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
  });
});

test.afterAll(() => browser.close());

test("Firefox does both jobs, on the site and from meada.html", async ({ baseURL }) => {
  test.slow();
  for (const url of [baseURL!, pathToFileURL("dist/meada.html").href]) {
    const page = await browser.newPage();
    page.on("dialog", (dialog) => void dialog.accept());
    const find = (id: string) => page.locator(`[data-testid="${id}"]`);
    const text = (id: string) =>
      expect.poll(() =>
        find(id)
          .map((node) => node.textContent)
          .wait(),
      );
    await page.goto(url);
    await find("transcript").fill(RETELLING);
    await text("total").toBe("5 / 17");
    await find("immediate-SENHORA").click();
    await text("total").toBe("4 / 17");
    if (url === baseURL)
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await page.reload();
    await text("total").toBe("4 / 17");
    await find("open-coherence").click();
    await find("abstract").fill(ABSTRACT);
    await text("grid").toContain("sensor");
  }
});
