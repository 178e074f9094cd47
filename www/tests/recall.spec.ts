import { readFileSync } from "node:fs";
import { expect, expectAccessible, file, RETELLING, scoreRetelling, test } from "./fixtures.ts";

test("the evidence is marked in the text, and linked both ways to the checklist", async ({
  page,
}) => {
  await page.getByTestId("transcript").fill("🙂 Então a mulher ficou aliviada");
  await expect(page.getByTestId("immediate-SENHORA")).toBeChecked();
  const copy = page.locator(".immediate .highlighted-copy");
  await page.getByTestId("immediate-SENHORA").focus();
  await expect(copy.locator("mark.active")).toHaveText("mulher");
  await page.getByTestId("transcript").press("End");
  await expect(page.locator(".checklist tr.active th")).toHaveText("senhora aliviada");
});

test("an override outlives edits and a reload, beside the automatic score", async ({ page }) => {
  await scoreRetelling(page);
  await page.getByTestId("immediate-SENHORA").press("Space");
  await expect(page.getByTestId("total")).toHaveText("4 / 17");
  await page.getByTestId("transcript").fill(`${RETELLING} O telefone tocou.`);
  const totals = page.getByTestId("totals").getByRole("cell");
  await expect(totals).toContainText(["5 / 17", "6"]);
  await page.reload();
  await expect(totals).toContainText(["5 / 17", "6"]);
  await expect(page.getByTestId("immediate-SENHORA")).not.toBeChecked();
});

test("retention follows both scores, and is undefined after an immediate 0", async ({ page }) => {
  await scoreRetelling(page);
  await page.getByTestId("delayed-transcript").fill("Uma senhora estava fazendo compras.");
  await expect(page.getByTestId("totals")).toContainText("Retenção40%");
  await page.getByTestId("transcript").fill("Eu não lembro de nada disso.");
  await expect(page.getByTestId("totals")).toContainText("Retençãoindefinida");
});

test("no words, or another language, get a message and no score", async ({ page }) => {
  await page.getByTestId("transcript").fill("... ((risos))");
  await expect(page.getByText("Não há palavras do paciente")).toBeVisible();
  await page
    .getByTestId("transcript")
    .fill("A lady was shopping when her wallet fell out of her purse.");
  await expect(page.getByText("não parece estar em português")).toBeVisible();
  await expect(page.getByTestId("total")).toHaveText("–");
});

test("only the chosen speaker is scored, and the rest is shown as left out", async ({ page }) => {
  await page.getByTestId("transcript").fill(`L1: O telefone tocou.\nL2: ${RETELLING}`);
  const speakers = page.getByRole("group", { name: "Quem é o paciente?" });
  await speakers.getByRole("button", { name: "L2" }).click();
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
  await expect(page.locator(".immediate mark.left-out").first()).toContainText("O telefone tocou");
  await speakers.getByRole("button", { name: "L1" }).click();
  await expect(page.getByTestId("total")).toHaveText("1 / 17");
});

test("a new patient inherits nothing", async ({ page }) => {
  await scoreRetelling(page);
  await page.getByTestId("age").fill("71");
  await page.getByTestId("immediate-SENHORA").click();
  await page.getByTestId("new-patient").click();
  await expect(page.getByTestId("transcript")).toHaveValue("");
  await expect(page.getByTestId("age")).toHaveValue("");
  await scoreRetelling(page);
  await expect(page.getByTestId("person")).toHaveValue("Paciente 2");
});

test("a file opens into the box, and a table asks which row", async ({ page }) => {
  await page
    .getByTestId("file")
    .setInputFiles(file("ana.txt", Buffer.from(`\ufeff${RETELLING}`, "utf16le")));
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
  const table = `participante;idade;texto\nB1;70;O telefone tocou.\nB2;81;Era uma senhora.\n`;
  await page.getByTestId("new-patient").click();
  await page.getByTestId("file").setInputFiles(file("grupo.csv", table));
  await page.getByLabel("Qual deles?").selectOption({ index: 1 });
  await page.getByRole("button", { name: "Usar este" }).click();
  await expect(page.getByTestId("transcript")).toHaveValue("Era uma senhora.");
  await expect(page.getByTestId("person")).toHaveValue("B2");
  await expect(page.getByTestId("age")).toHaveValue("81");
});

test("the summary gives both scores and none of the patient's words", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await scoreRetelling(page);
  await page.getByTestId("immediate-SENHORA").click();
  await expect(page.getByTestId("total")).toHaveText("4 / 17");
  await page.getByRole("button", { name: "Copiar resumo" }).click();
  const summary = await page.evaluate(() => navigator.clipboard.readText());
  expect(summary).toMatch(/imediato: 4 \/ 17.*1 unidade alterada \(automático: 5\)/);
  expect(summary).not.toContain("bolsa");
});

for (const story of ["wallet", "lucia"]) {
  test(`the example of ${story} is accessible, and its report fills one page`, async ({ page }) => {
    await page.getByTestId("story").selectOption(story);
    await page.getByTestId("example").click();
    await page.getByTestId("age").fill("72");
    await page.getByTestId("schooling").fill("8");
    await page.getByTestId("schooling").blur();
    await expect(page.getByTestId("totals")).toContainText("Retenção");
    await expectAccessible(page);
    const pdf = await page.pdf({ format: "A4" });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}

test("a score saved by another model stands until it is scored again", async ({ page }) => {
  await scoreRetelling(page);
  await page.getByTestId("immediate-SENHORA").click();
  await expect(page.getByTestId("total")).toHaveText("4 / 17");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByTestId("save-work").click(),
  ]);
  const saved = JSON.parse(readFileSync(await download.path(), "utf8"));
  saved.retellings[0].version = "0.0.1+older";
  saved.retellings[0].score.units[16].recalled = true;
  await page.getByTestId("work-file").setInputFiles(file("older.meada", JSON.stringify(saved)));
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
  await page.getByRole("button", { name: "Pontuar de novo" }).click();
  await expect(page.getByTestId("total")).toHaveText("4 / 17");
  await expect(page.getByText("salva por outro modelo")).toBeHidden();
});

test("a text past the limit is refused", async ({ page }) => {
  await page.getByTestId("file").setInputFiles(file("longo.txt", "ela foi ".repeat(50_001)));
  await expect(page.getByText("100.000 palavras")).toBeVisible();
  await expect(page.getByTestId("total")).toHaveText("–");
});

test("the invented example never joins the cohort", async ({ page }) => {
  await page.getByTestId("example").click();
  await expect(page.getByTestId("total")).toHaveText(/^\d/);
  await page.getByTestId("open-cohort").click();
  await page.getByTestId("cohort-files").setInputFiles(file("P01.txt", RETELLING));
  await expect(page.getByTestId("cohort-table")).toHaveAttribute("data-scored", "1");
});
