import type { Locator, Page } from "@playwright/test";
import { EXAMPLE } from "../src/coherence/example.ts";
import { exportAs, reopen } from "./cohort.ts";
import { ABSTRACT, drawGrid, expect, expectAccessible, file, test } from "./fixtures.ts";
import { docx } from "./folder.ts";

const STRAY = /O transporte ferroviário[^.]*\. /;

const box = (page: Page) => page.getByTestId("abstract");
const grid = (page: Page) => page.getByTestId("grid");
const rows = (page: Page) => grid(page).locator("tbody tr");
const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name });
const column = (page: Page, name: string) =>
  grid(page).locator("thead").getByRole("button", { name, exact: true });

async function showExample(page: Page): Promise<void> {
  await page.getByTestId("open-coherence").click();
  await expect(box(page)).toBeVisible();
  await page.getByTestId("example").click();
  await expect(rows(page)).toHaveCount(7);
}

async function write(page: Page, text: string): Promise<void> {
  await page.getByTestId("open-coherence").click();
  await box(page).fill(text);
}

/** Puts the caret just inside the first occurrence of some words. */
async function caretIn(page: Page, words: string): Promise<void> {
  await box(page).focus();
  await box(page).evaluate((area: HTMLTextAreaElement, words) => {
    area.selectionStart = area.selectionEnd = area.value.indexOf(words);
  }, words);
  await page.keyboard.press("ArrowRight");
}

/** An entity's roles, from the first sentence to the last. */
async function roles(page: Page, name: string): Promise<string> {
  const at = (await grid(page).locator("thead th").allTextContents()).indexOf(name);
  const cells = await rows(page)
    .locator(`> :nth-child(${at + 1})`)
    .allTextContents();
  return cells.map((cell) => cell || "-").join("");
}

