// The wasm API in Chromium. Each measure has a new page, so it gains nothing from the others.

import type * as Meada from "@pkg/meada";
import type * as Office from "@pkg/office";
import type { BrowserContext } from "@playwright/test";
import { join } from "node:path";
import { abstract, cohortTable, retelling, some, texts } from "./inputs.ts";

interface Api {
  meada: typeof Meada;
  office: typeof Office;
  recall: Meada.Recall;
  coherence: Meada.Coherence;
  story: Meada.Story;
  memories: WebAssembly.Memory[];
}

/** Runs in the page: prepares for `inputs`, and returns the work to time. */
type Task = (given: { api: Api; inputs: string[]; option?: string }) => () => unknown;

interface Feature {
  name: string;
  /** The inputs at a size of 1 or 10. */
  inputs: (size: number) => string[];
  task: Task;
  option?: string;
}

const PAGE = `<script type="module">
  import * as meada from "./meada.js";
  import * as office from "./office.js";
  const read = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
  const model = (name) => read("models/" + name + ".bin");
  const modules = [
    await meada.default({ module_or_path: "meada_bg.wasm" }),
    await office.default({ module_or_path: "office_bg.wasm" }),
  ];
  const language = new meada.Language(await model("language"));
  const models = (...names) => Promise.all(names.map(model));
  const recall = new meada.Recall(language, ...(await models("recall", "paper", "screening")));
  const coherence = new meada.Coherence(language, ...(await models("syntax", "coherence")));
  const memories = modules.map((module) => module.memory);
  window.api = { meada, office, recall, coherence, story: recall.stories()[0], memories };
</script>`;

/** Serves the npm package under `package/`. */
export async function servePackage(context: BrowserContext): Promise<void> {
  await context.route("**/package/**", (route) => {
    const path = route.request().url().split("/package/")[1];
    return path
      ? route.fulfill({ path: join(import.meta.dirname, "../pkg", path) })
      : route.fulfill({ contentType: "text/html", body: PAGE });
  });
}

/** Milliseconds for each input, and the megabytes that the wasm modules then hold. */
export async function measure(
  context: BrowserContext,
  feature: Feature,
  inputs: string[],
): Promise<{ time: number; memory: number }> {
  const page = await context.newPage();
  await page.goto("package/");
  const api = await page.waitForFunction(() => (window as unknown as { api: Api }).api);
  const run = async (inputs: string[]) => {
    const work = await page.evaluateHandle(feature.task, { api, inputs, option: feature.option });
    return work.evaluate((run) => {
      const start = performance.now();
      run();
      return performance.now() - start;
    });
  };
  // The browser compiles each function on its first call.
  await run(feature.inputs(1).slice(0, some(20)));
  const time = await run(inputs);
  const bytes = await api.evaluate(({ memories }) => memories.map((one) => one.buffer.byteLength));
  await page.close();
  return { time: time / inputs.length, memory: (bytes[0] + bytes[1]) / 1e6 };
}

const score: Task = ({ api, inputs, option = "meada" }) => {
  const scorer = api.recall.scorer(api.story, option as Meada.Method);
  return () => inputs.forEach((text) => scorer.score(text));
};

const analyse: Task =
  ({ api, inputs }) =>
  () =>
    inputs.forEach((text) => api.coherence.analyse(text));

const transitions: Task =
  ({ api, inputs }) =>
  () =>
    inputs.forEach((text) => api.coherence.transitions(text, 2));

const describe: Task = ({ api: { meada, recall, story }, inputs }) => {
  const scorer = recall.scorer(story, "meada");
  const scores = inputs.map((text) => scorer.score(text));
  return () =>
    scores.forEach((score, at) => {
      meada.screen(story, scorer.tally(score, {}), { age: 70, schooling: 8, moment: "immediate" });
      recall.discourse(story, inputs[at], score, {});
    });
};

const proposeStory: Task =
  ({ api: { recall, story }, inputs }) =>
  () =>
    inputs.forEach((text) => {
      const units = recall.proposeUnits(text);
      recall.suggest(units[0]);
      recall.scorer({ ...story, id: "new", unit: units }, "meada").free();
    });

/** One step of a cohort's way from a table to saved work. */
const cohort: Task = ({
  api: { meada, office, recall, coherence, story },
  inputs: [csv],
  option,
}) => {
  const file = new TextEncoder().encode(csv);
  const read = meada.readFile("cohort.csv", file);
  const scorer = recall.scorer(story, "meada");
  const retellings = (read.kind === "texts" ? read.entries : []).map((entry) => ({
    ...entry,
    story: story.id,
    method: "meada" as const,
    speaker: null,
    score: scorer.score(entry.text),
    version: recall.version,
    overrides: {},
    reviewed: true,
  }));
  const work = { format: 1, stories: [], retellings, abstracts: [] };
  const steps: Record<string, () => () => unknown> = {
    read: () => () => meada.readFile("cohort.csv", file),
    csv: () => () => meada.writeTable(recall.retellingTable(work, coherence), "csv"),
    excel: () => {
      const table = recall.retellingTable(work, coherence);
      return () => office.readOffice(office.writeWorkbook(table));
    },
    save: () => () => recall.openWork(recall.saveWork(work)),
    agreement: () => {
      const saved = recall.saveWork(work);
      return () => recall.agreement(work, story.id, "second.meada", saved);
    },
  };
  return steps[option!]();
};

const retellings = (size: number) => texts(retelling, some(200), size);
const abstracts = (size: number) => texts(abstract, some(100), size);
const table = (size: number) => [cohortTable(some(200) * size)];

export const RECALL: Feature = { name: "Score a retelling", inputs: retellings, task: score };
export const COHERENCE: Feature = { name: "Analyse an abstract", inputs: abstracts, task: analyse };

export const FEATURES: Feature[] = [
  RECALL,
  ...["chunking", "sts", "entailment", "exact"].map((option) => ({
    name: `The same by \`${option}\``,
    inputs: retellings,
    task: score,
    option,
  })),
  { name: "Screening and discourse measures", inputs: retellings, task: describe },
  {
    name: "Propose a story's units and prepare its scorer",
    inputs: (size) => texts(retelling, some(20), size),
    task: proposeStory,
  },
  COHERENCE,
  { name: "Transition tables", inputs: abstracts, task: transitions },
  ...Object.entries({
    read: "Read a table",
    csv: "Export as CSV",
    excel: "Write and read a workbook",
    save: "Save and reopen",
    agreement: "Agreement with a second rater",
  }).map(([option, name]) => ({
    name: `${name}, ${some(200)} retellings`,
    inputs: table,
    task: cohort,
    option,
  })),
];
