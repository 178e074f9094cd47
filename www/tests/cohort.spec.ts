import type { Page } from "@playwright/test";
import {
  addFiles,
  cells,
  csv,
  downloaded,
  expectScored,
  exportAs,
  exportedRows,
  reopen,
} from "./cohort.ts";
import { ABSTRACT, expect, expectAccessible, file, RETELLING, test } from "./fixtures.ts";
import { worth, writeStudy } from "./folder.ts";

/** As from the desktop, which no event made by a script can imitate. */
async function drop(page: Page, path: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 250, data });
  }
}

test.describe("offline after the first visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a folder of 200 mixed files is dropped, reviewed, saved, reopened and exported", async ({
    page,
    context,
  }, info) => {
    test.slow();
    const expected = writeStudy(info.outputPath("estudo"), 100);
    await page.getByTestId("open-cohort").click();
    await expect(page.getByTestId("cohort-story")).toHaveValue("wallet");
    await drop(page, info.outputPath("estudo"));
    await expectScored(page, 200);
    const bad = page.getByTestId("bad-files").getByRole("listitem");
    await expect(bad).toHaveCount(2);
    await expect(bad.filter({ hasText: "estudo/laudo.pdf" })).toContainText("não lê este tipo");
    await expect(bad.filter({ hasText: "estudo/cortado.docx" })).toContainText("danificado");
    await expect(cells(page, "retained").first()).toHaveText("50%");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    const imported = await exportedRows(page);
    expect(imported).toMatchObject(
      expected.map(({ total, ...rest }) => ({ ...rest, total_auto: total })),
    );

    await page.getByTestId("panel-review").click();
    const name = await page.getByTestId("review-name").innerText();
    const total = Number(await page.getByTestId("review-total").innerText());
    await page.locator('[data-unit="PEQUENA"]').click();
    await page.keyboard.press("s");
    await expect(page.getByTestId("review-total")).toHaveText(String(total + 1));
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("review-progress")).toHaveText("1 de 200 conferidos");
    await page.getByTestId("panel-table").click();
    const reviewed = await exportedRows(page);
    expect(reviewed.filter((row) => row.reviewed)).toMatchObject([
      {
        person: name.split(",")[0],
        total_auto: total,
        total_reviewed: total + 1,
        pequena_auto: 0,
        pequena_reviewed: 1,
      },
    ]);

    const saved = await downloaded(page, "save-work");
    await page.getByRole("button", { name: "Remover todos" }).click();
    await expect(page.getByTestId("cohort-table")).toBeHidden();
    await page.getByTestId("work-file").setInputFiles(file("estudo.meada", saved));
    await expectScored(page, 200);
    expect(await exportedRows(page)).toEqual(reviewed);
    expect(String(await exportAs(page, "csv"))).toMatch(
      /^person,source,.*\nP1,estudo\/Controle\/P1_imediato.txt,/,
    );
    expect(String(await exportAs(page, "csv_excel"))).toMatch(/^\ufeffPessoa;Arquivo;[^]*;71,5;/);

    // The workbook is checked by reading it back as a cohort.
    const workbook = await exportAs(page, "xlsx");
    await page.getByRole("button", { name: "Remover todos" }).click();
    await page.getByTestId("cohort-files").setInputFiles(file("saída.xlsx", workbook));
    await expectScored(page, 200);
    expect(await exportedRows(page)).toMatchObject(
      expected.map(({ total, ...rest }) => ({ ...rest, total_auto: total })),
    );
  });
});

const PEOPLE = csv([
  ["pessoa", "momento", "texto"],
  ["P10", "imediato", worth(2)],
  ["<b>=Ana</b>", "imediato", `${worth(3)} <img src=x>`],
  ["P2", "tardio", worth(1)],
  ["P2", "imediato", worth(4)],
]);

test("the export has the rows on screen, in their order, and markup stays text", async ({
  page,
}) => {
  await addFiles(page, { "pessoas.csv": PEOPLE });
  await expect(cells(page, "total")).toHaveText(["3", "4", "1", "2"]);
  await expect(cells(page, "retained")).toHaveText(["–", "25%", "25%", "–"]);
  await expectAccessible(page);
  const sort = page.getByRole("button", { name: "Total", exact: true });
  await sort.click();
  await sort.click();
  await expect(cells(page, "total")).toHaveText(["4", "3", "2", "1"]);
  expect((await exportedRows(page)).map((row) => row.total_reviewed)).toEqual([4, 3, 2, 1]);
  await page.getByTestId("panel-map").click();
  await expect(cells(page, "person").nth(1)).toHaveText("<b>=Ana</b>");
  await expect(cells(page, "unit TELEFONE_TOCOU")).toHaveText(["●", "●", "●", "·"]);
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("p2");
  expect(await exportedRows(page)).toMatchObject([
    { retained_reviewed: 25 },
    { retained_reviewed: 25 },
  ]);
});

