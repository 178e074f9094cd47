import { expect, test } from "./fixtures.ts";

test("a retelling is scored as it is typed", async ({ page }) => {
  await page.getByTestId("transcript").fill("Uma senhora estava fazendo compras.");
  await expect(page.getByTestId("total")).toHaveText("2 / 17");
});
