// The built page, as a user drives it.

import type { Browser, BrowserContext, Page } from "@playwright/test";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { RETELLING, drawGrid, file, scoreRetelling } from "../tests/fixtures.ts";
import { abstract, cohortTable, retelling, some, texts } from "./inputs.ts";
import { installProbe, pasteAtOnce, slowWorker, watchMemories } from "./probe.ts";

const SITE = join(import.meta.dirname, "../dist");

export const JOBS = {
  Recall: { view: "#recall", box: "transcript", text: retelling },
  Coherence: { view: "#coherence", box: "abstract", text: abstract },
};

type Job = (typeof JOBS)[keyof typeof JOBS];

/** In milliseconds: a fast typist's pace, and time for a new tab's process to settle. */
const [BETWEEN_KEYS, BEFORE_VISIT] = [80, 1000];

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Opens a view with the probe in it. Isolation gives it a fine clock and a gauge of memory. */
async function open(context: BrowserContext, view: string): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(installProbe);
  await page.route("**/meada/", async (route) => {
    const response = await route.fetch();
    const headers = {
      ...response.headers(),
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    };
    await route.fulfill({ response, headers });
  });
  const watched = page.waitForEvent("worker").then((worker) => worker.evaluate(watchMemories));
  await page.route("**/*.wasm", (route) => watched.then(() => route.continue()));
  await page.goto(view, { waitUntil: "networkidle" });
  return page;
}

/** Milliseconds from the `event` that `act` causes to its painted result. */
async function untilPainted(page: Page, event: string, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle((event) => {
    const time = new Promise<number>((resolve) => {
      const heard = async ({ timeStamp }: Event) => resolve((await probe.painted()) - timeStamp);
      addEventListener(event, heard, { once: true, capture: true });
    });
    return { time };
  }, event);
  await act();
  return watch.evaluate(({ time }) => time);
}

/** The median time of a paste, and the 95th percentile of the keystrokes that follow each. */
export async function typing(
  context: BrowserContext,
  job: Job,
  size: number,
  slowdown = 1,
): Promise<{ paste: number; keystroke: number }> {
  const page = await open(context, job.view);
  const box = page.getByTestId(job.box);
  await untilPainted(page, "input", () => box.fill(job.text()));
  if (slowdown > 1) {
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.workers()[0].evaluate(slowWorker, slowdown);
  }
  const [pastes, keystrokes]: number[][] = [[], []];
  for (const text of texts(job.text, some(5), size)) {
    pastes.push(await untilPainted(page, "input", () => box.fill(text)));
    for (const key of ` ${job.text().replace(/[^a-z]+/gi, " ")}`.slice(0, 24)) {
      await page.waitForTimeout(BETWEEN_KEYS);
      keystrokes.push(await untilPainted(page, "keydown", () => page.keyboard.type(key)));
    }
  }
  await page.close();
  return { paste: percentile(pastes, 0.5), keystroke: percentile(keystrokes, 0.95) };
}

/** The median time from opening the page to its first painted score, once it is cached. */
export async function cachedStart(browser: Browser): Promise<number> {
  const context = await browser.newContext({ serviceWorkers: "allow" });
  await context.addInitScript(pasteAtOnce, RETELLING);
  const times = [];
  for (let visit = 0; visit < 6; visit++) {
    const page = await context.newPage();
    await page.waitForTimeout(BEFORE_VISIT);
    await page.goto("");
    const mark = await page.waitForFunction(() => performance.getEntriesByName("scored")[0]);
    times.push(await mark.evaluate(({ startTime }) => startTime));
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await page.close();
  }
  await context.close();
  return percentile(times.slice(1), 0.5);
}

/** Gzipped megabytes: of what the first score fetches, and of the site without meada.html. */
export async function sizes(context: BrowserContext): Promise<{ first: number; whole: number }> {
  const page = await context.newPage();
  const fetched = new Set<string>();
  page.on("request", (request) => {
    if (request.url().startsWith("http"))
      fetched.add(request.url().split("/meada/")[1] || "index.html");
  });
  await page.goto("");
  await scoreRetelling(page);
  await page.close();
  const all = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const weigh = (paths: string[]) =>
    paths
      .map((path) => join(SITE, path))
      .filter((path) => statSync(path).isFile() && !path.endsWith("meada.html"))
      .reduce((sum, path) => sum + gzipSync(readFileSync(path)).length / 1e6, 0);
  return { first: weigh([...fetched]), whole: weigh(all) };
}

/** The megabytes of the page and its worker: scripts' heaps, the document and wasm memory. */
async function megabytes(page: Page): Promise<number> {
  type Gauge = { measureUserAgentSpecificMemory(): Promise<{ bytes: number }> };
  const heaps = await page.evaluate(() =>
    (performance as unknown as Gauge).measureUserAgentSpecificMemory(),
  );
  // The browser's gauge leaves wasm memory out.
  const wasm = await page.workers()[0].evaluate(() => memories.map((one) => one.buffer.byteLength));
  return wasm.reduce((sum, bytes) => sum + bytes, heaps.bytes) / 1e6;
}

export async function memoryOfBothJobs(context: BrowserContext): Promise<number> {
  const page = await open(context, "#recall");
  await scoreRetelling(page);
  await drawGrid(page);
  await untilPainted(page, "input", () => page.getByTestId("abstract").fill(abstract()));
  const memory = await megabytes(page);
  await page.close();
  return memory;
}

/** From choosing a table of `rows` retellings to seeing them all scored and listed. */
export async function cohort(
  context: BrowserContext,
  rows: number,
): Promise<{ time: number; memory: number; longestTask: number }> {
  const page = await open(context, "#cohort");
  const table = file("cohort.csv", cohortTable(rows));
  const start = performance.now();
  await page.getByTestId("cohort-files").setInputFiles(table);
  await page.locator(`[data-testid=cohort-table][data-scored="${rows}"]`).waitFor();
  const time = performance.now() - start;
  const longestTask = await page.evaluate(() => probe.longestTask);
  const memory = await megabytes(page);
  await page.close();
  return { time, memory, longestTask };
}
