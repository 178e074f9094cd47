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

/** Worth 5 of the Wallet story's 17 points. */
export const RETELLING = "Uma senhora estava fazendo compras. Sua carteira caiu da sua bolsa.";

export const ABSTRACT = [
  "Este trabalho apresenta um sensor de umidade para hortas urbanas.",
  "O sensor mede a umidade do solo a cada hora.",
  "As medidas do sensor foram comparadas com as de um aparelho comercial.",
  "Os resultados mostram que o sensor é preciso e barato.",
].join(" ");

/** Types the retelling into Recall and waits for its score. */
export async function scoreRetelling(page: Page): Promise<void> {
  await page.getByTestId("transcript").fill(RETELLING);
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
}

export async function drawGrid(page: Page): Promise<void> {
  await page.getByTestId("open-coherence").click();
  await page.getByTestId("abstract").fill(ABSTRACT);
  await expect(page.getByTestId("grid")).toContainText("sensor");
}

/** A file for `setInputFiles`. */
export function file(
  name: string,
  content: string | Buffer,
): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}
