// From files to texts of the work.

import type { Columns, Entry, Layout, Origin, Retelling } from "@pkg/meada";
import { batch, signal } from "@preact/signals";
import { abstractOf } from "../coherence/draft";
import { ask } from "../engine/client";
import { updateWork, work } from "../work/store";
import { choose, kind, story, type Kind } from "./choice";
import { t } from "./messages";
import { chunks, inTurn, reading, stopped } from "./progress";
import { isDecided } from "./rows";
import { openings, openWork } from "./saving";
import { resume, type Text } from "./scoring";
import type { Source } from "./sources";

/** What came of one file. */
export interface Reading extends Source {
  /** The id of the story that its texts retell, or `null` if they are abstracts. */
  story: string | null;
  entries: Entry[];
  /** How its columns were taken or, if they were not understood, only their names. */
  layout?: Layout | null;
  error?: unknown;
}

/** The files that may need the user: tables, and those that could not be read. */
export const readings = signal<Reading[]>([]);

/** How the last import ended. */
export const receipt = signal<{ added: number; repeated: number } | "cancelled" | null>(null);

/** Why the last import was refused whole. */
export const refusal = signal<unknown>(null);

openings.subscribe(() => {
  readings.value = [];
  receipt.value = refusal.value = null;
});

/** Bytes read at once. A small file weighs more than its size, as it takes a call of its own. */
const CHUNK = 4 << 20;
const OVERHEAD = CHUNK / 100;

let queue = Promise.resolve();

/** Adds the files' texts to the cohort on screen, after any import that is under way. */
export function importFiles(sources: Source[] | Promise<Source[]>): Promise<void> {
  choose({});
  const target = kind.peek() === "abstracts" ? null : (story.peek()?.id ?? "wallet");
  return enqueue(async () => {
    const all = await sources;
    if (all.length === 1 && /\.meada$/i.test(all[0].path)) return openWork(all[0].file);
    const opening = openings.peek();
    const halted = () => stopped.peek() || openings.peek() !== opening;
    const read = await readAll(all, target, halted);
    // Half a folder would pass for the whole.
    if (halted()) return void (receipt.value = "cancelled");
    await add(read, target);
    const paths = new Set(read.map(({ path }) => path));
    const others = readings.peek().filter(({ path }) => !paths.has(path));
    readings.value = [...others, ...read.filter(({ layout, error }) => layout || error)];
  });
}

/** Reads a table again with other columns, in place of the texts that it gave. */
export function remap(before: Reading, columns: Columns): void {
  void enqueue(async () => {
    const origins = new Map(before.entries.map((entry) => [identity(entry), entry]));
    const origin = (text: Text) => origins.get(identity(text));
    const texts: Text[] = work.peek()[kindOf(before.story)];
    // They may have moved to another story since.
    const stories = texts.filter(origin).map(storyOf);
    const story = stories.includes(before.story) ? before.story : (stories[0] ?? before.story);
    const isFormer = (text: Text) => storyOf(text) === story && origin(text) !== undefined;
    let after = await read(before, story, columns);
    if (after.error) after = { ...before, error: after.error };
    else {
      const edited = texts.some((text) => isFormer(text) && isEdited(text, origin(text)!));
      if (edited && !confirm(t.confirmRemap)) return;
      await add([after], story, isFormer);
    }
    readings.value = readings.peek().map((other) => (other === before ? after : other));
  });
}

function isEdited(text: Text, entry: Entry): boolean {
  if (!("story" in text)) {
    return JSON.stringify({ ...text, analysis: null }) !== JSON.stringify(abstractOf(entry));
  }
  const fields = Object.keys(entry) as (keyof Entry)[];
  return (
    isDecided(text) || text.speaker !== null || fields.some((field) => text[field] !== entry[field])
  );
}

function enqueue(job: () => Promise<void>): Promise<void> {
  queue = queue.then(async () => {
    stopped.value = false;
    receipt.value = refusal.value = null;
    reading.value = { done: 0, total: 0 };
    await job().catch((error: unknown) => (refusal.value = error));
    reading.value = null;
  });
  return queue;
}

async function readAll(
  all: Source[],
  story: string | null,
  halted: () => boolean,
): Promise<Reading[]> {
  const ignored = await ask((engine) => engine.cohort.ignored(all.map(({ path }) => path)));
  const sources = all.filter(({ pasted }, at) => pasted || !ignored[at]);
  const runs: Reading[][] = [];
  let [done, texts] = [0, 0];
  await inTurn(
    chunks(sources, ({ file }) => file.size + OVERHEAD, CHUNK),
    halted,
    async (run, at) => {
      runs[at] = await Promise.all(run.map((source) => read(source, story)));
      texts += runs[at].reduce((sum, { entries }) => sum + entries.length, 0);
      await ask((engine) => engine.cohort.checkCount(texts));
      reading.value &&= { done: (done += run.length), total: sources.length };
    },
  );
  return runs.flat();
}

async function read(
  { file, path, pasted }: Source,
  story: string | null,
  columns?: Columns,
): Promise<Reading> {
  const source = { file, path, pasted, story };
  try {
    const found = await ask((engine) => engine.cohort.read(file, path, columns));
    if (found.kind !== "texts")
      return { ...source, entries: [], error: { code: `is_${found.kind}` } };
    const entries = found.entries.map((entry) => (pasted ? { ...entry, source: "" } : entry));
    return { ...source, entries, layout: found.layout };
  } catch (error) {
    const { header } = error as { header?: string[] };
    return { ...source, entries: [], error, layout: header && { header, columns: {} } };
  }
}

function storyOf(text: Text): string | null {
  return "story" in text ? text.story : null;
}

function kindOf(story: string | null): Kind {
  return story === null ? "abstracts" : "retellings";
}

/** The same text from the same place comes in once, so a folder can be dropped again as it grows. */
function identity({ source, section, row, text }: Origin & { text: string }): string {
  return [source, section, row, text].join("\0");
}

async function add(
  read: Reading[],
  story: string | null,
  replaced?: (text: Text) => boolean,
): Promise<void> {
  const kind = kindOf(story);
  const kept = () => (work.peek()[kind] as Text[]).filter((text) => !replaced?.(text));
  const known = new Set(
    kept()
      .filter((text) => storyOf(text) === story)
      .map(identity),
  );
  const entries = read.flatMap(({ entries }) => entries);
  const fresh = entries.filter((entry) => !known.has(identity(entry)));
  await ask((engine) => engine.cohort.checkCount(kept().length + fresh.length));
  const added = fresh.map((entry) =>
    story === null ? abstractOf(entry) : retellingOf(entry, story),
  );
  batch(() => {
    // In two steps, as the store follows the texts on screen through a removal only.
    if (replaced) updateWork({ [kind]: kept() });
    if (added.length) updateWork({ [kind]: [...kept(), ...added] });
    receipt.value = { added: added.length, repeated: entries.length - added.length };
  });
  resume(kind);
}

function retellingOf(entry: Entry, story: string): Retelling {
  const unscored = { speaker: null, score: null, version: "", overrides: {}, reviewed: false };
  return { ...entry, ...unscored, story, method: "meada" };
}
