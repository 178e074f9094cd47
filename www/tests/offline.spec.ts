import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { drawGrid, expect, RETELLING, scoreRetelling, test } from "./fixtures.ts";

test.use({ serviceWorkers: "allow" });

/** Serves a copy of the site, which the test may change or take down. */
async function host(folder: string): Promise<{ url: string; close: () => Promise<void> }> {
  cpSync("dist", folder, { recursive: true });
  const server = await preview({
    base: "/clinic/meada/",
    build: { outDir: folder },
    preview: { port: 0 },
  });
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}

async function cached(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit, both jobs work with the server gone", async ({ page }, info) => {
  const site = await host(info.outputPath("site"));
  await page.goto(site.url);
  await scoreRetelling(page);
  await cached(page);
  await site.close();
  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
  await drawGrid(page);
});

test("an update comes whole or not at all, when asked, and keeps the work", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  const site = await host(folder);
  const rewrite = (name: string, from: string | RegExp, to: string) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing!.addEventListener("statechange", resolve));
      return installing!.state;
    });
  await page.goto(site.url);
  await scoreRetelling(page);
  await cached(page);

  rewrite("index.html", "<body", "<body data-release='next'");
  rewrite("sw.js", /"version":"\w+"/, '"version":"next"');
  rmSync(join(folder, "icon-512.png"));
  expect(await lookForUpdate()).toBe("redundant");

  cpSync("dist/icon-512.png", join(folder, "icon-512.png"));
  expect(await lookForUpdate()).toBe("installed");
  await page.reload();
  await expect(page.locator("body")).not.toHaveAttribute("data-release");
  await page.getByRole("button", { name: "Atualizar agora" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
  await expect(page.getByTestId("transcript")).toHaveValue(RETELLING);
  await site.close();
});

test("the downloaded meada.html does both jobs from a disk, and asks for nothing", async ({
  page,
}, info) => {
  const link = page.getByRole("link", { name: "um só arquivo" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  await download.saveAs(info.outputPath("meada.html"));
  await page.goto(pathToFileURL(info.outputPath("meada.html")).href);
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /connect-src 'none'/);
  await scoreRetelling(page);
  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
  await drawGrid(page);
  expect(await page.evaluate(() => performance.getEntriesByType("resource").length)).toBe(0);
});
