import type { Page } from "@playwright/test";
import { expect, expectAccessible, scoreRetelling, test } from "./fixtures.ts";

const FIVE_POINTS =
  "A Lúcia mora no interior do Paraná, foi o que eu entendi dessa história. Depois eu sei que o pneu furou, mas do resto eu não consigo me lembrar agora.";

async function scoreLucia(page: Page): Promise<void> {
  await page.getByTestId("story").selectOption("lucia");
  await page.getByTestId("transcript").fill(FIVE_POINTS);
  await expect(page.getByTestId("total")).toHaveText("5 / 21");
}

async function enter(page: Page, field: "age" | "schooling", years: number): Promise<void> {
  await page.getByTestId(field).fill(String(years));
  await page.getByTestId(field).blur();
}

test("Wallet shows its groups, no risk, and why", async ({ page }) => {
  await scoreRetelling(page);
  const panel = page.getByTestId("screening");
  await expect(panel.getByRole("img")).toHaveAccessibleName(
    /Este reconto: 5\. Controles: 8 pessoas/,
  );
  await expect(panel).toContainText("Não são as normas do teste");
  await expect(panel.getByTestId("no-estimate")).toContainText("acaso");
  await expect(page.getByTestId("risk")).toHaveCount(0);
});

test("one score reads differently with little schooling and with much", async ({ page }) => {
  await scoreLucia(page);
  const panel = page.getByTestId("screening");
  const estimate = panel.getByTestId("estimate");
  await expect(estimate).toContainText(/não um diagnóstico.*Informe os anos de estudo/);
  await expect(estimate).toContainText(
    /Supõe que 16%.*sensibilidade de \d+%, especificidade de \d+%/,
  );
  await enter(page, "schooling", 2);
  await expect(panel.getByTestId("percentile")).toContainText("até 8 anos de estudo");
  await expect(estimate).toContainText("Não ficou abaixo do ponto de corte");
  await enter(page, "schooling", 16);
  await expect(estimate).toContainText("convém avaliar melhor");
  await expectAccessible(page);

  await enter(page, "age", 35);
  await expect(panel.getByTestId("no-estimate")).toContainText("60 a 89 anos de idade");
  await expect(panel.getByTestId("percentile")).toHaveCount(0);
});

test("the comparison follows the review, into the report", async ({ page }) => {
  await scoreLucia(page);
  await page
    .getByRole("checkbox", { name: /pegou um táxi/ })
    .first()
    .check();
  await page.emulateMedia({ media: "print" });
  const report = page.locator(".report");
  await expect(report.getByRole("img")).toHaveAccessibleName(/Este reconto: 6\./);
  await expect(report.getByTestId("estimate")).toContainText("não um diagnóstico");
});

test("published norms give a z-score only on the same key, and are typed once", async ({
  page,
  context,
}) => {
  await scoreLucia(page);
  await enter(page, "age", 72);
  const panel = page.getByTestId("screening");
  const z = panel.getByTestId("z-score");
  await panel.getByText("Normas publicadas").click();
  await panel.getByRole("button", { name: "Adicionar faixa" }).click();
  await panel.getByLabel("Idade, de").fill("70");
  await panel.getByLabel("Média").pressSequentially("12,5");
  await panel.getByLabel("Desvio padrão").pressSequentially("2.5");
  await panel.getByLabel("Total máximo").fill("24");
  await expect(z).toContainText("mesma chave, de 21 pontos");
  await panel.getByLabel("Total máximo").fill("21");
  await expect(z).toContainText("z = -3 ");
  await panel.getByRole("button", { name: "Adicionar faixa" }).click();
  await panel.getByLabel("Média").last().fill("doze");
  await expect(panel.getByText("Não é um número")).toBeVisible();
  await expect(z).toContainText("z = -3 ");
  await expectAccessible(page);

  const later = await context.newPage();
  await later.goto(page.url());
  await scoreLucia(later);
  await expect(later.getByTestId("z-score").first()).toContainText("Nenhuma faixa");
  await enter(later, "age", 80);
  await expect(later.getByTestId("z-score").first()).toContainText("z = -3 ");
});

test("discourse measures count the patient's words, past any accent", async ({ page }) => {
  await page.getByTestId("story").selectOption("lucia");
  await page
    .getByTestId("transcript")
    .fill("Ahn 🙂 o o carro já saía. O carro caiu no buraco. Minha neta é médica.");
  await page.getByText("Medidas do discurso").click();
  const cell = (measure: string) =>
    page.getByTestId("discourse").getByTestId(measure).getByRole("cell");
  await expect(cell("words")).toHaveText("14");
  await expect(cell("repetitions")).toHaveText("1");
  await expect(cell("off_story")).toHaveText("29%");
  await expect(cell("density")).toHaveText("–");
  await expect(cell("coherence")).toHaveText(/^[1-9]\d%$/);
  await expectAccessible(page);
});
