import {
  drawGrid,
  expect,
  expectAccessible,
  file,
  RETELLING,
  scoreRetelling,
  test,
} from "./fixtures.ts";

const VIEWS = ["recall", "cohort", "stories", "coherence", "guide"];

test("every view is accessible and fits a phone, in both languages", async ({ page }) => {
  await page.setViewportSize({ width: 380, height: 800 });
  await scoreRetelling(page);
  for (const language of ["English", "Português"]) {
    await page.getByRole("button", { name: language }).click();
    for (const view of VIEWS) {
      await page.getByTestId(`open-${view}`).click();
      await expect(page.getByTestId(`open-${view}`)).toHaveAttribute("aria-current", "page");
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(380);
      if (language === "English") await expectAccessible(page);
    }
  }
});

test("the first score loads neither Coherence nor the Office module", async ({ page }) => {
  await scoreRetelling(page);
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );
  expect(loaded).toContain("language");
  expect(loaded).not.toMatch(/syntax|coherence|office/);
});

test("users' text stays out of requests, the address and lasting storage", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url() + (request.postData() ?? "")));
  await scoreRetelling(page);
  await expect(page.getByTestId("transcript")).toHaveAttribute("spellcheck", "false");
  await drawGrid(page);
  await page.reload();
  expect([...requests, page.url()].join()).not.toMatch(/senhora|sensor/);
  const lasting = await page.evaluate(async () => [
    localStorage.length,
    (await window.indexedDB.databases()).length,
    document.cookie,
  ]);
  expect(lasting).toEqual([0, 0, ""]);
});

test("the policy allows no other origin", async ({ page }) => {
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  const sources = policy!.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  expect(new Set(sources)).toEqual(
    new Set(["'none'", "'self'", "'wasm-unsafe-eval'", "blob:", "data:"]),
  );
});

test("markup in a transcript, a name, a file name or a story stays text", async ({ page }) => {
  const markup = "<b class='injected'>negrito</b>";
  const story = `format = 1\nid = "m"\ntitle = "${markup}"\n[[unit]]\nid = "A"\nlabel = "senhora ${markup}"`;
  await page.getByTestId("open-stories").click();
  await page.getByTestId("story-file").setInputFiles(file("m.toml", story));
  await page.getByTestId("use-story").click();
  await page
    .getByTestId("file")
    .setInputFiles(file("<b class='injected'>.txt", `${RETELLING} ${markup}`));
  await expect(page.getByTestId("total")).toContainText("/ 1");
  await page.getByTestId("person").fill(markup);
  await expect(page.locator(".report")).toContainText(markup);
  for (const view of VIEWS) {
    await page.getByTestId(`open-${view}`).click();
    await expect(page.getByTestId(`open-${view}`)).toHaveAttribute("aria-current", "page");
    await expect(page.locator(".injected")).toHaveCount(0);
  }
});

test("closing asks first only when there is unsaved work", async ({ page }) => {
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asks()).toBe(false);
  await scoreRetelling(page);
  expect(await asks()).toBe(true);
});

test("work too large for the tab leaves nothing stale behind a reload", async ({ page }) => {
  await scoreRetelling(page);
  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      setItem.call(this, key, key === "work" ? value.padEnd(2e7) : value);
    };
  });
  await page.reload();
  await expect(page.getByTestId("transcript")).toHaveValue("");
  await expect(page.getByRole("alert")).toBeVisible();
  await scoreRetelling(page);
});

const deaths: Record<string, () => void> = {
  "is killed": () => self.close(),
  throws: () => void setTimeout(() => reportError(new Error("out of order"))),
};

for (const [how, die] of Object.entries(deaths)) {
  test(`when the worker ${how}, a new one carries on with the work`, async ({ page }) => {
    await scoreRetelling(page);
    await page.getByTestId("immediate-SENHORA").click();
    await expect(page.getByTestId("total")).toHaveText("4 / 17");
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(die).catch(() => {})]);
    await page.getByTestId("transcript").fill(`${RETELLING} O telefone tocou.`);
    await expect(page.getByTestId("total")).toHaveText("5 / 17");
  });
}

test("a model that fails to load is named, and can be tried again", async ({ page }) => {
  await page.route("**/language-*.bin", (route) => route.fulfill({ body: "<!doctype html>" }));
  await page.reload();
  await page.getByTestId("transcript").fill(RETELLING);
  await expect(page.getByRole("alert")).toContainText("modelo (language)");
  await expect(page.getByTestId("total")).toHaveText("–");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Tentar de novo" }).click();
  await expect(page.getByTestId("total")).toHaveText("5 / 17");
});
