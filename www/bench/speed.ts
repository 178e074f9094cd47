// The benchmark. `benches/run` starts it, and docs/speed.md explains it.

import { test } from "@playwright/test";
import { cpus } from "node:os";
import * as api from "./api.ts";
import { abstract, retelling, some, texts, tokens } from "./inputs.ts";
import * as page from "./page.ts";
import { commandLine, peer } from "./programs.ts";

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;
const ms = (time: number) => `${figure(time)} ms`;
const mb = (size: number) => `${figure(size)} MB`;

/** Prints a Markdown table, each row as soon as it is measured. */
function table(...header: string[]): (...cells: string[]) => void {
  const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  row(...header);
  row(...header.map(() => "---"));
  return row;
}

function against(ours: number, theirs: number): string {
  return `${figure(ours / theirs)} times (${figure(ours)} against ${figure(theirs)})`;
}

test.beforeEach(({ context }) => api.servePackage(context));

test("targets", async ({ browser, context }) => {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  const row = table("In Chromium, one thread", "Measured", "Floor", "Goal");

  const scored = await api.measure(context, api.RECALL, texts(retelling, some(10_000)));
  const [encoded, encoding] = peer("minilm", texts(retelling, some(200)));
  const retellings = against(1000 / scored.time, encoded.length / encoding);
  row("Retellings a second, against MiniLM", retellings, "100 times", "500 times");

  const abstracts = texts(abstract, some(2000));
  const analysed = await api.measure(context, api.COHERENCE, abstracts);
  const [parsed, parsing] = peer("spacy", abstracts.slice(0, some(200)));
  const speed = (1000 * tokens(abstracts)) / (analysed.time * abstracts.length);
  const grids = against(speed, tokens(parsed) / parsing);
  row("Tokens a second to the grid, against spaCy", grids, "20 times", "50 times");

  for (const [name, job] of Object.entries(page.JOBS)) {
    const plain = await page.typing(context, job, 1);
    const slowed = await page.typing(context, job, 1, 4);
    const times = `${ms(plain.keystroke)}; slowed 4 times, ${ms(slowed.keystroke)}`;
    row(`${name}: keystroke to painted result, 95th percentile`, times, "16 ms", "16 ms slowed");
  }
  row("Cached start to first score", ms(await page.cachedStart(browser)), "500 ms", "150 ms");
  const { first, whole } = await page.sizes(context);
  const sizes = `${figure(first)} / ${mb(whole)}`;
  row("Gzipped: before the first score / whole site", sizes, "4 / 8 MB", "2 / 5 MB");
  row("Memory with both jobs loaded", mb(await page.memoryOfBothJobs(context)), "100 MB", "40 MB");
});

interface Cost {
  time: number;
  memory?: number;
}

/** Prints a table of what each feature costs at its usual size and at ten times that. */
function growth(title: string): (name: string, small: Cost, large: Cost) => void {
  const row = table(title, "Usual size", "Ten times", "Time grows");
  const cost = ({ time, memory }: Cost) => (memory ? `${ms(time)}, ${mb(memory)}` : ms(time));
  return (name, small, large) =>
    row(name, cost(small), cost(large), `${figure(large.time / small.time)} times`);
}

test("page", async ({ context }) => {
  const compare = growth("Through the page");
  for (const [name, job] of Object.entries(page.JOBS)) {
    const [small, large] = [
      await page.typing(context, job, 1),
      await page.typing(context, job, 10),
    ];
    compare(`${name}: paste`, { time: small.paste }, { time: large.paste });
    compare(`${name}: keystroke`, { time: small.keystroke }, { time: large.keystroke });
  }
  const rows = some(1000);
  const [few, many] = [await page.cohort(context, rows), await page.cohort(context, 10 * rows)];
  compare(`Import, score and list ${figure(rows)} retellings`, few, many);
  const held = many.longestTask ? ms(many.longestTask) : "under 50 ms";
  console.log(`\nThe longest that ${figure(10 * rows)} retellings held up the page: ${held}.`);
});

test("wasm", async ({ context }) => {
  const compare = growth("Through the wasm API");
  for (const feature of api.FEATURES) {
    const cost = (size: number) => api.measure(context, feature, feature.inputs(size));
    compare(feature.name, await cost(1), await cost(10));
  }
});

test("command line", () => {
  const compare = growth("Through the command line");
  for (const [command, text, count] of [
    ["recall --story wallet", retelling, some(1000)],
    ["coherence", abstract, some(200)],
  ] as const) {
    const cost = (count: number, size: number) => ({
      time: commandLine(command, texts(text, count, size)),
    });
    compare(`\`${command}\`, one file`, cost(1, 1), cost(1, 10));
    compare(`\`${command}\`, ${figure(count)} files`, cost(count, 1), cost(10 * count, 1));
  }
});