test("edits pair a person up, reach both retellings, and go with them to the report", async ({
  page,
}) => {
  await addFiles(page, { "a.txt": worth(4), "b.txt": worth(2) });
  await expectScored(page, 2);
  await cells(page, "moment").getByRole("combobox").first().selectOption("immediate");
  await cells(page, "moment").getByRole("combobox").last().selectOption("delayed");
  await cells(page, "person").getByRole("textbox").first().fill("Zélia");
  await cells(page, "person").getByRole("textbox").last().fill("zelia");
  await expect(cells(page, "retained")).toHaveText(["50%", "50%"]);
  await cells(page, "age").getByRole("spinbutton").first().pressSequentially("72");
  await expect(cells(page, "age").getByRole("spinbutton").last()).toHaveValue("72");
  await page.getByRole("button", { name: "Abrir: zelia, tardio" }).click();
  await expect(page.getByTestId("total")).toHaveText("4 / 17");
  await expect(page.getByTestId("delayed-total")).toHaveText("2 / 17");
  await page.getByTestId("delayed-SENHORA").click();
  await page.getByTestId("open-cohort").click();
  await expect(cells(page, "retained")).toHaveText(["25%", "25%"]);
});

test("columns are asked for when unclear, and can be changed", async ({ page }) => {
  const table = csv([
    ["código", "texto 1", "texto 2"],
    ["A", worth(1), worth(3)],
    ["B", worth(2), worth(4)],
  ]);
  await addFiles(page, { "dois.csv": table });
  const map = page.getByRole("group", { name: "dois.csv" });
  await expect(map).toContainText("qual coluna tem os textos");
  await expectAccessible(page);
  const choose = async (column: string) => {
    await map.getByRole("combobox", { name: "Texto", exact: true }).selectOption(column);
    await map.getByRole("button", { name: "Ler com estas colunas" }).click();
  };
  await choose("texto 1");
  await expect(cells(page, "total")).toHaveText(["1", "2"]);
  await page.getByText("Colunas de dois.csv: Texto = “texto 1”, Pessoa = “código”").click();
  await choose("texto 2");
  await expect(cells(page, "total")).toHaveText(["3", "4"]);
});

test("a table read again replaces its texts in the story that they moved to", async ({ page }) => {
  await page.getByTestId("open-cohort").click();
  await page.getByTestId("cohort-story").selectOption("lucia");
  await addFiles(page, { "pessoas.csv": PEOPLE });
  await expectScored(page, 4);
  await page.getByTestId("cohort-story").selectOption("wallet");
  await page.getByRole("button", { name: "Passar para" }).click();
  await page.getByText("Colunas de pessoas.csv").click();
  await page.getByTestId("tables").getByRole("combobox", { name: "Momento" }).selectOption("");
  await page.getByRole("button", { name: "Ler com estas colunas" }).click();
  await expect(cells(page, "moment").getByRole("combobox").first()).toHaveValue("");
  await expect(page.getByTestId("cohort-story")).toContainText(/Carteira[^·]*· 4[^·]*$/);
});

test("an unclear speaker is asked for, and a text with no score gets its cause and no zero", async ({
  page,
}) => {
  const dialogue = `L1: O telefone tocou. Ela foi para sua casa.\nL2: ${RETELLING}`;
  await addFiles(page, {
    "a.txt": dialogue,
    "b.txt": dialogue,
    "c.txt": dialogue,
    "d.txt": "((risos))",
  });
  await expect(page.getByTestId("unscored")).toContainText("d.txt: Não há palavras do paciente");
  await expectAccessible(page);
  const question = page.getByTestId("speaker-question");
  await question.getByRole("button", { name: "L1" }).click();
  await expect(cells(page, "total")).toHaveText(["2", "–", "–", "–"]);
  await question.getByRole("checkbox").check();
  await question.getByRole("button", { name: "L2" }).click();
  await expect(cells(page, "total")).toHaveText(["2", "5", "5", "–"]);
  expect((await exportedRows(page))[3]).toMatchObject({ scored: 0, total_reviewed: null });
});

test("pasted texts come in, the same file only once, and a wrong story can be put right", async ({
  page,
}) => {
  await page.getByTestId("open-cohort").click();
  await expectAccessible(page);
  await page.getByTestId("cohort-story").selectOption("lucia");
  await page.getByRole("button", { name: "Colar" }).click();
  await page.getByTestId("cohort-paste").fill(`${worth(2)}\n\n${worth(3)}`);
  await page.getByLabel("Vários, separados por linha em branco").check();
  await page.getByRole("button", { name: "Adicionar à coorte" }).click();
  await expectScored(page, 2);
  await page.getByTestId("cohort-story").selectOption("wallet");
  await page.getByRole("button", { name: "Passar para" }).click();
  await expect(cells(page, "total")).toHaveText(["2", "3"]);
  await addFiles(page, { "a.txt": worth(1) });
  await addFiles(page, { "a.txt": worth(1), "b.txt": worth(1) });
  await expect(page.getByTestId("receipt")).toHaveText(
    "1 texto adicionado. 1 já estava na coorte.",
  );
  await expectScored(page, 4);
});

