import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Opens the page. A test fails if the page throws, breaks its policy or reaches another origin. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && new URL(url).hostname !== "localhost") faults.push(url);
    });
    page.on("dialog", (dialog) => void dialog.accept());
    await page.goto(baseURL!);
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Fails on any fault that axe finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
