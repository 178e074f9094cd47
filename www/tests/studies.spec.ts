// What is drawn from a reviewed cohort: agreement with a second rater, a model, reference groups.

import type { Page } from "@playwright/test";
import { addFiles, cells, csv, expectScored, reopen } from "./cohort.ts";
import { expect, expectAccessible, file, test } from "./fixtures.ts";
import { worth } from "./folder.ts";

test("a second rater's table gives kappa, the ICC and a plot", async ({ page }) => {
  await addFiles(page, {
    "A.txt": worth(1),
    "B.txt": worth(2),
    "C.txt": worth(3),
    "D.txt": worth(4),
  });
  await expectScored(page, 4);
  await page.getByTestId("panel-raters").click();
  const give = (rows: (string | number)[][]) =>
    page.getByTestId("rater-file").setInputFiles(file("outra.csv", csv(rows)));
  await give([
    ["pessoa", "total"],
    ["Z", 3],
  ]);
  await expect(page.getByRole("alert")).toContainText("outra.csv: Nenhuma pessoa");
  await give([
    ["pessoa", "TELEFONE_TOCOU", "total"],
    ["A", 0, 2],
    ["B", 0, 3],
    ["C", 1, 4],
    ["D", 1, 5],
    ["Z", 1, 1],
  ]);
  await expect(page.getByTestId("matched")).toHaveText("4");
  // Mean squares of 10/3 for people, 2 for raters and 0 for error give 10/13.
  await expect(page.getByTestId("icc")).toHaveText("0,77");
  await expect(page.getByTestId("bias")).toHaveText("-1");
  // They agree on 3 of 4, where chance gives half.
  await expect(page.getByRole("row", { name: "telefone tocou" }).getByRole("cell")).toHaveText([
    "4",
    "75%",
    "0,5",
  ]);
  await expect(page.getByTestId("bland-altman").locator("circle")).toHaveCount(4);
  await expect(page.getByText("Sem um reconto correspondente")).toContainText("1");
  await expectAccessible(page);
});

/** Imports people's texts and has them all reviewed with the same decisions. */
async function reviewed(
  page: Page,
  people: string[][],
  overrides: (text: string) => Record<string, boolean> = () => ({}),
): Promise<void> {
  await addFiles(page, {
    "coorte.csv": csv([
      ["pessoa", "grupo", "texto"],
      ...people.map((row, at) => [`P${at}`, ...row]),
    ]),
  });
  await expectScored(page, people.length);
  await reopen(page, ({ retellings }) => {
    for (const retelling of retellings)
      Object.assign(retelling, { reviewed: true, overrides: overrides(retelling.text) });
  });
  await expect(cells(page, "standing").first()).toContainText("conferido");
  await page.getByTestId("panel-learning").click();
}

test("a model that is no better cannot be adopted, and too few people get a message", async ({
  page,
}) => {
  await reviewed(
    page,
    [1, 2, 3, 4, 4].map((points) => ["", worth(points)]),
  );
  const learn = page.getByRole("button", { name: "Testar um novo modelo" });
  await learn.click();
  await expect(page.getByText("não supera o atual")).toBeVisible();
  await expect(page.getByRole("button", { name: "Adotar" })).toBeHidden();
  await page.getByTestId("panel-table").click();
  await page.getByRole("button", { name: "Remover: P0" }).click();
  await page.getByTestId("panel-learning").click();
  await learn.click();
  await expect(page.getByRole("alert")).toContainText("5 pessoas ou mais, e há 4");
});

test("a better model goes to a copy of the story, and changes scores only when asked", async ({
  page,
}) => {
  const own = "Veio um passarinho azul.";
  const people = Array.from({ length: 30 }, (_, at) => [
    "",
    `${worth(1 + (at % 3))} ${at % 2 ? "" : own}`,
  ]);
  await reviewed(page, people, (text) => ({ MENINA: text.includes(own) }));
  await page.getByRole("button", { name: "Testar um novo modelo" }).click();
  await expect(page.getByTestId("lesson")).toContainText("Novo modelo");
  await expect(page.getByTestId("cohort-story")).toHaveValue("wallet");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Adotar o novo modelo" }).click();
  await expect(page.getByTestId("cohort-story")).toHaveValue("wallet-2");
  await page.getByTestId("panel-table").click();
  const first = (column: string) => cells(page, column).first();
  await expect(first("total")).toHaveText("2");
  await expect(first("automatic")).toHaveText("1");
  await page.getByRole("button", { name: "Pontuar de novo" }).click();
  await expect(first("automatic")).toHaveText("2");
  await expect(first("total")).toHaveText("2");
});

test("diagnoses give the story reference groups, with screening only if it holds up", async ({
  page,
}) => {
  const group = (name: string, lowest: number) =>
    Array.from({ length: 14 }, (_, at) => [name, worth(lowest + (at % 2))]);
  await reviewed(page, [...group("Controle", 3), ...group("Clínica", 1), ...group("Iguais", 3)]);
  const build = page.getByRole("button", { name: "Calcular os grupos" });
  await expect(page.getByLabel("Controle (14)")).toHaveValue("control");
  await page.getByLabel("Iguais (14)").selectOption("mci");
  await build.click();
  await expect(page.getByTestId("sample")).toContainText("Não haverá estimativa");
  await page.getByLabel("Iguais (14)").selectOption("");
  await page.getByLabel("Clínica (14)").selectOption("alzheimer");
  await build.click();
  await expect(page.getByTestId("sample")).toContainText("Haverá estimativa");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Usar estes grupos" }).click();
  await expect(page.getByTestId("outdated")).toBeHidden();
  await page.getByTestId("panel-table").click();
  await page.getByRole("button", { name: "Abrir: P0" }).click();
  await expect(page.locator(".recall")).toContainText("n = 14, mediana 1,5");
});