test("the queue starts with the most doubtful, and is worked by keyboard alone", async ({
  page,
}) => {
  await addFiles(page, { "a.txt": worth(2), "b.txt": worth(3), "c.txt": worth(4) });
  await expectScored(page, 3);
  await reopen(page, ({ retellings }) => {
    for (const { score } of retellings) for (const unit of score!.units) unit.doubtful = false;
    const doubt = (at: number, id: string, probability: number) =>
      Object.assign(
        retellings[at].score!.units.find((unit) => unit.id === id)!,
        { probability, doubtful: true },
      );
    doubt(1, "SENHORA", 0.7);
    doubt(1, "TELEFONE_TOCOU", 0.55);
    doubt(2, "MENINA", 0.25);
  });
  await expect(cells(page, "standing")).toHaveText(["a conferir", "2 em dúvida", "1 em dúvida"]);
  await page.getByTestId("panel-review").press("Enter");
  const [name, total] = [page.getByTestId("review-name"), page.getByTestId("review-total")];
  await expect(name).toHaveText("b");
  await expect(page.locator("mark.active")).toHaveText("telefone tocou");
  await page.keyboard.press("n");
  await expect(total).toHaveText("2");
  await expect(page.locator("mark.active")).toHaveText("senhora");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(name).toHaveText("c");
  await page.keyboard.press("Space");
  await expect(total).toHaveText("5");
  await page.keyboard.press("ArrowLeft");
  await expect(name).toHaveText("b ✓ conferido");
  for (const next of ["c", "a", "a ✓ conferido"]) {
    await page.keyboard.press("Enter");
    await expect(name).toHaveText(next);
  }
  await page.getByTestId("panel-table").click();
  await expect(cells(page, "total")).toHaveText(["2", "2", "5"]);
  await expect(cells(page, "automatic")).toHaveText(["2", "3", "4"]);
});

test("a large cohort can be stopped, resumed and scrolled, and a reload does not hide its loss", async ({
  page,
}) => {
  test.slow();
  const rows = Array.from({ length: 10_000 }, (_, at) => [`P${at + 1}`, worth(1 + (at % 4))]);
  await addFiles(page, { "grande.csv": csv([["pessoa", "texto"], ...rows]) });
  await page
    .getByTestId("progress")
    .filter({ hasText: "Pontuando" })
    .getByRole("button")
    .dispatchEvent("click");
  await expect(page.getByText("Pontuação interrompida")).toBeVisible();
  await expect(page.getByTestId("export")).toBeDisabled();
  await page.getByRole("button", { name: "Continuar" }).click();
  await expectScored(page, 10_000);
  expect(await cells(page, "total").count()).toBeLessThan(60);
  await page
    .getByTestId("cohort-table")
    .evaluate((table) => (table.scrollTop = table.scrollHeight));
  await expect(cells(page, "person").last()).toHaveText("P10000");
  await expect(page.getByText("grande demais para a aba guardar: se")).toBeVisible();
  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
  expect(warning.type()).toBe("beforeunload");
  await expect(page.getByRole("alert")).toContainText("Abra o arquivo que você salvou");
});

test("more texts than a cohort holds are refused whole", async ({ page }) => {
  const half = `pessoa;texto\n${Array.from({ length: 25_001 }, (_, at) => `${at};${worth(1)}`).join("\n")}`;
  await addFiles(page, { "a.csv": half, "b.csv": half });
  await expect(page.getByRole("alert")).toContainText("comporta até 50.000 textos");
  await expect(page.getByTestId("cohort-table")).toBeHidden();
});

test("a class's abstracts get the same table, and each opens in Coherence", async ({ page }) => {
  await page.getByTestId("open-cohort").click();
  await page.getByTestId("cohort-abstracts").click();
  await addFiles(page, {
    "Ana.txt": ABSTRACT,
    "Bia.txt": "Este trabalho tem uma só frase.",
    "Caio.txt": `${ABSTRACT} O sensor custa pouco.`,
  });
  await expectScored(page, 2);
  await expect(cells(page, "sentences")).toHaveText(["4", "", "5"]);
  await expect(page.getByTestId("unscored")).toContainText("Bia.txt");
  await expectAccessible(page);
  expect(await exportedRows(page)).toMatchObject([
    { person: "Ana", sentences: 4 },
    { thread: null },
    { sentences: 5 },
  ]);
  await page.getByRole("button", { name: "Abrir: Ana" }).click();
  await expect(page.getByTestId("abstract")).toHaveValue(ABSTRACT);
  await expect(page.getByTestId("grid")).toContainText("sensor");
});
