// What the tests of the Cohort view do again and again.

import { readFileSync } from "node:fs";
import type { Work } from "@pkg/meada";
import type { Locator, Page } from "@playwright/test";
import { expect, file } from "./fixtures.ts";

export async function expectScored(page: Page, count: number): Promise<void> {
  await expect(page.getByTestId("cohort-table")).toHaveAttribute("data-scored", String(count), {
    timeout: 80_000,
  });
}

export async function addFiles(page: Page, files: Record<string, string>): Promise<void> {
  await page.getByTestId("open-cohort").click();
  await page
    .getByTestId("cohort-files")
    .setInputFiles(Object.entries(files).map(([name, content]) => file(name, content)));
}

export function csv(rows: (string | number)[][]): string {
  return rows.map((row) => row.map((cell) => `"${cell}"`).join(";")).join("\n");
}

export function cells(page: Page, column: string): Locator {
  return page.getByTestId("cohort-table").locator(`[data-column="${column}"]`);
}

export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByTestId(button).click(),
  ]);
  return readFileSync(await download.path());
}

export async function exportAs(page: Page, format: string): Promise<Buffer> {
  await page.getByTestId("export-format").selectOption(format);
  return downloaded(page, "export");
}

export async function exportedRows(page: Page): Promise<Record<string, string | number | null>[]> {
  return JSON.parse(String(await exportAs(page, "json")));
}

/** Saves the work, changes it as another version or another rater might have, and opens that. */
export async function reopen(page: Page, change: (work: Work) => void): Promise<void> {
  const work: Work = JSON.parse(String(await downloaded(page, "save-work")));
  change(work);
  await page.getByTestId("work-file").setInputFiles(file("outro.meada", JSON.stringify(work)));
}
