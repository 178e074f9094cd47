import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, file, RETELLING, test } from "./fixtures.ts";

const units = (page: Page) => page.getByTestId("story-units").locator("[lang]");
const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

test.beforeEach(({ page }) => page.getByTestId("open-stories").click());

async function create(page: Page): Promise<void> {
  await page.getByTestId("story-title").fill("O piquenique");
  await page
    .getByTestId("story-text")
    .fill("Marta fez um bolo // começou a chover (caiu um temporal)");
  await expect(page.getByTestId("proposed-units").getByRole("listitem")).toHaveCount(2);
  await page.getByTestId("create-story").click();
}

test("a pasted story is tried at once, and then scores in Recall", async ({ page }) => {
  await expectAccessible(page);
  await create(page);
  await page.getByTestId("trial").fill("Aí caiu um temporal.");
  await expect(page.getByTestId("trial-total")).toHaveText("1 / 2");
  await press(page, "começou a chover");
  await page.getByTestId("unit-points").fill("0.5");
  await page.getByTestId("unit-kind").selectOption("main");
  await page.getByTestId("unit-points").blur();
  await expect(page.getByTestId("trial-total")).toHaveText("0,5 / 1,5");
  await expectAccessible(page);
  await page.getByTestId("use-story").click();
  await page.getByTestId("transcript").fill("A Marta fez um bolo e começou a chover.");
  await expect(page.getByTestId("total")).toHaveText("1,5 / 1,5");
  await expect(page.getByTestId("totals")).toContainText("Principais");
});

test("units split, move, merge and come back", async ({ page }) => {
  await create(page);
  await press(page, "Dividir antes de fez");
  await press(page, "Descer");
  await expect(units(page)).toHaveText(["fez um bolo", "Marta", "começou a chover"]);
  await press(page, "Juntar à seguinte");
  await expect(units(page)).toHaveText(["fez um bolo", "Marta começou a chover"]);
  await press(page, "Desfazer");
  await expect(units(page)).toHaveCount(3);
});

test("an exported story imports again beside the first", async ({ page }) => {
  await create(page);
  await page.getByTestId("trial").fill("Ela preparou uma torta.");
  await page.getByTestId("unit-accept").fill("preparou uma torta");
  await page.getByTestId("unit-accept").press("Enter");
  await expect(page.getByTestId("trial-total")).toHaveText("1 / 2");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByTestId("export-story").click(),
  ]);
  const toml = readFileSync(await download.path(), "utf8");
  expect(toml).toContain('accept = ["preparou uma torta"]');
  await page.getByTestId("story-file").setInputFiles(file("a.toml", toml));
  await expect(page.getByRole("button", { name: /O piquenique/ })).toHaveCount(2);
  await page
    .getByTestId("story-file")
    .setInputFiles(file("b.toml", toml.replace("label", "lable")));
  await expect(page.getByRole("alert")).toContainText("linha 7");
});

test("a copy of a built-in story scores as it does, and can be changed", async ({ page }) => {
  await press(page, "História da Carteira");
  await expect(page.getByTestId("unit-label")).toBeDisabled();
  await page.getByTestId("copy-story").click();
  await page.getByTestId("trial").fill(RETELLING);
  await expect(page.getByTestId("trial-total")).toHaveText("5 / 17");
  await page.getByRole("button", { name: "Remover", exact: true }).click();
  await expect(page.getByTestId("trial-total")).toHaveText("4 / 16");
});
