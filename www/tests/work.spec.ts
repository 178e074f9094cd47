import { readFileSync } from "node:fs";
import type { Work } from "@pkg/meada";
import { addFiles, cells, downloaded, expectScored, reopen } from "./cohort.ts";
import { expect, expectAccessible, file, RETELLING, scoreRetelling, test } from "./fixtures.ts";
import { worth } from "./folder.ts";

test("a damaged or newer file gets a message and leaves the open work alone", async ({ page }) => {
  await scoreRetelling(page);
  const saved = await downloaded(page, "save-work");
  for (const [content, message] of [
    [saved.subarray(0, -40), "danificado"],
    ["", "danificado"],
    ['{"format":99}', "Meada mais novo (formato 99)"],
  ] as const) {
    await page.getByTestId("work-file").setInputFiles(file("trabalho.meada", content));
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByTestId("transcript")).toHaveValue(RETELLING);
  }
  await expectAccessible(page);
});

test("opening over unsaved work asks first", async ({ page }) => {
  await scoreRetelling(page);
  const saved = file("trabalho.meada", await downloaded(page, "save-work"));
  await page.getByTestId("transcript").fill(worth(2));
  await expect(page.getByTestId("save-work")).toHaveAccessibleName(/não salvas/);
  page.removeAllListeners("dialog");
  for (const [answer, total] of [
    ["dismiss", "2 / 17"],
    ["accept", "5 / 17"],
  ] as const) {
    const asked = page.waitForEvent("dialog").then((dialog) => dialog[answer]());
    await Promise.all([asked, page.getByTestId("work-file").setInputFiles(saved)]);
    await expect(page.getByTestId("total")).toHaveText(total);
  }
  await expect(page.getByTestId("save-work")).toHaveAccessibleName("Salvar");
});

test("an older model's scores stand until asked, and reviewed totals even then", async ({
  page,
}) => {
  await addFiles(page, { "a.txt": worth(2), "b.txt": worth(2) });
  await expectScored(page, 2);
  await reopen(page, ({ retellings }) => {
    for (const retelling of retellings) {
      retelling.version = "0.0.1";
      retelling.score!.units.find(({ id }) => id === "PEQUENA")!.recalled = true;
      retelling.score!.total++;
    }
    retellings[0].reviewed = true;
  });
  await expect(page.getByTestId("outdated")).toContainText(
    "2 pontuações foram feitas por um modelo anterior",
  );
  await page.reload();
  await expect(cells(page, "automatic")).toHaveText(["3", "3"]);
  await page.getByRole("button", { name: "Pontuar de novo" }).click();
  await expect(cells(page, "automatic")).toHaveText(["2", "2"]);
  await expect(cells(page, "total")).toHaveText(["3", "2"]);
  await expect(page.getByTestId("outdated")).toBeHidden();
});

test("the sample of format 1 opens, and is saved again with every score as it was", async ({
  page,
}) => {
  const path = "../tests/data/format-1.meada";
  const sample: Work = JSON.parse(readFileSync(path, "utf8"));
  await page.getByTestId("work-file").setInputFiles(path);
  await page.getByTestId("open-cohort").click();
  await expect(page.getByTestId("cohort-retellings")).toContainText(
    String(sample.retellings.length),
  );
  await expect(cells(page, "total").first()).toHaveText(/\d/);
  const saved: Work = JSON.parse(String(await downloaded(page, "save-work")));
  const scores = ({ retellings }: Work) =>
    retellings.map(({ score, overrides, version }) => [
      score?.total,
      score?.units,
      overrides,
      version,
    ]);
  expect(scores(saved)).toEqual(scores(sample));
});