test("the example breaks at its stray sentence, and holds once that is gone", async ({ page }) => {
  await showExample(page);
  await expect(page.getByRole("heading", { name: "O fio se rompe na frase 5" })).toBeVisible();
  await expect(page.getByTestId("breaks")).toContainText("O transporte ferroviário");
  await expect(page.getByTestId("breaks")).toContainText(/outro assunto|Não retoma/);
  await expect(rows(page).nth(4).getByRole("img", { name: "quebra" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Editar: Frase 5").click();
  await expect(box(page)).toBeFocused();
  for (let left = STRAY.exec(EXAMPLE)![0].length; left > 0; left--)
    await page.keyboard.press("Delete");
  await expect(box(page)).toHaveValue(EXAMPLE.replace(STRAY, ""));
  await expect(page.getByRole("heading", { name: "O fio se mantém" })).toBeVisible();
  await expect(page.getByTestId("breaks")).toHaveCount(0);
});

test("the reading and its reasons are also in English", async ({ page }) => {
  await showExample(page);
  await button(page, "English").click();
  await expect(
    page.getByRole("heading", { name: "The thread breaks at sentence 5" }),
  ).toBeVisible();
  await expect(page.getByTestId("breaks")).toContainText(/something else|takes up nothing/);
});

test("the text and the grid point at each other", async ({ page }) => {
  await drawGrid(page);
  expect(await roles(page, "sensor")).toBe("OSXS");
  const picked = page.locator(".highlighted mark.picked");
  await column(page, "umidade").hover();
  await expect(picked).toHaveText(["umidade", "umidade"]);

  await page.mouse.move(0, 0);
  await caretIn(page, "sensor mede");
  await expect(grid(page).locator("th.picked")).toHaveText("sensor");
  await expect(grid(page).locator("[aria-current=true]")).toContainText("O sensor mede");
});

test("the grid is worked by keyboard", async ({ page }) => {
  await drawGrid(page);
  await column(page, "sensor").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("group", { name: "Entidade “umidade”" })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(column(page, "umidade")).toBeFocused();
  for (const key of ["Tab", "Home", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".highlighted mark.current").first()).toHaveAttribute(
    "data-label",
    "2",
  );
});

test("corrected boundaries follow the text through edits and a reload", async ({ page }) => {
  const text = ABSTRACT.replace("preciso e barato", "preciso; ele também é barato");
  await write(page, text);
  await expect(rows(page)).toHaveCount(4);
  await caretIn(page, "ele também");
  await button(page, "Começar frase em “ele”").click();
  await expect(rows(page)).toHaveCount(5);
  await caretIn(page, "medidas");
  await button(page, "Juntar a frase 3 à anterior").click();
  await expect(rows(page)).toHaveCount(4);

  await caretIn(page, " apresenta");
  await page.keyboard.type("🌱 também ");
  // A revision pasted over the whole text, changed at both ends.
  await box(page).fill(
    `Hortas gastam água. ${await box(page).inputValue()} O sensor será vendido.`,
  );
  await page.reload();
  await expect(rows(page).locator("th span")).toHaveText([
    /^Hortas/,
    /^Este trabalho 🌱 também/,
    /^O sensor mede/,
    /^Os resultados/,
    /^ele também/,
    /^O sensor será/,
  ]);

  await button(page, "Desfazer: A frase continua em “As”").click();
  await expect(rows(page)).toHaveCount(7);
  await box(page).fill(EXAMPLE);
  await expect(page.getByTestId("corrections")).toHaveCount(0);
});

test("entities are merged and separated", async ({ page }) => {
  await write(page, ABSTRACT.replace("O sensor mede", "O dispositivo mede"));
  await expect.poll(() => roles(page, "sensor")).toBe("O-XS");
  await column(page, "sensor").click();
  await page.getByLabel("É a mesma coisa que").selectOption("dispositivo");
  await button(page, /^Unir$/).click();
  await expect.poll(() => roles(page, "sensor")).toBe("OSXS");

  await box(page).fill(`${await box(page).inputValue()} Ele funciona com energia solar.`);
  await expect.poll(() => roles(page, "sensor")).toBe("OSXSS");
  await button(page, "Separar “dispositivo”").click();
  await button(page, "Separar “Ele”").click();
  await expect.poll(() => roles(page, "sensor")).toBe("O-XS-");
});

test("a saved reading stands, with its corrections, until it is asked anew", async ({ page }) => {
  await showExample(page);
  await caretIn(page, "Elas");
  await button(page, "Juntar a frase 4 à anterior").click();
  await expect(rows(page)).toHaveCount(6);
  await reopen(page, ({ abstracts: [saved] }) => {
    saved.analysis = { ...saved.analysis!, version: "0.0.1", percentile: 97 };
  });
  await expect(page.getByText("salva com outro modelo (0.0.1)")).toBeVisible();
  await expect(page.locator(".coherence-desk")).toContainText("Percentil 97");
  await button(page, "Ler de novo").click();
  await expect(page.locator(".coherence-desk")).not.toContainText("Percentil 97");
  await expect(rows(page)).toHaveCount(6);
});

test("a short text and a foreign one get a message, and no number", async ({ page }) => {
  await drawGrid(page);
  await box(page).fill("O sensor mede a umidade. Ele é barato.");
  await expect(page.getByText("pelo menos 3 frases")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Percentil");
  await box(page).fill(
    "This work presents a moisture sensor. The sensor reads the soil every hour. It is cheap to build.",
  );
  await expect(page.getByText("não parece estar em português")).toBeVisible();
  await expect(button(page, "Imprimir relatório")).toBeDisabled();
});

test("a model that fails to load is named, and can be tried again", async ({ page, context }) => {
  await context.route(/syntax.*\.bin/, (route) => route.abort());
  await write(page, ABSTRACT);
  await expect(page.getByRole("alert")).toContainText("Não foi possível carregar o modelo");
  await context.unrouteAll();
  await button(page, "Tentar de novo").click();
  await expect(rows(page)).toHaveCount(4);
});

test("text from a PDF or a file gives the grid of clean text", async ({ page }) => {
  await drawGrid(page);
  const cells = () => grid(page).locator("thead th, td").allTextContents();
  const clean = await cells();
  const wrapped = ABSTRACT.replace("umidade do", "umi-\ndade do").replaceAll(" um ", "\num ");
  const pasted = `RESUMO\n${wrapped.normalize("NFD")}\nPalavras-chave: sensor. Horta. Solo.`;
  const open = (name: string, content: Buffer) =>
    page.getByTestId("abstract-file").setInputFiles(file(name, content));
  for (const enter of [
    () => box(page).fill(pasted),
    () => open("resumo.txt", Buffer.from(ABSTRACT, "latin1")),
    () => open("resumo.docx", docx(["RESUMO", ABSTRACT, "Palavras-chave: sensor."])),
  ]) {
    await button(page, "Novo texto").click();
    await expect(grid(page)).toHaveCount(0);
    await enter();
    await expect.poll(cells).toEqual(clean);
  }
});

test("a file that cannot be read leaves the text alone", async ({ page }) => {
  await drawGrid(page);
  await page.getByTestId("abstract-file").setInputFiles(file("tese.pdf", "%PDF-1.7"));
  await expect(page.getByRole("alert")).toContainText("Copie o resumo");
  await page.getByTestId("abstract-file").setInputFiles(file("tese.docx", "PK\x03\x04"));
  await expect(page.getByRole("alert")).toContainText("tese.docx");
  await expect(box(page)).toHaveValue(ABSTRACT);
});

test("the transitions are exported as they are shown", async ({ page }) => {
  await drawGrid(page);
  const details = page.getByTestId("details");
  await details.locator("summary").first().click();
  await expect(details.locator("tbody tr")).toHaveCount(16);
  await details.getByLabel("Frases por transição").selectOption("3");
  await details.getByLabel("Configuração").selectOption("Sintaxe− Saliência−");
  await expect(details.locator("tbody tr")).toHaveCount(8);
  await expectAccessible(page);
  const shown = await details.getByRole("row", { name: "X––" }).locator("td").textContent();
  const csv = String(await exportAs(page, "csv_excel"));
  expect(csv).toContain(`0;0;transition;X––;;${shown}\r\n`);
});

test("the report is one page, and the summary gives the reasons", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await showExample(page);
  await page.getByLabel("Autor ou título").fill("Hortas <b>");
  await button(page, "Copiar resumo").click();
  const summary = await page.evaluate(() => navigator.clipboard.readText());
  expect(summary).toMatch(/Hortas <b>.\nO fio se rompe na frase 5. Percentil \d+.*\nFrase 5: /);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".report")).toContainText("Hortas <b>");
  await expect(box(page)).toBeHidden();
  for (const [copies, sentences] of [
    [4, 28],
    [20, 20],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await box(page).fill(`${EXAMPLE} `.repeat(copies));
    await expect(rows(page)).toHaveCount(sentences);
    await page.emulateMedia({ media: "print" });
    const pdf = await page.pdf({ format: "A4" });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("a chapter is drawn a passage at a time", async ({ page }) => {
  await write(page, `${ABSTRACT}\n`.repeat(50));
  await expect(grid(page)).toContainText("Frases 181 a 200 de 200");
  await button(page, "Anteriores").click();
  await expect(grid(page)).toContainText("Frases 161 a 180 de 200");
  await box(page).press("ControlOrMeta+Home");
  await expect(grid(page)).toContainText("Frases 1 a 20 de 200");
  await expect(rows(page)).toHaveCount(20);
  expect(await page.locator(".highlighted mark.entity").count()).toBeLessThan(100);
});
